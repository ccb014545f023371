#pragma once

#include "visuals/sprites/sprite_presets.h"

#include <QImage>

namespace pirouette {

/// One picture with every shape in every colour, which serves both renderers.
class SpriteSheet
{
public:
    /// With the path of a picture, that is the one shape, and the colours tint it.
    SpriteSheet(const SpritePreset &preset, QList<QColor> colors, QString picture);

    SpriteGrid grid() const;
    SpriteManner manner() const;
    /// For sprites that cover about so many pixels of the screen. The last result is kept.
    const QImage &image(double pixels);

private:
    void paint(int side);

    const SpritePreset &m_preset;
    QList<QColor> m_colors;
    QString m_picture;
    QImage m_image;
};

} // namespace pirouette
