#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace pirouette::designer {

/// Tells when a file may have been changed, replaced or removed, once the writing has paused.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    FileWatch();

    /// The empty path watches nothing.
    void watch(const QString &path);

    /// Differs whenever the content does. Empty for a file that cannot be read.
    static QString versionOfFile(const QString &path);
    static QString versionOfBytes(const QByteArray &bytes);

signals:
    void touched();

private:
    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace pirouette::designer
