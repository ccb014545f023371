#include "visuals/sprites/sprite_throw.h"

namespace pirouette {

namespace {

SpritePoint toSpritePoint(QPointF point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

} // namespace

SpriteThrow::SpriteThrow(const SpriteRecipe &recipe, std::shared_ptr<SpriteSheet> sheet, const QQuickItem &thrower,
                         QQuickItem *target)
    : m_recipe(recipe), m_sheet(std::move(sheet))
{
    startFrom(thrower);
    aimAt(target);
    locate(thrower);
}

void SpriteThrow::startFrom(const QQuickItem &thrower)
{
    m_ground = thrower.parentItem();
    m_position = thrower.position();
    m_recipe.width = thrower.width();
    m_recipe.height = thrower.height();
}

void SpriteThrow::aimAt(QQuickItem *target)
{
    m_target = target;
    m_hasTarget = target != nullptr;
}

bool SpriteThrow::locate(const QQuickItem &thrower)
{
    // Nothing is mapped at the throw itself, when an ancestor may still have a scale of 0.
    QPointF origin(m_recipe.width / 2, m_recipe.height / 2);
    if (m_ground && (m_ground != thrower.parentItem() || m_position != thrower.position()))
        origin +=
            thrower.mapFromItem(m_ground, m_position) - thrower.mapFromItem(thrower.parentItem(), thrower.position());
    if (m_target)
        m_targetFromOrigin = thrower.mapFromItem(m_target, QRectF({}, m_target->size()).center()) - origin;
    SpritePlaces places{toSpritePoint(origin)};
    if (m_hasTarget)
        places.target = toSpritePoint(origin + m_targetFromOrigin);
    return std::exchange(m_places, places) != places;
}

std::size_t SpriteThrow::fill(std::span<SpriteQuad> quads)
{
    if (!m_cloud || m_cloud->recipe() != m_recipe)
        m_cloud.emplace(m_recipe);
    return m_cloud->fill(age, m_places, quads);
}

} // namespace pirouette
