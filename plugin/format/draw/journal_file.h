#pragma once

#include "format/draw/journal.h"

namespace pirouette::format {

/// A journal's place on the disk. It never replaces bytes that it has not read or written itself.
class PIROUETTE_EXPORT JournalFile
{
public:
    struct Outcome {
        /// With the path. Empty if all went well.
        QString error;
        /// Another program has written the file.
        bool isOutdated = false;
    };

    explicit JournalFile(QString path = {}) : m_path(std::move(path)) {}

    const QString &path() const { return m_path; }
    /// Nothing if there is no such file. An error has the path.
    std::optional<JournalReading> read();
    /// Once it has returned with no error, the bytes outlast a crash. Otherwise the file is as it was.
    Outcome write(const QByteArray &bytes);
    /// Gives the file, if there is one, the first free name of "party.1.json", "party.2.json" and so on. Returns an
    /// error, or nothing.
    QString setAside();

private:
    QString m_path;
    /// Nothing while there is no file.
    std::optional<QByteArray> m_known;
};

} // namespace pirouette::format
