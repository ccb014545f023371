#pragma once

#include <QBrush>

class QPainter;

/// The metal, enamel and light of which the wheel, the reel and the grid are all made.
namespace pirouette {

QColor withOpacity(QColor color, double opacity);
/// The colour of shadows.
QColor wheelShade(double opacity);
/// These two are lit from above, and reach `radius` from the painter's origin.
QBrush metalBrush(const QColor &color, double radius);
QBrush enamelBrush(const QColor &color, double radius);

void fillDisc(QPainter &painter, QPointF centre, double radius, const QBrush &brush);
void fillRadial(QPainter &painter, QPointF centre, double radius, const QGradientStops &stops);
void paintLamp(QPainter &painter, QPointF centre, double radius, const QColor &color);

} // namespace pirouette
