#include "controls/icon_painter.h"

#include <QBuffer>
#include <QCache>
#include <QImageReader>
#include <QPainter>

namespace pirouette::designer {

namespace {

/// The icon in black. Each is drawn once for all colours. Items paint while the GUI thread waits, so one at a time.
QImage iconShape(const QString &path, bool filled, QSize size)
{
    static QCache<QString, QImage> shapes(qsizetype{4} << 20);
    const QString key = QString::asprintf("%d %d %d ", size.width(), size.height(), filled ? 1 : 0) + path;
    if (const QImage *kept = shapes.object(key))
        return *kept;
    QByteArray svg = QStringLiteral("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d=\"%1\" "
                                    "stroke='black' fill='%2' stroke-width='1.8' stroke-linecap='round' "
                                    "stroke-linejoin='round'/></svg>")
                         .arg(path.toHtmlEscaped(), QLatin1String(filled ? "black" : "none"))
                         .toUtf8();
    QBuffer buffer(&svg);
    QImageReader reader(&buffer, "svg");
    reader.setScaledSize(size);
    const QImage shape = reader.read();
    shapes.insert(key, new QImage(shape), shape.sizeInBytes());
    return shape;
}

} // namespace

IconPainter::IconPainter(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &IconPainter::changed, this, [this] { update(); });
}

void IconPainter::paint(QPainter *painter)
{
    const QSize pixels = painter->deviceTransform().mapRect(boundingRect()).size().toSize();
    QImage icon = m_path.isEmpty() || pixels.isEmpty() ? QImage() : iconShape(m_path, m_filled, pixels);
    if (icon.isNull())
        return;
    QPainter tint(&icon);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(icon.rect(), m_color);
    tint.end();
    painter->drawImage(boundingRect(), icon);
}

} // namespace pirouette::designer
