// The half of Playback that finds and passes events.

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/playback/score.h"

namespace pirouette {

Playback::Event Playback::next()
{
    Event first;
    if (m_score) {
        std::erase_if(m_score->entered, [this](int i) { return m_score->children[i].node->m_stage == Stage::Outside; });
        for (const int index : m_score->entered) {
            const Child &child = m_score->children[index];
            Event event = child.node->next();
            if (!event.node)
                continue;
            event.time = m_timing.timeOf(m_loop, child.localAt(event.time));
            if (event.time < never && (!first.node || (event.time - first.time) * m_direction < 0))
                first = event;
        }
    }
    const Event own = ownNext();
    return own.time < never && (!first.node || (own.time - first.time) * m_direction < 0) ? own : first;
}

Playback::Event Playback::ownNext()
{
    using Kind = Event::Kind;
    const bool forward = m_direction > 0;
    switch (m_stage) {
    case Stage::Outside:
        return {};
    case Stage::Delay:
        return forward ? Event{this, Kind::Begin, m_timing.delay} : Event{this, Kind::Finish, 0};
    case Stage::Gap:
        return {this, Kind::LoopStart, forward ? m_timing.loopStart(m_loop + 1) : m_timing.loopEnd(m_loop - 1)};
    case Stage::Loop:
        break;
    }
    if (m_score) {
        const std::size_t index = localDirection() > 0 ? m_score->cursor : m_score->cursor - 1;
        if (index < m_score->cues->size())
            return {this, Kind::Cue, m_timing.timeOf(m_loop, (*m_score->cues)[index].time)};
    }
    if (!forward)
        return {this, Kind::LoopEnd, m_timing.loopStart(m_loop)};
    const bool last = m_timing.loops != Timing::endless && m_loop == m_timing.loops - 1;
    return {this, last ? Kind::Finish : Kind::LoopEnd, m_timing.loopEnd(m_loop)};
}

bool Playback::opens(Event::Kind kind) const
{
    if (kind != Event::Kind::Cue)
        return kind == Event::Kind::Begin || kind == Event::Kind::LoopStart;
    const Cues &cues = *m_score->cues;
    return localDirection() > 0 ? cues[m_score->cursor].kind == Cue::Kind::ChildStart
                                : cues[m_score->cursor - 1].kind == Cue::Kind::ChildEnd;
}

void Playback::fire(Run &run, Event::Kind kind, Travel travel)
{
    switch (kind) {
    case Event::Kind::Begin:
        // A frame may have read ahead, before the handlers of what came earlier had their say.
        if (m_captured == Captured::Provisionally && run.isActive() && this != &run.root())
            m_captured = Captured::No;
        m_stage = Stage::Loop;
        m_loop = 0;
        placeCues(0);
        begin(run);
        break;
    case Event::Kind::Cue:
        passCue(run, travel);
        break;
    case Event::Kind::LoopEnd:
        if (m_direction < 0 && m_loop == 0 && !m_timing.wraps) {
            m_stage = Stage::Delay;
            break;
        }
        m_stage = Stage::Gap;
        if (travel == Travel::Playing &&
            std::exchange(m_loopedInStep, run.engine().stepCount()) != run.engine().stepCount())
            run.post(*this, PlaybackSignal::Looped);
        break;
    case Event::Kind::LoopStart:
        startLoop(travel);
        break;
    case Event::Kind::Finish:
        leave(run, PlaybackSignal::Finished);
        break;
    }
}

void Playback::startLoop(Travel travel)
{
    m_loop += m_direction;
    // One whole pass holds every essential marker, so a skip needs only the last. Likewise if nothing takes any time.
    if ((travel == Travel::Skipping || (m_timing.period() == 0 && !m_score)) && !m_timing.isEndless())
        m_loop = m_direction > 0 ? m_timing.loops - 1 : 0;
    m_stage = Stage::Loop;
    if (!m_score)
        return;
    const Nanos local = localDirection() > 0 ? 0 : m_timing.length;
    placeCues(local);
    m_score->turnedAt = m_timing.pingPong && travel != Travel::Skipping ? std::optional(local) : std::nullopt;
    for (const Child &child : m_score->children)
        child.node->m_begun = false;
}

void Playback::placeCues(Nanos local)
{
    if (!m_score)
        return;
    const Cues &cues = *m_score->cues;
    const auto place = localDirection() > 0 ? std::ranges::lower_bound(cues, local, {}, &Cue::time)
                                            : std::ranges::upper_bound(cues, local, {}, &Cue::time);
    m_score->cursor = static_cast<std::size_t>(place - cues.begin());
}

void Playback::passCue(Run &run, Travel travel)
{
    const bool enters = opens(Event::Kind::Cue);
    const std::size_t index = localDirection() > 0 ? m_score->cursor++ : --m_score->cursor;
    const Cue &cue = (*m_score->cues)[index];
    if (cue.kind == Cue::Kind::Marker) {
        passMarker(run, index, travel);
        return;
    }
    const Child &child = m_score->children[cue.index];
    Playback &node = *child.node;
    if (!enters) {
        node.leave(run, PlaybackSignal::Finished);
    } else if (node.m_stage == Stage::Outside) {
        const int direction = child.speed < 0 ? -localDirection() : localDirection();
        const Nanos time = direction > 0 && child.speed >= 0 && localDirection() > 0 ? 0 : child.timeAt(cue.time);
        if (node.m_captured == Captured::Provisionally && run.isActive() && direction > 0 && time == 0 &&
            localDirection() > 0 && node.m_timing.delay == 0)
            node.m_captured = Captured::No;
        node.m_muted = false;
        std::erase(m_score->entered, cue.index);
        m_score->entered.push_back(cue.index);
        node.relocate(run, time, direction, m_score->turnedAt != cue.time);
    }
}

void Playback::passMarker(Run &run, std::size_t cueIndex, Travel travel)
{
    Score &score = *m_score;
    const Cue &cue = (*score.cues)[cueIndex];
    if (score.turnedAt == cue.time && cueIndex >= score.firedBegin && cueIndex < score.firedEnd)
        return;
    if (travel == Travel::Skipping) {
        if (!cue.essential || score.skipped.contains(cueIndex))
            return;
        score.skipped.insert(cueIndex);
    }
    const bool sameMoment = score.firedBegin < score.firedEnd && (*score.cues)[score.firedBegin].time == cue.time;
    score.firedBegin = sameMoment ? std::min(score.firedBegin, cueIndex) : cueIndex;
    score.firedEnd = sameMoment ? std::max(score.firedEnd, cueIndex + 1) : cueIndex + 1;
    if (cue.pauses && travel == Travel::Playing)
        run.setWaiting(true);
    run.post(*this, PlaybackSignal::Marker, cue.index);
}

void Playback::relocate(Run &run, Nanos time, int direction, bool moved)
{
    if (run.isActive() && !std::exchange(m_running, true)) {
        run.post(*this, PlaybackSignal::RunningChanged);
        run.post(*this, PlaybackSignal::Started);
    }
    // With no length to tell the loops apart, a run that is only setting off has all of them ahead.
    const bool setsOff = m_timing.length == 0 && direction > 0 && time == m_timing.delay;
    const Timing::Place place = m_timing.locate(time);
    m_direction = static_cast<std::int8_t>(direction);
    m_loop = setsOff ? 0 : place.loop;
    m_stage = Stage::Loop;
    if (time < m_timing.delay && !m_timing.wraps) {
        m_stage = Stage::Delay;
    } else if (time > m_timing.loopEnd(m_loop)) {
        m_stage = Stage::Gap;
        m_loop += direction > 0 ? 0 : 1;
    }
    const Nanos local = std::max<Nanos>(0, m_timing.localIn(m_loop, time));
    if (m_score) {
        placeCues(local);
        m_score->turnedAt = moved || m_stage == Stage::Delay ? std::nullopt : std::optional(local);
        if (moved)
            m_score->firedEnd = m_score->firedBegin;
    }
    if (m_stage != Stage::Delay)
        begin(run);
    if (hasChildren() && m_stage != Stage::Outside)
        relocateChildren(run, local, moved);
}

void Playback::relocateChildren(Run &run, Nanos local, bool moved)
{
    const std::uint32_t epoch = run.epoch();
    const auto holds = [&](const Child &child) {
        if (m_stage != Stage::Loop || (child.node->m_muted && !moved))
            return false;
        if (child.node->m_stage != Stage::Outside)
            return local >= child.offset && local <= child.end();
        return local > child.offset && local < child.end();
    };
    std::vector<int> entered;
    for (int index = 0; index < std::ssize(m_score->children); ++index) {
        const Child &child = m_score->children[index];
        if (holds(child))
            entered.push_back(index);
        else
            child.node->leave(run, PlaybackSignal::Interrupted);
        child.node->m_begun = false;
        child.node->m_muted = child.node->m_muted && !moved;
    }
    m_score->entered = entered;
    for (const int index : entered) {
        const Child &child = m_score->children[index];
        child.node->relocate(run, child.timeAt(local), child.speed < 0 ? -localDirection() : localDirection(), moved);
        if (run.epoch() != epoch)
            return;
    }
}

void Playback::begin(Run &run)
{
    m_begun = true;
    // Reading has other motions deliver what is due, and their handlers may end this one.
    captureOnce(run);
    if (!m_running || m_claiming || m_orphaned)
        return;
    m_captured = Captured::Yes;
    m_claiming = true;
    claim(run);
    if (isExhausted())
        run.requestAudit();
}

void Playback::leave(Run &run, PlaybackSignal ending)
{
    if (m_score) {
        for (const int index : std::exchange(m_score->entered, {}))
            m_score->children[index].node->leave(run, ending);
    }
    m_stage = Stage::Outside;
    if (std::exchange(m_claiming, false))
        release();
    if (!std::exchange(m_running, false))
        return;
    run.post(*this, PlaybackSignal::RunningChanged);
    run.post(*this, ending);
    run.post(*this, PlaybackSignal::Stopped);
}

} // namespace pirouette
