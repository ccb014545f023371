#include "engine/frame_list.h"

#include "engine/motion.h"
#include "engine/properties/channel.h"

#include <QQuickItem>

namespace pirouette {
namespace {

/// The write may run handlers that move the lane in memory, so nothing reads it afterwards.
void writeLane(const Lane &lane, Nanos now)
{
    const double eased = lane.curve(lane.x + static_cast<double>(now - lane.begin) * lane.slope);
    const double value = lane.from + lane.delta * eased;
    if (lane.output == Lane::Output::Position)
        lane.item->setPosition({value, lane.fromY + lane.deltaY * eased});
    else if (lane.output == Lane::Output::X && lane.bindings->isEmpty())
        lane.item->setX(value);
    else if (lane.output == Lane::Output::Y && lane.bindings->isEmpty())
        lane.item->setY(value);
    else
        lane.channel->write(value);
}

/// A write spends most of its time waiting for memory, so that is asked for ahead: the item of `soon`, and the lane
/// `later` itself. Unless this is inlined early, GCC finds that it has no effect and drops the call.
Q_ALWAYS_INLINE void prefetch([[maybe_unused]] const Lane &soon, [[maybe_unused]] const Lane &later)
{
#if defined(__GNUC__)
    constexpr std::ptrdiff_t cacheLine = 64;
    constexpr std::ptrdiff_t linesOfAnItem = 6;
    __builtin_prefetch(&later);
    __builtin_prefetch(&later.output);
    if (!soon.item)
        return;
    __builtin_prefetch(soon.item);
    __builtin_prefetch(soon.listeners);
    for (std::ptrdiff_t line = -1; line < linesOfAnItem - 1; ++line)
        __builtin_prefetch(reinterpret_cast<const char *>(soon.bindings) + line * cacheLine);
#endif
}

} // namespace

void FrameList::add(Motion &motion)
{
    if (motion.m_frameIndex != Motion::absent)
        return;
    if (!m_sampling && m_holes > m_entries.size() / 2)
        compact();
    // Entries are large, so doubling would leave much memory unused.
    if (m_entries.size() == m_entries.capacity())
        m_entries.reserve(m_entries.size() + m_entries.size() / 4 + 16);
    motion.m_frameIndex = static_cast<std::uint32_t>(m_entries.size());
    m_entries.push_back({{}, &motion});
}

void FrameList::remove(Motion &motion)
{
    if (motion.m_frameIndex == Motion::absent)
        return;
    m_entries[std::exchange(motion.m_frameIndex, Motion::absent)] = {};
    ++m_holes;
}

void FrameList::setLane(const Motion &motion, const Lane *lane)
{
    if (motion.m_frameIndex == Motion::absent)
        return;
    Lane &stored = m_entries[motion.m_frameIndex].lane;
    if (lane)
        stored = *lane;
    else
        stored.end = stored.begin;
}

void FrameList::sample(Nanos now)
{
    if (m_holes > m_entries.size() / 8)
        compact();
    m_sampling = true;
    // What a handler starts has written its first values itself.
    const std::size_t count = m_entries.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (constexpr std::size_t ahead = 6; i + 3 * ahead < count)
            prefetch(m_entries[i + ahead].lane, m_entries[i + 3 * ahead].lane);
        const Entry &entry = m_entries[i];
        if (now > entry.lane.begin && now < entry.lane.end)
            writeLane(entry.lane, now);
        else if (entry.motion)
            entry.motion->shared_from_this()->sample();
    }
    m_sampling = false;
    m_sampledAt = now;
}

void FrameList::compact()
{
    std::erase_if(m_entries, [](const Entry &entry) { return !entry.motion; });
    m_holes = 0;
    std::uint32_t index = 0;
    for (const Entry &entry : m_entries)
        entry.motion->m_frameIndex = index++;
}

} // namespace pirouette
