#include "visuals/wheel/prize_cabinet.h"

#include "visuals/wheel/materials.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace pirouette {

namespace {

/// `outer` is round the painter's origin. Lengths within the frame are shares of its thickness.
void paintCabinet(QPainter &painter, const QRectF &outer, double thickness, const QColor &body, const QColor &trim)
{
    const auto inset = [&](double share) {
        const double by = share * thickness;
        return outer.adjusted(by, by, -by, -by);
    };
    const auto edge = [&](double share) {
        QPainterPath path;
        path.addRoundedRect(inset(share), (1.3 - share) * thickness, (1.3 - share) * thickness);
        return path;
    };
    // Each layer is a ring round the opening, as the two edges fill by odd and even.
    const auto fillFrom = [&](QPainterPath path, const QBrush &brush) {
        path.addPath(edge(1));
        painter.fillPath(path, brush);
    };
    for (int blur = 0; blur < 7; ++blur)
        fillFrom(edge(0.07 + 0.03 * blur).translated(0, 0.06 * thickness), wheelShade(0.06));
    const double reach = outer.height() / 2;
    fillFrom(edge(0.25), metalBrush(trim, reach));
    fillFrom(edge(0.33), enamelBrush(body, reach));
    fillFrom(edge(0.92), metalBrush(trim, -reach));

    // Lamps stand at the corners, and evenly between them.
    const QRectF row = inset(0.625);
    const double corner = 0.2 * thickness;
    const QPolygonF corners(row);
    for (int side = 0; side < 4; ++side) {
        const QLineF line(corners[side], corners[side + 1]);
        const QPointF inward(line.x1() < 0 ? corner : -corner, line.y1() < 0 ? corner : -corner);
        paintLamp(painter, line.p1() + inward, 0.11 * thickness, trim);
        // An odd number of gaps leaves the middle free for a pointer.
        const int gaps = std::min(2 * qRound(line.length() / (3.4 * thickness) - 0.5) + 1, 99);
        for (int i = 1; i < gaps; ++i)
            paintLamp(painter, line.pointAt(static_cast<double>(i) / gaps), 0.11 * thickness, trim);
    }
}

} // namespace

PirouettePrizeCabinet::PirouettePrizeCabinet(QQuickItem *parent) : RasteredItem(parent)
{
    connect(this, &PirouettePrizeCabinet::lookChanged, this, &QQuickItem::polish);
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, signal, this, &QQuickItem::polish);
}

void PirouettePrizeCabinet::raster()
{
    const double scale = std::min(density(), 4096 / std::max({width(), height(), 1.0}));
    QImage image(qCeil(width() * scale), qCeil(height() * scale), QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull() && m_thickness > 0) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(image.width() / width(), image.height() / height());
        painter.translate(boundingRect().center());
        paintCabinet(painter, boundingRect().translated(-boundingRect().center()), m_thickness, m_color, m_trimColor);
    }
    showImage(m_thickness > 0 ? image : QImage(), boundingRect());
}

} // namespace pirouette
