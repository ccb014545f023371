#include "visuals/sprites/sprite_throw.h"

namespace pirouette {

namespace {

QPointF centreOfItem(const QQuickItem &item)
{
    return {item.width() / 2, item.height() / 2};
}

SpritePoint toSpritePoint(QPointF point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

} // namespace

SpriteThrow::SpriteThrow(const SpriteRecipe &recipe, std::shared_ptr<SpriteSheet> sheet, const QQuickItem &thrower,
                         QQuickItem *target)
    : m_recipe(recipe), m_sheet(std::move(sheet))
{
    aim(thrower, target);
    locate(thrower);
}

void SpriteThrow::aim(const QQuickItem &thrower, QQuickItem *target)
{
    m_ground = thrower.parentItem();
    m_position = thrower.position();
    m_centre = centreOfItem(thrower);
    m_target = target;
    m_hasTarget = target != nullptr;
}

bool SpriteThrow::locate(const QQuickItem &thrower)
{
    // Nothing is mapped at the throw itself, when an ancestor may still have a scale of 0.
    QPointF origin = m_centre;
    if (m_ground && (m_ground != thrower.parentItem() || m_position != thrower.position()))
        origin +=
            thrower.mapFromItem(m_ground, m_position) - thrower.mapFromItem(thrower.parentItem(), thrower.position());
    if (m_target)
        m_targetFromOrigin = thrower.mapFromItem(m_target, centreOfItem(*m_target)) - origin;
    SpritePlaces places{toSpritePoint(origin)};
    if (m_hasTarget)
        places.target = toSpritePoint(origin + m_targetFromOrigin);
    return std::exchange(m_places, places) != places;
}

std::size_t SpriteThrow::fill(std::span<SpriteQuad> quads)
{
    if (!m_cloud)
        m_cloud.emplace(m_recipe);
    return m_cloud->fill(age, m_places, quads);
}

} // namespace pirouette
