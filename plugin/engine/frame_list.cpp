#include "engine/frame_list.h"

#include "engine/properties/channel_table.h"
#include "engine/properties/item_writing.h"

#include <QColor>

#include <glm/geometric.hpp>

namespace pirouette {
namespace {

/// A write spends most of its time waiting for memory, so that is asked for ahead: what `soon` writes, and the lane
/// `later` itself. Unless this is inlined early, GCC finds that it has no effect and drops the call.
Q_ALWAYS_INLINE void prefetch([[maybe_unused]] const Lane &soon, [[maybe_unused]] const Lane &later)
{
#if defined(__GNUC__)
    const auto fetch = [](const void *memory, std::ptrdiff_t firstLine, std::ptrdiff_t lines)
                           __attribute__((always_inline)) {
                               constexpr std::ptrdiff_t cacheLine = 64;
                               for (std::ptrdiff_t line = firstLine; memory && line < firstLine + lines; ++line)
                                   __builtin_prefetch(static_cast<const char *>(memory) + line * cacheLine);
                           };
    fetch(&later, 0, 4);
    constexpr std::ptrdiff_t linesOfASpring = 9;
    if (soon.end == -never)
        fetch(soon.owner, 0, linesOfASpring);
    if (!soon.object)
        return;
    if (soon.kind == Lane::Kind::Report) {
        // The bindings that read the value look the object up in QML's data of it.
        fetch(soon.object, 0, 2);
        fetch(soon.bindings, -1, 2);
        fetch(soon.listeners[0], 0, 4);
        fetch(soon.listeners[2], 0, 1);
        fetch(soon.listeners[3], 0, 1);
    } else {
        constexpr std::ptrdiff_t linesOfAnItem = 7;
        fetch(soon.object, 0, 1);
        fetch(soon.bindings, -1, linesOfAnItem);
        fetch(soon.listeners[0], 0, 1);
        fetch(soon.routes[0] >= Route::Typed ? soon.claims : nullptr, 0, 1);
    }
    fetch(soon.listeners[1], 0, 1);
#endif
}

} // namespace

void Lane::setObject(QObject &target)
{
    object = &target;
    bindings = target.bindingStorage();
    listeners = listenersOf(target);
}

void Lane::setClaims(const Claim *first, int count)
{
    const Channel &channel = *first->channel;
    kind = isScalar(channel.kind()) ? Kind::Scalars : Kind::Whole;
    outputs = static_cast<std::uint8_t>(count);
    claims = first;
    propertyIndex = channel.index();
    setObject(*channel.object());
}

bool Lane::canHold(const Numbers &from, const Numbers &to)
{
    return glm::length(from) + glm::length(to) < 1e100;
}

void FrameList::add(Sampled &owner)
{
    if (Lane *lane = laneOf(owner)) {
        lane->end = -never;
        return;
    }
    m_sleeping.remove(owner);
    if (!m_sampling && m_holes > m_lanes.size() / 2)
        compact();
    // Lanes are large, so doubling would leave much memory unused.
    if (m_lanes.size() == m_lanes.capacity())
        m_lanes.reserve(m_lanes.size() + m_lanes.size() / 4 + 16);
    owner.m_laneIndex = static_cast<std::uint32_t>(m_lanes.size());
    m_lanes.emplace_back().owner = &owner;
}

void FrameList::remove(Sampled &owner)
{
    m_sleeping.remove(owner);
    if (owner.m_laneIndex == unlisted)
        return;
    m_lanes[std::exchange(owner.m_laneIndex, unlisted)] = {};
    ++m_holes;
}

void FrameList::sleep(Sampled &owner, Nanos time)
{
    remove(owner);
    m_sleeping.set(owner, time, m_sleeps++);
}

/// Each write may run handlers that move the lane in memory, or empty it. None can fill it again.
Q_ALWAYS_INLINE void FrameList::write(std::size_t index, Nanos now)
{
    const Lane *lane = &m_lanes[index];
    const double eased =
        lane->curve((lane->elapsed + static_cast<double>(now - lane->origin) * lane->rate) / lane->duration);
    if (lane->kind == Lane::Kind::Whole) {
        const Numbers value = mix(lane->from, lane->to, eased, lane->mixing);
        if (lane->routes[0] != Route::Colour)
            return lane->claims->channel->write(value);
        QColor colour = toColour(value);
        return writeTyped(*lane->object, lane->propertyIndex, &colour);
    }
    const auto number = [&](int i) { return mix(lane->from[i], lane->to[i], eased); };
    if (lane->kind == Lane::Kind::Report) {
        const Reading reading{eased, number(0)};
        return lane->watcher->shown(&reading);
    }

    for (int i = 0; i < lane->outputs && now < lane->end; ++i, lane = &m_lanes[index]) {
        const Route route = lane->routes[i];
        if (route == Route::X && i + 1 < lane->outputs && lane->routes[i + 1] == Route::Y) {
            static_cast<QQuickItem *>(lane->object)->setPosition({number(i), number(i + 1)});
            ++i;
        } else if (route != Route::None && !writeToItem(*lane->object, *lane->bindings, route, number(i))) {
            lane->claims[i].channel->write(Numbers(number(i), 0, 0, 0));
        }
    }
}

void FrameList::sample(Nanos now)
{
    while (m_sleeping.firstTime() <= now)
        add(m_sleeping.first());
    if (m_holes > m_lanes.size() / 8)
        compact();
    m_sampling = true;
    // What a handler starts has written its first values itself.
    const std::size_t count = m_lanes.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (constexpr std::size_t ahead = 6; i + 3 * ahead < count)
            prefetch(m_lanes[i + ahead], m_lanes[i + 3 * ahead]);
        if (now < m_lanes[i].end)
            write(i, now);
        else if (m_lanes[i].owner)
            m_lanes[i].owner->visit();
    }
    m_sampling = false;
    m_sampledAt = now;
}

void FrameList::compact()
{
    std::erase_if(m_lanes, [](const Lane &lane) { return !lane.owner; });
    m_holes = 0;
    std::uint32_t index = 0;
    for (const Lane &lane : m_lanes)
        lane.owner->m_laneIndex = index++;
}

} // namespace pirouette
