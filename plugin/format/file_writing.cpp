#include "format/file_writing.h"

#include <QSaveFile>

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

} // namespace pirouette::format
