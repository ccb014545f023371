#include "visuals/sprites/sprite_artwork.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace pirouette {

namespace {

/// Towards white above 0, and towards black below. Shadows lose green and blue first, which keeps gold from going grey.
QColor inLight(const QColor &color, double light)
{
    const auto lit = [amount = static_cast<float>(light)](float channel, float loss) {
        return std::clamp(amount > 0 ? channel + (1 - channel) * amount : channel * (1 + amount * loss), 0.0F, 1.0F);
    };
    return QColor::fromRgbF(lit(color.redF(), 0.75F), lit(color.greenF(), 1.1F), lit(color.blueF(), 1.1F));
}

QPointF onCircle(double turns, double radius)
{
    return QPointF(std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)) * radius;
}

QPolygonF coinStar(double radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << onCircle(corner / 10.0, corner % 2 == 0 ? radius : 0.48 * radius);
    return star;
}

/// Four rays with hollow sides.
QPainterPath sparkleRays(double length, double waist, double turns)
{
    QPainterPath rays(onCircle(turns, length));
    for (int ray = 0; ray < 4; ++ray)
        rays.quadTo(onCircle(turns + (ray + 0.5) / 4, waist), onCircle(turns + (ray + 1.0) / 4, length));
    return rays;
}

} // namespace

void paintConfetti(QPainter &painter, int shape, const QColor &color, double turn)
{
    // It darkens as it turns away, and glints as it comes back.
    const QColor paper = inLight(color, -0.16 * std::sin(turn) - 0.2 * std::sin(2 * turn));
    painter.setBrush(paper);
    if (shape == 0) {
        painter.drawEllipse(QPointF(), 0.52, 0.52);
    } else if (shape == 1) {
        QPainterPath ribbon({-0.12, -0.84});
        ribbon.cubicTo(0.95, -0.3, -0.95, 0.3, 0.12, 0.84);
        painter.strokePath(ribbon, QPen(paper, 0.32, Qt::SolidLine, Qt::RoundCap));
    } else {
        const QPointF corner = shape == 2 ? QPointF(0.52, 0.52) : shape == 3 ? QPointF(0.44, 0.8) : QPointF(0.85, 0.36);
        painter.drawRoundedRect(QRectF(-corner, corner), 0.08, 0.08);
    }
}

void paintCoin(QPainter &painter, int, const QColor &color, double turn)
{
    constexpr double radius = 0.97;
    const double width = std::abs(std::cos(turn));
    const double shift = std::copysign(0.13 * std::sin(turn), std::cos(turn));

    QLinearGradient edge(0, -1, 0, 1);
    edge.setStops({{0, inLight(color, -0.25)}, {0.3, inLight(color, 0.15)}, {1, inLight(color, -0.5)}});
    QPainterPath body;
    body.setFillRule(Qt::WindingFill);
    body.addEllipse(QPointF(-shift, 0), radius * width, radius);
    body.addRect(QRectF(-std::abs(shift), -radius, 2 * std::abs(shift), 2 * radius));
    painter.fillPath(body, edge);

    painter.translate(shift, 0);
    painter.scale(width, 1);
    const double light = -0.14 * std::sin(2 * turn);
    const auto disc = [&](double size, double from, double to) {
        QLinearGradient metal(-0.6, -0.8, 0.6, 0.8);
        metal.setStops({{0, inLight(color, from + light)}, {1, inLight(color, to + light)}});
        painter.setBrush(metal);
        painter.drawEllipse(QPointF(), size, size);
    };
    disc(radius, -0.12, -0.36);
    disc(0.91, 0.65, -0.08);
    disc(0.73, -0.34, -0.14);
    disc(0.67, 0.08, -0.1);
    painter.setBrush(inLight(color, light - 0.32));
    painter.drawPolygon(coinStar(0.5).translated(0.035, 0.08));
    painter.setBrush(inLight(color, light + 0.62));
    painter.drawPolygon(coinStar(0.5).translated(0, 0.02));
}

void paintSparkle(QPainter &painter, int shape, const QColor &color, double)
{
    const double size = shape == 2 ? 0.55 : 1;
    painter.scale(size, size);
    const auto veiled = [&color](float alpha) {
        return QColor::fromRgbF(color.redF(), color.greenF(), color.blueF(), alpha);
    };
    QRadialGradient glow({}, 0.85);
    glow.setStops({{0, veiled(0.6F)}, {0.3, veiled(0.26F)}, {0.65, veiled(0.06F)}, {1, veiled(0)}});
    painter.fillRect(QRectF(-1, -1, 2, 2), glow);

    QRadialGradient core({}, 1);
    core.setStops({{0.06, inLight(color, 1)}, {0.36, inLight(color, 0.1)}, {1, inLight(color, 0)}});
    if (shape == 1)
        painter.fillPath(sparkleRays(0.58, 0.05, 0.125), core);
    painter.fillPath(sparkleRays(1, shape == 1 ? 0.04 : 0.15, 0), core);
}

} // namespace pirouette
