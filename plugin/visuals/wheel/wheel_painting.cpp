#include "visuals/wheel/wheel_painting.h"

#include "format/pictures.h"
#include "visuals/wheel/label_painting.h"
#include "visuals/wheel/materials.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace pirouette {

namespace {

QPointF clockPoint(double degrees, double distance)
{
    const double radians = qDegreesToRadians(degrees);
    return QPointF(std::sin(radians), -std::cos(radians)) * distance;
}

void paintStud(QPainter &painter, QPointF centre, double radius, const QColor &color)
{
    fillRadial(painter, centre, radius * 1.6, {{0.5, wheelShade(0.55)}, {1, wheelShade(0)}});
    fillRadial(painter, centre, radius, {{0, color.lighter(170)}, {0.6, color}, {1, color.darker(140)}});
}

QPainterPath wedgePath(double radius, double start, double span)
{
    QPainterPath path;
    const QRectF square(-radius, -radius, 2 * radius, 2 * radius);
    if (span >= 360) {
        path.addEllipse(square);
    } else {
        path.arcTo(square, 90 - start, -span);
        path.closeSubpath();
    }
    return path;
}

/// Covers the path with a picture, upright in the painter's frame.
void fillWithPicture(QPainter &painter, const QPainterPath &path, const QString &file)
{
    const QRectF area = path.boundingRect();
    const QSizeF covering =
        QSizeF(format::readPictureHeader(file).size).scaled(area.size(), Qt::KeepAspectRatioByExpanding);
    const QImage picture = format::readPicture(file, qCeil(std::max(covering.width(), covering.height())));
    if (picture.isNull())
        return;
    // A pixel to spare, so that the brush does not bring the far edge round.
    const double scale = std::max((area.width() + 2) / picture.width(), (area.height() + 2) / picture.height());
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(area.center().x(), area.center().y())
                           .scale(scale, scale)
                           .translate(-picture.width() / 2.0, -picture.height() / 2.0));
    painter.fillPath(path, brush);
}

void paintWedges(QPainter &painter, double radius, const FaceLayout &layout, const QColor &trim)
{
    fillDisc(painter, {}, radius - 1, QColor(0xe9, 0xe4, 0xf0));
    for (const FaceBand &band : layout.bands)
        painter.fillPath(wedgePath(radius, band.start, band.span), band.color);
    for (const FaceFill &fill : layout.fills) {
        painter.save();
        painter.rotate(fill.turn);
        fillWithPicture(painter, wedgePath(radius, fill.start - fill.turn, fill.span), fill.file);
        painter.restore();
    }
    if (layout.bands.size() > 1) {
        painter.setPen(QPen(wheelShade(0.3), radius * (layout.bands.size() > 24 ? 0.002 : 0.004)));
        for (const FaceBand &band : layout.bands)
            painter.drawLine(QPointF(), clockPoint(band.start, radius));
    }
    // Shading that is the same all round, so that it may turn with the face.
    fillRadial(painter, {}, radius,
               {{0, wheelShade(0.3)},
                {0.45, wheelShade(0)},
                {0.9, wheelShade(0)},
                {0.96, wheelShade(0.1)},
                {1, wheelShade(0.42)}});
    for (const double peg : layout.pegs)
        paintStud(painter, clockPoint(peg, radius * 0.95), radius * (layout.pegs.size() > 24 ? 0.013 : 0.02), trim);
}

} // namespace

void paintWheelLabels(QPainter &painter, double radius, const FaceLayout &layout)
{
    if (layout.orientation == LabelOrientation::Upright)
        return;
    const bool isRadial = layout.orientation == LabelOrientation::Radial;
    const Qt::Alignment atRim = layout.flipped ? Qt::AlignLeft : Qt::AlignRight;
    for (const FaceLabel &label : layout.labels) {
        if (label.text.lines.isEmpty())
            continue;
        const QImage image = labelImage(
            label.text, radius, {layout.font, label.color, label.outlined, isRadial ? atRim : Qt::AlignHCenter});
        painter.save();
        painter.rotate(label.bearing - (isRadial ? 90 : 0));
        painter.translate(label.text.box.center() * radius);
        painter.rotate(layout.flipped ? 180 : 0);
        painter.drawImage(-QRectF(image.rect()).center(), image);
        painter.restore();
    }
}

void paintWheelFace(QPainter &painter, double radius, const FaceLayout &layout, const QColor &trim)
{
    if (layout.artwork.isEmpty())
        paintWedges(painter, radius, layout, trim);
    else
        fillWithPicture(painter, wedgePath(radius, 0, 360), layout.artwork);
    paintWheelLabels(painter, radius, layout);
}

void paintWheelHighlight(QPainter &painter, double radius, double start, double span, const QColor &trim)
{
    const QPainterPath wedge = wedgePath(radius * 0.993, start, span);
    if (span < 360)
        painter.fillPath(wedgePath(radius, start + span, 360 - span), wheelShade(0.58));
    painter.setClipPath(wedgePath(radius, 0, 360));
    const double width = radius * std::clamp(span / 1000, 0.004, 0.012);
    for (const double glow : {5.0, 3.5, 2.0})
        painter.strokePath(wedge,
                           QPen(withOpacity(trim, 0.16), width * glow, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(wedge, QPen(trim.lighter(150), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintWheelRim(QPainter &painter, double radius, const QColor &body, const QColor &trim)
{
    fillRadial(painter, {0, radius * 0.02}, radius * 0.98,
               {{0.9, wheelShade(0.45)}, {0.96, wheelShade(0.1)}, {1, wheelShade(0)}});
    fillDisc(painter, {}, radius * 0.93, metalBrush(trim, radius));
    fillDisc(painter, {}, radius * 0.918, enamelBrush(body, radius));
    fillDisc(painter, {}, radius * 0.832, metalBrush(trim, -radius));
    constexpr int lamps = 24;
    for (int i = 0; i < lamps; ++i)
        paintLamp(painter, clockPoint(360.0 * (i + 0.5) / lamps, radius * 0.875), radius * 0.016, trim);
}

void paintWheelHub(QPainter &painter, double radius, const QColor &body, const QColor &trim, bool plain)
{
    const double edge = radius * 0.8;
    fillRadial(painter, {0, radius * 0.04}, radius * 0.96, {{0.72, wheelShade(0.5)}, {1, wheelShade(0)}});
    fillDisc(painter, {}, edge, metalBrush(trim, edge));
    fillDisc(painter, {}, edge * (plain ? 0.95 : 0.85), enamelBrush(body, edge));
    if (plain)
        return;
    QPolygonF star;
    for (int i = 0; i < 10; ++i)
        star.append(clockPoint(36 * i, edge * (i % 2 == 0 ? 0.48 : 0.22)));
    painter.setBrush(metalBrush(trim, edge));
    painter.setPen(QPen(painter.brush(), edge * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(star);
}

void paintWheelPointer(QPainter &painter, double radius, const QColor &body, const QColor &trim)
{
    const double head = radius * 0.36;
    const double length = radius * 0.9;
    const double tangent = qRadiansToDegrees(std::asin(head / length));
    QPainterPath drop(QPointF(0, length));
    drop.arcTo(QRectF(-head, -head, 2 * head, 2 * head), -tangent, 180 + 2 * tangent);
    drop.closeSubpath();
    const auto outline = [](const QBrush &brush, double width) {
        return QPen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    for (const double blur : {0.16, 0.13, 0.1, 0.07})
        painter.strokePath(drop.translated(0, radius * 0.02), outline(wheelShade(0.12), radius * blur));
    painter.setBrush(metalBrush(trim.lighter(112), length));
    painter.setPen(outline(body.darker(130), radius * 0.045));
    painter.drawPath(drop);
    fillDisc(painter, {}, head * 0.48, enamelBrush(body, head));
    fillRadial(painter, {}, head * 0.2, {{0.4, Qt::white}, {1, trim.lighter(125)}});
}

} // namespace pirouette
