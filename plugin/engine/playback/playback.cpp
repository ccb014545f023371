#include "engine/playback/playback.h"

#include "core/playhead.h"
#include "engine/playback/run.h"
#include "engine/playback/score.h"

namespace pirouette {

Nanos Playback::Child::endOf(Nanos offset, Nanos total, double speed)
{
    return total >= never ? never : std::min(never, offset + divided(total, std::abs(speed)));
}

Nanos Playback::Child::timeAt(Nanos local) const
{
    const Timing &timing = node->timing();
    if (speed < 0 && local >= end())
        return Timing::before;
    const Nanos elapsed =
        local >= end() ? timing.total() : std::clamp<Nanos>(scaled(local - offset, std::abs(speed)), 0, timing.total());
    return speed < 0 ? timing.backwardStart() - elapsed : elapsed;
}

Nanos Playback::Child::localAt(Nanos time) const
{
    const Nanos elapsed = speed < 0 ? node->timing().backwardStart() - time : time;
    return std::clamp(offset + divided(elapsed, std::abs(speed)), offset, end());
}

Playback::Playback(const Timing &timing) : m_timing(timing) {}

Playback::~Playback() = default;

void Playback::arrange(std::vector<Child> children, std::shared_ptr<const Cues> markers)
{
    if (children.empty() && (!markers || markers->empty()))
        return;
    m_score = std::make_unique<Score>(std::move(children));
    m_score->pauses = markers && std::ranges::any_of(*markers, &Cue::pauses);
    if (m_score->children.empty()) {
        m_score->cues = std::move(markers);
        return;
    }
    Cues cues = markers ? *markers : Cues();
    int index = 0;
    for (const Child &child : m_score->children) {
        Playback &node = *child.node;
        node.m_timing.wraps = child.speed < 0 && node.m_timing.loops == Timing::endless;
        m_timing.length = std::max(m_timing.length, child.end());
        m_score->pauses = m_score->pauses || (node.m_score && node.m_score->pauses);
        cues.push_back({.time = child.offset, .kind = Cue::Kind::ChildStart, .index = index});
        cues.push_back({.time = child.end(), .kind = Cue::Kind::ChildEnd, .index = index++});
    }
    std::ranges::stable_sort(cues, {}, [](const Cue &cue) { return std::pair(cue.time, cue.kind); });
    m_score->cues = std::make_shared<const Cues>(std::move(cues));
}

bool Playback::hasCues() const
{
    return m_score != nullptr;
}

bool Playback::hasChildren() const
{
    return m_score && !m_score->children.empty();
}

bool Playback::mentions(const QObject &object) const
{
    return m_score &&
           std::ranges::any_of(m_score->children, [&](const Child &child) { return child.node->mentions(object); });
}

const PropertyValue *Playback::findRest(const Channel &channel) const
{
    return m_score ? m_score->layers.findRest(channel) : nullptr;
}

void Playback::prepare(const Pass &pass, QSet<const Channel *> *driven)
{
    if (!hasChildren())
        return;
    if (this == &pass.run.root()) {
        m_score->unread = m_score->layers.deepBeginnings();
        std::ranges::sort(m_score->unread, std::greater());
    }
    QSet<const Channel *> own;
    for (Playback *child : m_score->layers.inOrder())
        child->prepare(pass, driven ? driven : &own);
}

void Playback::rewindChildren(const Pass &pass)
{
    if (m_score)
        m_score->layers.rewind(pass);
}

void Playback::rewind(const Pass &pass)
{
    rewindChildren(pass);
    m_time = 0;
    if (std::exchange(m_local, Timing::before) != Timing::before && watched && listener)
        listener->shown();
}

void Playback::captureOnce(Run &run)
{
    if (isCaptured())
        return;
    capture(run);
    m_captured = Captured::Provisionally;
}

void Playback::readOnTheWay(const Pass &pass, Nanos time)
{
    std::vector<Nanos> &unread = m_score->unread;
    while (!unread.empty() && m_timing.timeOf(0, unread.back()) < time && !pass.isStale()) {
        const Nanos local = unread.back();
        unread.pop_back();
        if (!pass.strict)
            m_score->layers.show(*this, pass, local, false);
    }
    if (time > m_timing.loopEnd(0) && !std::exchange(m_score->traversed, true) && !pass.strict)
        m_score->layers.show(*this, pass, m_timing.length, false);
}

void Playback::show(const Pass &pass, Nanos time)
{
    if (m_muted || m_orphaned)
        return;
    Nanos local = Timing::before;
    if (pass.strict && m_stage == Stage::Loop)
        local = m_timing.localIn(m_loop, time);
    else if (!pass.strict || m_stage != Stage::Delay)
        local = m_timing.locate(time).local;
    const bool changed = m_time != time || m_local != local;
    m_time = time;
    m_local = local;

    if (m_score) {
        const bool outer = std::exchange(m_showingChildren, true);
        if (hasChildren())
            readOnTheWay(pass, time);
        m_score->layers.show(*this, pass, local, pass.strict && m_stage == Stage::Loop && localDirection() > 0);
        m_showingChildren = outer;
    } else {
        render(pass, local);
    }
    if (changed && watched && listener)
        listener->shown();
}

std::optional<Nanos> Playback::barrier()
{
    if (m_stage == Stage::Delay && m_direction > 0)
        return m_timing.delay;
    if (!m_score || !m_score->pauses)
        return std::nullopt;
    if (m_stage != Stage::Loop || hasChildren()) {
        const Event event = next();
        return event.node ? std::optional(event.time) : std::nullopt;
    }
    // Looks past a few plain markers, so that they cost no evenness.
    constexpr int lookAhead = 16;
    const Cues &cues = *m_score->cues;
    auto index = static_cast<std::ptrdiff_t>(m_score->cursor) - (localDirection() > 0 ? 0 : 1);
    for (int seen = 0; index >= 0 && index < std::ssize(cues); ++seen, index += localDirection()) {
        const Cue &cue = cues[static_cast<std::size_t>(index)];
        if (cue.pauses || seen == lookAhead)
            return m_timing.timeOf(m_loop, cue.time);
    }
    return m_direction > 0 ? m_timing.loopEnd(m_loop) : m_timing.loopStart(m_loop);
}

Nanos Playback::completionTime(Nanos time) const
{
    if (!m_timing.isEndless() || (m_direction < 0 && !m_timing.wraps))
        return m_direction > 0 ? m_timing.total() : 0;
    if (m_timing.length < never) {
        const std::int64_t loop = m_stage == Stage::Loop ? m_loop : m_timing.locate(time).loop;
        return m_direction > 0 ? std::max(time, m_timing.loopEnd(loop)) : m_timing.loopStart(loop);
    }
    // Something inside is endless: each such child completes its present loop.
    const Nanos local = std::max<Nanos>(0, time - m_timing.delay);
    Nanos last = local;
    for (const Cue &cue : *m_score->cues) {
        if (cue.time < never)
            last = std::max(last, cue.time);
    }
    for (const Child &child : m_score->children) {
        const Timing &timing = child.node->m_timing;
        if (child.offset >= never || child.speed == 0 || !timing.isEndless())
            continue;
        const Nanos at = child.timeAt(local);
        const std::int64_t loop = timing.locate(at).loop;
        const Nanos edge = child.speed > 0 ? timing.loopEnd(loop) : timing.loopStart(loop);
        const Nanos end = child.localAt(timing.length < never ? edge : child.node->completionTime(at));
        last = end < never ? std::max(last, end) : last;
    }
    return m_timing.delay + last;
}

} // namespace pirouette
