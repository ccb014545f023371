#include "visuals/wheel/materials.h"

#include <QPainter>

namespace pirouette {

QColor withOpacity(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor wheelShade(double opacity)
{
    return withOpacity(QColor(0x10, 0x0a, 0x24), opacity);
}

void fillDisc(QPainter &painter, QPointF centre, double radius, const QBrush &brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void fillRadial(QPainter &painter, QPointF centre, double radius, const QGradientStops &stops)
{
    QRadialGradient gradient(centre, radius);
    gradient.setStops(stops);
    fillDisc(painter, centre, radius, gradient);
}

QBrush metalBrush(const QColor &color, double radius)
{
    QLinearGradient gradient(-0.4 * radius, -radius, 0.4 * radius, radius);
    gradient.setStops({{0, color.lighter(135)}, {0.35, color}, {0.65, color.darker(135)}, {1, color.darker(108)}});
    return gradient;
}

QBrush enamelBrush(const QColor &color, double radius)
{
    QLinearGradient gradient(0, -radius, 0, radius);
    gradient.setStops({{0, color.lighter(135)}, {1, color.darker(130)}});
    return gradient;
}

void paintLamp(QPainter &painter, QPointF centre, double radius, const QColor &color)
{
    fillRadial(painter, centre, radius * 2.625, {{0.2, withOpacity(color, 0.55)}, {1, withOpacity(color, 0)}});
    fillRadial(painter, centre, radius, {{0.4, Qt::white}, {1, color.lighter(125)}});
}

} // namespace pirouette
