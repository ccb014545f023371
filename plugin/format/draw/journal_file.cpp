#include "format/draw/journal_file.h"

#include "format/file_writing.h"

#include <QDir>
#include <QLockFile>

namespace pirouette::format {

namespace {

/// Nothing if there is no file, or if `error` is set.
std::optional<QByteArray> journalBytes(const QString &path, QString *error)
{
    QFile file(path);
    if (!file.exists())
        return std::nullopt;
    if (!QFileInfo(path).isFile())
        *error = path + " cannot be read: it is not a file";
    else if (!file.open(QIODevice::ReadOnly))
        *error = path + " cannot be read: " + file.errorString();
    else
        return file.read(std::min<qint64>(file.size(), journalLimits::bytes + 1));
    return std::nullopt;
}

} // namespace

std::optional<JournalReading> JournalFile::read()
{
    QString error;
    m_known = journalBytes(m_path, &error);
    if (!m_known)
        return error.isEmpty() ? std::nullopt : std::optional(JournalReading{.error = error});
    JournalReading reading = readJournal(*m_known);
    if (!reading.error.isEmpty())
        reading.error.prepend(m_path + u' ');
    return reading;
}

JournalFile::Outcome JournalFile::write(const QByteArray &bytes)
{
    if (bytes.size() > journalLimits::bytes)
        return {m_path + QStringLiteral(": cannot be written: it would be over %1 MB").arg(journalLimits::bytes >> 20)};
    if (const QString error = makeFolderFor(m_path); !error.isEmpty())
        return {error};
    // The system protects a lock that is held, so one that a crash has left may be taken for stale at once. Where no
    // lock can be made, the write fails too, and gives the cause.
    QLockFile lock(m_path + ".lock");
    lock.setStaleLockTime(1);
    if (!lock.tryLock(2000) && lock.error() == QLockFile::LockFailedError)
        return {m_path + ": cannot be written: another program has locked it"};

    QString error;
    const std::optional<QByteArray> present = journalBytes(m_path, &error);
    if (present && present != m_known)
        return {m_path + " was changed by another program, and has been read again", true};
    if (error.isEmpty())
        error = replaceFile(m_path, bytes);
    if (error.isEmpty()) {
        syncFolderOf(m_path);
        m_known = bytes;
    }
    return {error};
}

QString JournalFile::setAside()
{
    const QFileInfo info(m_path);
    if (!info.isFile())
        return {};
    const QString ending = info.suffix().isEmpty() ? QString() : u'.' + info.suffix();
    const auto numbered = [&](int number) {
        return m_path.chopped(ending.size()) + u'.' + QString::number(number) + ending;
    };
    int number = 1;
    while (QFileInfo::exists(numbered(number)))
        ++number;
    QFile file(m_path);
    return file.rename(numbered(number)) ? QString() : m_path + " cannot be renamed: " + file.errorString();
}

} // namespace pirouette::format
