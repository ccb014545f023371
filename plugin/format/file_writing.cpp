#include "format/file_writing.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace pirouette::format {

QString replaceFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // With a buffer, commit() would not notice that its last flush had failed.
    bool good = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A write that fills the disk reports only how far it got. The next one gives the cause.
    for (qint64 done = 0; good && done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        good = written > 0;
        done += written;
    }
    return good && file.commit() ? QString() : path + ": cannot be written: " + file.errorString();
}

void syncFolderOf([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX
    // Some file systems cannot do this, and nothing more can be done on those.
    if (const int folder = ::open(QFile::encodeName(QFileInfo(path).canonicalPath()), O_RDONLY); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

QString makeFolderFor(const QString &path)
{
    // QDir::mkpath() gives no cause.
    const QDir folder = QFileInfo(path).absoluteDir();
    std::error_code failure;
    std::filesystem::create_directories(folder.filesystemPath(), failure);
    if (!failure)
        return {};
    return path +
           ": cannot be written: its folder cannot be made: " + QString::fromLocal8Bit(failure.message().c_str());
}

} // namespace pirouette::format
