#include "engine/states/state_mix.h"

#include "engine/engine.h"
#include "engine/states/state_blend.h"

#include <QMetaProperty>

namespace pirouette {

std::shared_ptr<StateMix> StateMix::find(Engine &engine, const Channel &channel)
{
    StateMix *mix = engine.stateMixes().value(&channel);
    return mix ? mix->shared_from_this() : nullptr;
}

std::shared_ptr<StateMix> StateMix::of(Engine &engine, const ChannelRef &channel)
{
    const auto known = find(engine, *channel);
    return known ? known : std::make_shared<StateMix>(engine, channel);
}

StateMix::StateMix(Engine &engine, ChannelRef channel)
    : m_engine(engine),
      m_channel(std::move(channel)),
      m_rest(m_channel->read()),
      m_heard(m_channel->readShown().numbers.x),
      m_isVisibility(m_channel->object()->metaObject()->property(m_channel->index()).name() == QByteArray("visible"))
{
    // An entrance that is under way has not come to the rest value yet.
    if (const Claim *owner = m_channel->owner(); owner && m_channel->kind() != ValueKind::Other) {
        const Numbers resting = owner->rest ? owner->rest->value.numbers : m_rest.numbers;
        m_rest.numbers = owner->driver->outlook(*owner).end.value_or(resting);
    }
    m_written = m_rest;
    m_claim.driver = this;
    m_claim.setChannel(m_channel);
    m_channel->connectChanges(*this);
    engine.stateMixes().insert(m_channel.data(), this);
}

StateMix::Levels::iterator StateMix::levelOf(const StateBlend &blend)
{
    return std::ranges::find(m_levels, &blend, &Level::blend);
}

void StateMix::freeze(const StateBlend &blend)
{
    const auto level = levelOf(blend);
    level->from = departureBelow(level + 1);
    if (const ChannelRef standIn = std::exchange(level->standIn, {}))
        standIn->setListener({});
}

ChannelRef StateMix::standInFor(StateBlend &blend)
{
    auto level = levelOf(blend);
    if (level == m_levels.end()) {
        level = std::ranges::upper_bound(m_levels, blend.order(), {},
                                         [](const Level &each) { return each.blend->order(); });
        const auto from = blend.isActive() ? std::optional(departureBelow(level)) : std::nullopt;
        level = m_levels.insert(level, {&blend, {}, from});
    }
    if (!level->standIn) {
        level->standIn = ChannelTable::standInFor(*m_channel, m_rest);
        level->standIn->setListener([this] { show(); });
    }
    return level->standIn;
}

void StateMix::leave(const StateBlend &blend)
{
    const auto level = levelOf(blend);
    if (level->standIn)
        level->standIn->setListener({});
    if (m_levels.size() == 1) {
        m_claim.setChannel({});
        m_engine.stateMixes().remove(m_channel.data());
    }
    m_levels.erase(level);
}

std::shared_ptr<Motion> StateMix::take()
{
    return m_levels.empty() || !m_channel->object() ? nullptr : m_claim.take();
}

void StateMix::show()
{
    // A handler of the property may end the machine.
    const auto alive = shared_from_this();
    // A layout sets x and y together, and only then signals each. So the other's signal may have led here.
    if (m_channel->isGeometry() && m_channel->readShown().numbers.x != m_heard)
        propertyChanged();
    if (!m_channel->isFreeFor(m_claim) || m_levels.empty())
        return;
    // Nothing else drives the property, so no motion has to be told.
    std::ignore = take();
    const bool wasWriting = std::exchange(m_writing, true);
    m_channel->write(valueBelow(m_levels.end(), false));
    m_written = m_channel->read();
    m_writing = wasWriting;
}

void StateMix::setRest(const PropertyValue &rest)
{
    const auto alive = shared_from_this();
    const PropertyValue before = std::exchange(m_rest, rest);
    // A timeline may run any handler as it follows.
    for (std::size_t i = 0; i < m_levels.size() && before != rest; ++i) {
        if (const ChannelRef standIn = m_levels[i].standIn)
            m_levels[i].blend->moveRest(*standIn, before, rest);
    }
    show();
}

void StateMix::takeAssignment(const Claim &assignment)
{
    const auto alive = shared_from_this();
    const auto goal = assignment.driver->outlook(assignment).end;
    if (const auto displaced = goal ? take() : nullptr) {
        setRest({*goal, {}});
        displaced->takenOver();
    }
}

void StateMix::propertyChanged()
{
    if (m_channel->isGeometry())
        m_heard = m_channel->readShown().numbers.x;
    if (m_writing || m_levels.empty())
        return;
    if (!m_channel->isFreeFor(m_claim))
        return m_channel->owner()->driver->isAssignment() ? takeAssignment(*m_channel->owner()) : void();
    // A motion that seeks, or puts back what it found, writes without owning the property.
    const bool byMotion = m_engine.isBusy() && m_claim.next != &m_claim && !m_channel->hasBinding();
    const PropertyValue written = m_channel->read();
    if (written == m_written || byMotion)
        return;
    const auto padding = m_channel->paddingAdded(m_written.numbers, written.numbers);
    setRest(padding ? PropertyValue{m_rest.numbers + *padding, {}} : written);
}

Motion &StateMix::motion()
{
    return *m_levels.back().blend;
}

Outlook StateMix::outlook(const Claim &)
{
    const auto driving =
        std::find_if(m_levels.rbegin(), m_levels.rend(), [](const Level &each) { return each.standIn; });
    return {.now = valueBelow(m_levels.end(), true).numbers,
            .end = driving == m_levels.rend() ? m_rest.numbers : driving->standIn->read().numbers};
}

PropertyValue StateMix::beneath() const
{
    // An older timeline waits to regain the property, and will go on from where it is by then.
    if (const Claim *older = m_claim.previous;
        m_channel->owner() == &m_claim && older != &m_claim && older->state == Claim::State::Driving) {
        if (const auto now = older->driver->outlook(*older).now)
            return {*now, {}};
    }
    return m_rest;
}

PropertyValue StateMix::valueBelow(Levels::const_iterator end, bool exact) const
{
    PropertyValue value = beneath();
    for (auto level = m_levels.begin(); level != end; ++level) {
        if (level->standIn)
            value = exact ? level->standIn->readFor(m_claim) : level->standIn->read();
        // What cannot be mixed switches as the blend begins, but an item that fades out has to show until it ends.
        if (level->from && m_channel->kind() != ValueKind::Other)
            value.numbers =
                mix(level->from->numbers, value.numbers, level->blend->weight(), mixingOf(m_channel->kind()));
        else if (level->from && m_isVisibility && level->from->other.toBool())
            value.other = true;
    }
    return value;
}

PropertyValue StateMix::departureBelow(Levels::const_iterator end) const
{
    const bool isDisplaced = m_channel->owner() != &m_claim || m_channel->read() != m_written;
    return end == m_levels.end() && isDisplaced ? m_channel->readFor(m_claim) : valueBelow(end, true);
}

} // namespace pirouette
