#include "visuals/shapes/outlines.h"

#include <QTransform>

#include <cmath>
#include <numbers>

namespace pirouette {

QRectF outlineArea(QSizeF size, double borderWidth)
{
    QRectF area({}, (size - QSizeF(borderWidth, borderWidth)).expandedTo({0, 0}));
    area.moveCenter(QRectF({}, size).center());
    return area;
}

QPainterPath ellipseOutline(const QRectF &area)
{
    QPainterPath outline;
    outline.arcMoveTo(area, 90);
    outline.arcTo(area, 90, -360);
    outline.closeSubpath();
    return outline;
}

QPainterPath starOutline(const QRectF &area, int points, double innerRadius, double rounding)
{
    const double step = std::numbers::pi / points;
    const auto corner = [&](int index) {
        const double reach = index % 2 == 0 ? 0.5 : 0.5 * innerRadius * std::cos(step);
        return area.center() +
               reach * QPointF(area.width() * std::sin(index * step), -area.height() * std::cos(index * step));
    };
    // A notch that is almost flat leaves its half of each side to the tip.
    const double tipShare = (1 + std::pow(innerRadius, 4)) / 2;
    // Where the curve round a corner meets the side to a neighbour.
    const auto shoulder = [&](int index, int side) {
        return corner(index) +
               (corner(index + side) - corner(index)) * rounding * (index % 2 == 0 ? tipShare : 1 - tipShare);
    };
    // The first curve is drawn in halves, so that the outline begins at the very top.
    const QPointF top = (shoulder(0, -1) + 2 * corner(0) + shoulder(0, 1)) / 4;
    QPainterPath outline(top);
    outline.quadTo((corner(0) + shoulder(0, 1)) / 2, shoulder(0, 1));
    for (int index = 1; index < 2 * points; ++index) {
        outline.lineTo(shoulder(index, -1));
        outline.quadTo(corner(index), shoulder(index, 1));
    }
    outline.lineTo(shoulder(0, -1));
    outline.quadTo((corner(0) + shoulder(0, -1)) / 2, top);
    outline.closeSubpath();
    return outline;
}

QTransform fitInto(const QRectF &bounds, const QRectF &area, bool keepsShape)
{
    const auto ratio = [](double room, double side) { return side > 1e-9 ? room / side : INFINITY; };
    const double across = ratio(area.width(), bounds.width());
    const double down = ratio(area.height(), bounds.height());
    const double even = std::isinf(std::min(across, down)) ? 1 : std::min(across, down);
    const auto chosen = [&](double own) { return keepsShape || std::isinf(own) ? even : own; };
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(chosen(across), chosen(down))
        .translate(-bounds.center().x(), -bounds.center().y());
}

QPainterPath trimmedOutline(const QPainterPath &outline, double from, double to, double tolerance)
{
    // Qt flattens a curve to within half a unit.
    const double scale = 0.5 / tolerance;
    const QList<QPolygonF> lines = outline.toSubpathPolygons(QTransform::fromScale(scale, scale));
    double whole = 0;
    for (const QPolygonF &line : lines) {
        for (qsizetype i = 1; i < line.size(); ++i)
            whole += QLineF(line[i - 1], line[i]).length();
    }
    QPainterPath kept;
    double passed = 0;
    for (const QPolygonF &line : lines) {
        QPolygonF part;
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QLineF piece(line[i - 1] / scale, line[i] / scale);
            const double length = QLineF(line[i - 1], line[i]).length();
            const double begin = std::max(from * whole - passed, 0.0);
            const double end = std::min(to * whole - passed, length);
            passed += length;
            if (end <= begin)
                continue;
            if (part.isEmpty())
                part.append(piece.pointAt(begin / length));
            part.append(piece.pointAt(end / length));
        }
        kept.addPolygon(part);
    }
    return kept;
}

} // namespace pirouette
