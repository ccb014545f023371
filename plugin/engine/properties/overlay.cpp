#include "engine/properties/overlay.h"

#include "engine/properties/item_writing.h"

namespace pirouette {
namespace {

/// From a run's first write to its end.
bool isInUse(const Channel &layer)
{
    for (const Claim *claim = layer.firstClaim(); claim; claim = claim->following()) {
        if (claim->written)
            return true;
    }
    return layer.owner() != nullptr;
}

} // namespace

Overlay::Overlay(Channel &channel) : m_channel(channel), m_beneath(channel.readShown().numbers), m_shown(m_beneath)
{
    channel.connectChanges(*this);
}

void Overlay::add(Channel &layer, const void *key)
{
    m_layers.push_back({&layer, key});
}

void Overlay::remove(const Channel &layer)
{
    const auto found = std::ranges::find(m_layers, &layer, &Layer::channel);
    m_left += found->value - found->absorbed;
    m_layers.erase(found);
}

Channel *Overlay::find(const void *key) const
{
    const auto found = std::ranges::find(m_layers, key, &Layer::key);
    return key && found != m_layers.end() ? found->channel : nullptr;
}

Numbers Overlay::read(const Channel &layer) const
{
    return std::ranges::find(m_layers, &layer, &Layer::channel)->value;
}

void Overlay::write(const Channel &layer, const Numbers &value)
{
    catchUp();
    std::ranges::find(m_layers, &layer, &Layer::channel)->value = value;
    m_followedContent =
        m_followedContent || (m_channel.isGeometry() && m_channel.object() &&
                              SizedItem::isImplicit(*static_cast<QQuickItem *>(m_channel.object()), m_channel.m_route));
    show();
}

Numbers Overlay::readBeneath()
{
    catchUp();
    if (!m_channel.owner())
        absorb();
    return m_beneath + leftover();
}

void Overlay::writeBeneath(const Numbers &value)
{
    catchUp();
    m_beneath = value;
    m_followedContent = false;
    show();
}

Numbers Overlay::sum(bool withLive) const
{
    Numbers total = m_left;
    for (const Layer &layer : m_layers) {
        if (withLive || !isInUse(*layer.channel))
            total += layer.value - layer.absorbed;
    }
    return total;
}

void Overlay::absorb()
{
    m_beneath += leftover();
    m_left = Numbers(0);
    for (Layer &layer : m_layers)
        layer.absorbed = isInUse(*layer.channel) ? layer.absorbed : layer.value;
}

void Overlay::catchUp()
{
    const Numbers present = m_writing ? m_shown : m_channel.readShown().numbers;
    if (present == m_shown)
        return;
    absorb();
    const auto padding = m_channel.paddingAdded(m_shown, present);
    m_beneath = padding ? m_beneath + *padding : present;
    m_shown = present;
    m_followedContent = false;
}

void Overlay::show()
{
    const Numbers offset = sum(true);
    const Numbers total = m_beneath + offset;
    if (total == m_shown || !m_channel.object() || !isFinite(total))
        return;
    const bool isMoving = std::ranges::any_of(m_layers, [](const Layer &layer) { return layer.channel->owner(); });
    const bool isReal = m_channel.kind() == ValueKind::Real;
    const Numbers aside(isMoving && isReal && offset.x != 0 ? -std::copysign(hair, offset.x) : 0, 0, 0, 0);

    // A handler may release the last reference to the channel.
    const ChannelRef alive(&m_channel);
    const bool wasWriting = std::exchange(m_writing, true);
    const bool followsAgain = offset == Numbers(0) && std::exchange(m_followedContent, false);
    if (auto *item = followsAgain ? static_cast<QQuickItem *>(m_channel.object()) : nullptr)
        m_channel.m_route == Route::Width ? item->resetWidth() : item->resetHeight();
    else
        m_channel.writeShown(total + aside);
    // The property may round or clamp what it is given.
    m_shown = m_channel.readShown().numbers;
    if (aside.x != 0 && m_channel.object() && std::abs(m_shown.x - total.x) > 2 * hair) {
        m_channel.writeShown(m_shown + aside);
        m_shown = m_channel.readShown().numbers;
    }
    m_beneath = followsAgain ? m_shown : m_beneath;
    m_writing = wasWriting;
}

void Overlay::propertyChanged()
{
    if (m_writing)
        return;
    catchUp();
    show();
}

} // namespace pirouette
