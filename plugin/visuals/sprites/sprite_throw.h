#pragma once

#include "core/sprites/sprite_cloud.h"
#include "visuals/sprites/sprite_sheet.h"

#include <QPointer>
#include <QQuickItem>

namespace pirouette {

/// One burst, with the settings, the origin and the target that it was thrown with.
class SpriteThrow
{
public:
    SpriteThrow(const SpriteRecipe &recipe, std::shared_ptr<SpriteSheet> sheet, const QQuickItem &thrower,
                QQuickItem *target);

    const SpriteRecipe &recipe() const { return m_recipe; }
    const std::shared_ptr<SpriteSheet> &sheet() const { return m_sheet; }
    /// Also after that has been destroyed.
    bool hasTarget() const { return m_hasTarget; }
    /// Where the sprites start, in the thrower's parent.
    QRectF area() const { return {m_position, QSizeF(m_recipe.width, m_recipe.height)}; }

    /// Takes the thrower's present geometry as the area.
    void startFrom(const QQuickItem &thrower);
    void aimAt(QQuickItem *target);
    /// Finds the origin and the target in the thrower's coordinates, and returns whether either has moved. A target
    /// that is gone stays where it was.
    bool locate(const QQuickItem &thrower);
    /// See SpriteCloud::fill.
    std::size_t fill(std::span<SpriteQuad> quads);

    /// The time since the throw that is to be shown.
    Nanos age = 0;

private:
    SpriteRecipe m_recipe;
    std::shared_ptr<SpriteSheet> m_sheet;
    /// Made when it is first drawn.
    std::optional<SpriteCloud> m_cloud;
    /// The thrower's parent and position at the throw.
    QPointer<QQuickItem> m_ground;
    QPointF m_position;
    QPointer<QQuickItem> m_target;
    QPointF m_targetFromOrigin;
    bool m_hasTarget = false;
    SpritePlaces m_places;
};

} // namespace pirouette
