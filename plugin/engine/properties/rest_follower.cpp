#include "engine/properties/rest_follower.h"

#include "engine/motion.h"
#include "engine/properties/item_writing.h"

#include <QVarLengthArray>

namespace pirouette {
namespace {

/// The parent of the item whose geometry the channel is, if it is of that class.
QQuickItem *layoutOf(const Channel &channel, const char *className)
{
    QQuickItem *parent =
        channel.isGeometry() && channel.object() ? static_cast<QQuickItem *>(channel.object())->parentItem() : nullptr;
    return parent && parent->inherits(className) ? parent : nullptr;
}

} // namespace

RestFollower::RestFollower(Channel &channel)
    : m_channel(channel),
      m_shown(channel.read().numbers),
      m_inLayout(layoutOf(channel, "QQuickBasePositioner") || layoutOf(channel, "QQuickLayout"))
{
    channel.connectChanges(*this);
    const auto *item = channel.isGeometry() ? static_cast<QQuickItem *>(channel.object()) : nullptr;
    if (!item || !SizedItem::isImplicit(*item, channel.m_route))
        return;
    m_implicitSize = channel.m_route == Route::Width ? item->implicitWidth() : item->implicitHeight();
    connect(item,
            channel.m_route == Route::Width ? &QQuickItem::implicitWidthChanged : &QQuickItem::implicitHeightChanged,
            this, [this, item] {
                if (m_implicitSize) {
                    m_implicitSize = m_channel.m_route == Route::Width ? item->implicitWidth() : item->implicitHeight();
                    moveRests(Numbers(*m_implicitSize, 0, 0, 0), m_shown);
                }
            });
}

void RestFollower::settleLayout(const Channel &channel)
{
    QQuickItem *positioner = layoutOf(channel, "QQuickBasePositioner");
    if (positioner && static_cast<QQuickItem *>(channel.object())->position().isNull())
        positioner->ensurePolished();
}

Numbers RestFollower::beginWrite(const Numbers &numbers)
{
    m_writing = true;
    m_shown = numbers;
    // A layout that finds the item in its slot says nothing, so a motion on its way never shows a round number there.
    for (const Claim *claim = m_inLayout ? m_channel.firstClaim() : nullptr; claim; claim = claim->following()) {
        if (claim->followsRest && claim->state != Claim::State::Idle && claim->rest->value.numbers != numbers)
            m_shown.x = numbers.x + hair;
    }
    return m_shown;
}

void RestFollower::endWrite()
{
    m_writing = false;
    // Other properties may round or clamp what they are given.
    if (!m_channel.isGeometry()) {
        m_shown = m_channel.read().numbers;
    } else if (m_implicitSize == m_shown.x && m_shown.x > 0 && m_channel.object()) {
        // Back at the size of its content, the item follows that again.
        auto *item = static_cast<QQuickItem *>(m_channel.object());
        m_channel.m_route == Route::Width ? item->resetWidth() : item->resetHeight();
    }
}

void RestFollower::propertyChanged()
{
    if (m_writing)
        return;
    const Numbers written = m_channel.read().numbers;
    const Numbers shown = std::exchange(m_shown, written);
    if (written == shown)
        return;
    if (m_implicitSize && !SizedItem::isImplicit(*static_cast<QQuickItem *>(m_channel.object()), m_channel.m_route))
        m_implicitSize.reset();
    if (moveRests(written, shown, m_channel.paddingAdded(shown, written)))
        m_channel.write(shown);
}

bool RestFollower::moveRests(const Numbers &rest, const Numbers &shown, const std::optional<Numbers> &shift)
{
    // Between runs, a plain assignment is not a new place to return to.
    const bool isManaged = m_inLayout || m_implicitSize || m_channel.hasBinding();
    const auto follows = [isManaged](const Claim &claim) {
        return claim.followsRest && (isManaged || claim.driver->motion().isActive());
    };
    bool isAway = false;
    for (const Claim *claim = m_channel.firstClaim(); claim; claim = claim->following())
        isAway =
            isAway || (follows(*claim) && claim->state != Claim::State::Idle && claim->rest->value.numbers != shown);
    // Claims may share a rest, which must shift only once.
    QVarLengthArray<const Rest *, 4> moved;
    for (Claim *claim = m_channel.firstClaim(); claim; claim = claim->following()) {
        if (follows(*claim) && !moved.contains(claim->rest.data())) {
            Numbers &resting = claim->rest->value.numbers;
            resting = shift ? resting + *shift : rest;
            moved.append(claim->rest.data());
        }
        if (claim->rest)
            claim->driver->claimChanged(*claim);
    }
    return isAway;
}

} // namespace pirouette
