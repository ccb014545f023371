#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace pirouette::designer {

/// Keeps a copy of unsaved work for as long as it is unsaved. Each running designer holds a lock on its own copy,
/// so a copy that is not locked was left by a crash.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Leftover {
        QString id;
        /// Of the document; empty if it was never saved.
        QString filePath;
        QDateTime time;
    };

    Autosave(Document &document, const QString &folder);
    ~Autosave() override;

    /// Newest first.
    QList<Leftover> leftovers() const;
    /// Replaces the document with a leftover, as unsaved work. On failure, sets `error` and keeps both.
    bool recover(const QString &id, QString *error);
    void discard(const QString &id);

signals:
    /// Once for each run of failures.
    void failed(const QString &error);

private:
    QString copyPath(const QString &id) const { return m_folder.filePath(id + ".json"); }
    QString lockPath(const QString &id) const { return m_folder.filePath(id + ".lock"); }
    void schedule();
    bool write();

    Document &m_document;
    QDir m_folder;
    QString m_id;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_failing = false;
};

} // namespace pirouette::designer
