#pragma once

class QColor;
class QPainter;

/// The presets' shapes. See SpritePreset::paint.
namespace pirouette {

void paintConfetti(QPainter &painter, int shape, const QColor &color, double turn);
void paintCoin(QPainter &painter, int shape, const QColor &color, double turn);
void paintSparkle(QPainter &painter, int shape, const QColor &color, double turn);

} // namespace pirouette
