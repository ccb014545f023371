#include "engine/playback/moment.h"

namespace pirouette {
namespace {

/// How long a value that moves at `pace` takes to leave `range`.
double timeLeftIn(Nanos value, SpanIndex::Span range, double pace)
{
    const Nanos edge = pace > 0 ? range.end : range.begin;
    return pace == 0 || std::abs(edge) >= never ? HUGE_VAL : static_cast<double>(edge - value) / pace;
}

bool isInLoop(const Timing &timing, std::int64_t loop, Nanos time)
{
    return time >= timing.loopStart(loop) && time <= timing.loopEnd(loop);
}

/// The loop, the gap or the delay that `time` lies in.
SpanIndex::Span stretchAt(const Timing &timing, std::int64_t loop, Nanos time)
{
    if (time < timing.loopStart(loop))
        return {-never, timing.delay};
    if (time > timing.loopEnd(loop))
        return {timing.loopEnd(loop), timing.loopStart(loop + 1)};
    return {timing.loopStart(loop), timing.loopEnd(loop)};
}

} // namespace

void Moment::keepWithin(Nanos value, SpanIndex::Span range, double pace)
{
    back = std::min(back, timeLeftIn(value, range, -pace));
    ahead = std::min(ahead, timeLeftIn(value, range, pace));
}

void Moment::locate(const Timing &timing, double pace)
{
    const Timing::Location location = timing.locate(time);
    loop = location.loop;
    local = location.local;
    keepWithin(time, stretchAt(timing, loop, time), pace);
    rate = isInLoop(timing, loop, time) ? (timing.isMirrored(loop) ? -pace : pace) : 0;
}

Moment Moment::ofRoot(const Timing &timing, Nanos time)
{
    Moment root;
    root.time = time;
    root.locate(timing, 1);
    return root;
}

Moment Moment::ofChild(const Plan::Child &child) const
{
    if (phase == Phase::Before)
        return *this;
    Moment inner = *this;
    SpanIndex::Span range{child.begin, child.end};
    if (local < child.begin)
        range = {-never, child.begin};
    else if (local > child.end)
        range = {child.end, never};
    inner.keepWithin(local, range, rate);
    const bool isOutside = local < child.begin || local > child.end;
    inner.age = m_heldFor + (isOutside ? std::min(m_sinceEdge, timeLeftIn(local, range, -m_scale)) : 0);
    if (local < child.begin) {
        inner.phase = Phase::Before;
        inner.time = std::clamp<Nanos>(child.speed > 0 ? child.timeAt(local) : 0, 0, child.plan->timing.delay);
        inner.loop = 0;
        inner.local = Timing::before;
        inner.rate = 0;
        return inner;
    }
    Timing timing = child.plan->timing;
    timing.wraps = child.speed < 0 && timing.loops == Timing::endless;
    inner.phase = isOutside || m_heldFor > 0 ? Phase::After : phase;
    inner.time = child.speed > 0 ? std::max(timing.delay, child.timeAt(local)) : child.timeAt(local);
    inner.locate(timing, isOutside ? 0 : rate * child.speed);

    const double pace = (isOutside ? std::abs(m_scale) : m_scale) * child.speed;
    const double sinceEdge = timeLeftIn(inner.time, stretchAt(timing, inner.loop, inner.time), -pace);
    const bool isHeld = !isInLoop(timing, inner.loop, inner.time);
    inner.m_scale = timing.isMirrored(inner.loop) ? -pace : pace;
    inner.m_heldFor = inner.age + (isHeld ? sinceEdge : 0);
    if (isOutside)
        inner.m_sinceEdge = HUGE_VAL;
    // Setting off forwards changes no value, whereas a new loop puts its children back.
    if (child.speed < 0 || (timing.loops != 1 && (inner.loop > 0 || pace < 0)))
        inner.m_sinceEdge =
            std::min(inner.m_sinceEdge, isHeld ? static_cast<double>(timing.length) / std::abs(pace) : sinceEdge);
    return inner;
}

} // namespace pirouette
