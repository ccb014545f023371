#pragma once

#include "core/sprites/sprite_recipe.h"

#include <QColor>
#include <QList>

#include <array>

class QPainter;

namespace pirouette {

/// The numbers that a preset gives and a user may overrule.
struct SpriteSetting {
    enum Index : std::size_t { Count, Speed, Angle, Spread, Gravity, Drag, Lifetime, Stagger, Size, End };
};

struct SpritePreset {
    std::array<double, SpriteSetting::End> settings;
    QList<QColor> colors;
    SpriteManner manner;
    int shapes;
    /// With more than one, the artwork shows the flip, or the light that it catches.
    int frames;
    /// Paints within ±1. `turn` is how far it has flipped, from 0 to π.
    void (*paint)(QPainter &painter, int shape, const QColor &color, double turn);
};

/// In the order of SpriteBurst::Preset.
PIROUETTE_EXPORT const SpritePreset &spritePreset(int index);

} // namespace pirouette
