#include "format/pictures.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QMutex>
#include <QtEndian>

#include <cmath>

namespace pirouette::format {

namespace {

constexpr int longestPictureSide = 8192;
constexpr double mostPicturePixels = 4096.0 * 4096;
constexpr qsizetype keptPictureBytes = qsizetype{96} << 20;

/// Qt 6.4 refuses to decode over 128 MB, which a 48-megapixel photo is. Later versions allow 256.
void allowLargePhotos()
{
    if (QImageReader::allocationLimit() == 128)
        QImageReader::setAllocationLimit(256);
}

/// Qt decodes these three without complaint when their end is missing, and leaves the rest blank.
bool isCutOffPicture(const QString &path)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.peek(6) : QByteArray();
    if (start.size() == 6 && start.startsWith("BM"))
        return file.size() < qFromLittleEndian<quint32>(start.constData() + 2);
    if (start.startsWith("GIF8"))
        return !(file.seek(std::max<qint64>(0, file.size() - 256)) &&
                 file.readAll().contains(QByteArrayView("\0;", 2)));
    if (!start.startsWith("\xff\xd8"))
        return false;
    // The segments before the scan may hold a thumbnail, with an end mark of its own.
    const QByteArray bytes = file.readAll();
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda')
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xff\xd9", at) < 0;
}

PictureHeader decodedHeader(const QString &path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isEmpty())
        return {.error = reader.canRead() || reader.error() == QImageReader::UnknownError ? "it is damaged"
                                                                                          : reader.errorString()};
    const bool turned = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return {turned ? size.transposed() : size, reader.format().startsWith("svg")};
}

/// A `side` of 0 is the file's own size.
QImage decodedPicture(const QString &path, int side, QString *error)
{
    static QMutex mutex;
    static QCache<QString, QImage> recent(keptPictureBytes);
    const QString key = QString::number(side) + u' ' + pictureVersion(path) + u' ' + path;
    if (const QMutexLocker lock(&mutex); const QImage *kept = recent.object(key))
        return *kept;

    allowLargePhotos();
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const auto shrunk = [side](QSize size) { return size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}); };
    QImage image;
    // These two decode straight to a smaller size, in less time and memory.
    if (side > 0 && (reader.format() == "jpeg" || reader.format().startsWith("svg")))
        reader.setScaledSize(shrunk(reader.size()));
    if (side == 0 || reader.scaledSize().isValid()) {
        if (!reader.read(&image)) {
            *error = reader.errorString();
            return {};
        }
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    } else if (const QImage whole = decodedPicture(path, 0, error); !whole.isNull()) {
        image = whole.scaled(shrunk(whole.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (const QMutexLocker lock(&mutex); !image.isNull())
        recent.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace

PictureHeader readPictureHeader(const QString &path)
{
    // An SVG is parsed whole for its size, and many items may show one file.
    static QMutex mutex;
    static QCache<QString, PictureHeader> recent(1000);
    const QString key = pictureVersion(path) + u' ' + path;
    const QMutexLocker lock(&mutex);
    if (!recent.contains(key))
        recent.insert(key, new PictureHeader(decodedHeader(path)));
    return *recent.object(key);
}

QImage readPicture(const QString &path, int side, QString *error)
{
    PictureHeader header = readPictureHeader(path);
    QImage image;
    if (!header.size.isEmpty()) {
        const auto [shorter, longer] = std::minmax<int>({header.size.width(), header.size.height()});
        const double largest = std::min<double>(longestPictureSide, std::sqrt(mostPicturePixels * longer / shorter));
        side = std::clamp(side, 1, static_cast<int>(largest));
        image = decodedPicture(path, side >= longer && !header.isDrawing ? 0 : side, &header.error);
    }
    if (error)
        *error = header.error;
    return image;
}

QString checkPicture(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return QStringLiteral("cannot be found");
    QString error;
    if (!readPicture(path, 64, &error).isNull())
        return isCutOffPicture(path) ? QStringLiteral("is cut off") : QString();
    const QSize size = readPictureHeader(path).size;
    if (qint64{4} * size.width() * size.height() >= qint64{QImageReader::allocationLimit()} << 20)
        return QStringLiteral("is too large to decode, at %1 × %2 pixels").arg(size.width()).arg(size.height());
    if (!size.isEmpty())
        return QStringLiteral("is damaged or cut off");
    if (path.endsWith(u".webp", Qt::CaseInsensitive) && !QImageReader::supportedImageFormats().contains("webp"))
        return QStringLiteral("cannot be read: WebP needs Qt Image Formats, which is not installed");
    return "cannot be read: " + error.left(1).toLower() + error.mid(1);
}

QString pictureVersion(const QString &path)
{
    const QFileInfo file(path);
    return QString::number(file.lastModified().toMSecsSinceEpoch()) + u'-' + QString::number(file.size());
}

} // namespace pirouette::format
