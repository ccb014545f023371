#include "editor/file_watch.h"

#include "format/scene_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace pirouette::designer {

FileWatch::FileWatch()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // A file that is replaced is another file to the system, so its return shows only in its folder.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path))
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, [this] {
        watch(m_path);
        emit touched();
    });
}

void FileWatch::watch(const QString &path)
{
    m_path = path;
    for (const QString &watched : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).path()});
}

QString FileWatch::versionOfFile(const QString &path)
{
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return readable ? versionOfBytes(file.read(std::min<qint64>(file.size(), format::sceneLimits::bytes + 1)))
                    : QString();
}

QString FileWatch::versionOfBytes(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace pirouette::designer
