#include "visuals/pictures/picture_source.h"

#include "format/scene_assets.h"
#include "types/source_url.h"

#include <QCache>
#include <QPainter>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QtMath>

namespace pirouette {

namespace {

/// Its ids are "side/version/path/tint", with the path in Base64.
class PictureProvider : public QQuickImageProvider
{
public:
    PictureProvider() : QQuickImageProvider(Image) {}

    static QUrl urlFor(QQmlEngine &engine, const QString &path, int side, QRgb tint)
    {
        const QString name = QStringLiteral("pirouette-pictures");
        if (!engine.imageProvider(name))
            engine.addImageProvider(name, new PictureProvider);
        return {QStringLiteral("image://%1/%2/%3/%4/%5")
                    .arg(name, QString::number(side), format::pictureVersion(path), path.toUtf8().toBase64(alphabet))
                    .arg(tint)};
    }

    QImage requestImage(const QString &id, QSize *size, const QSize &) override
    {
        const QString path = QString::fromUtf8(QByteArray::fromBase64(id.section(u'/', 2, 2).toLatin1(), alphabet));
        const QString plain = id.section(u'/', 0, 2);
        const QImage *known = m_untinted.object(plain);
        QImage image = known ? *known : format::readPicture(path, id.section(u'/', 0, 0).toInt());
        if (const QRgb tint = id.section(u'/', 3).toUInt(); tint != 0 && !image.isNull()) {
            if (!known)
                m_untinted.insert(plain, new QImage(image), image.sizeInBytes());
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            painter.fillRect(image.rect(), QColor::fromRgba(tint));
        }
        if (size)
            *size = image.size();
        return image;
    }

private:
    static constexpr QByteArray::Base64Options alphabet =
        QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
    /// A keyed tint asks anew at each frame. Scene items load their pictures on the main thread.
    QCache<QString, QImage> m_untinted{qsizetype{64} * 1024 * 1024};
};

} // namespace

PirouettePictureSource::PirouettePictureSource(QQuickItem *parent) : RasteredItem(parent)
{
    connect(this, &PirouettePictureSource::coversChanged, this, &QQuickItem::polish);
}

void PirouettePictureSource::setSource(const QUrl &source)
{
    if (std::exchange(m_source, source) == source)
        return;
    if (isComponentComplete())
        open();
    emit sourceChanged();
}

void PirouettePictureSource::setTint(const QColor &tint)
{
    if (std::exchange(m_tint, tint) == tint)
        return;
    if (isComponentComplete())
        updateUrl();
    emit tintChanged();
}

void PirouettePictureSource::componentComplete()
{
    RasteredItem::componentComplete();
    open();
}

void PirouettePictureSource::geometryChange(const QRectF &now, const QRectF &before)
{
    RasteredItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void PirouettePictureSource::open()
{
    m_path = format::filePathOf(urlOfSource(this, m_source));
    m_header = m_path.isEmpty() ? format::PictureHeader() : format::readPictureHeader(m_path);
    m_side = 0;
    measureDensity();
    raster();
}

int PirouettePictureSource::wantedSide() const
{
    const QSizeF own = m_header.size;
    const QSizeF shown = own.scaled(size(), m_covers ? Qt::KeepAspectRatioByExpanding : Qt::KeepAspectRatio);
    const double pixels = std::clamp(std::max(shown.width(), shown.height()) * density(), 8.0, 16384.0);
    // A drawing has hard edges, which need some pixels to spare when it is turned.
    if (m_header.isDrawing)
        return qRound(roundUpToStep(1.2 * pixels));
    return qRound(std::min(roundUpToStep(pixels), std::max(own.width(), own.height())));
}

void PirouettePictureSource::raster()
{
    // In large steps, since each one fetches the picture again.
    const auto room = static_cast<int>(qNextPowerOfTwo(qRound(std::clamp(1.5 * width() * density(), 15.0, 4095.0))));
    const QSize sourceSize = m_path.isEmpty() ? QSize(room, room) : QSize();
    if (std::exchange(m_sourceSize, sourceSize) != sourceSize)
        emit sourceSizeChanged();

    const int side = m_header.size.isEmpty() ? -1 : wantedSide();
    if (std::exchange(m_side, side) == side)
        return;
    if (side > 0 && format::readPicture(m_path, side).isNull())
        m_header = {};
    updateUrl();
}

void PirouettePictureSource::updateUrl()
{
    const QRgb tint = m_tint.alpha() > 0 ? m_tint.rgba() : 0;
    const QUrl url =
        m_header.size.isEmpty() ? m_source : PictureProvider::urlFor(*qmlEngine(this), m_path, m_side, tint);
    if (std::exchange(m_url, url) != url)
        emit urlChanged();
}

} // namespace pirouette
