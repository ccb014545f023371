#include "controls/icon_painter.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace pirouette::designer {

IconPainter::IconPainter(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &IconPainter::changed, this, [this] { update(); });
}

void IconPainter::paint(QPainter *painter)
{
    if (m_path.isEmpty())
        return;
    QByteArray svg = QStringLiteral("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d=\"%1\" "
                                    "stroke='%2' fill='%3' stroke-width='1.8' stroke-linecap='round' "
                                    "stroke-linejoin='round'/></svg>")
                         .arg(m_path.toHtmlEscaped(), m_color.name(), m_filled ? m_color.name() : "none")
                         .toUtf8();
    QBuffer buffer(&svg);
    QImageReader reader(&buffer, "svg");
    reader.setScaledSize(painter->deviceTransform().mapRect(boundingRect()).size().toSize());
    painter->setOpacity(m_color.alphaF());
    painter->drawImage(boundingRect(), reader.read());
}

} // namespace pirouette::designer
