// The half of Run that the engine and the channels drive: events, frames and takeover.

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/playback/score.h"

#include <QQuickItem>

namespace pirouette {

double Run::wantedRate() const
{
    return m_paused || m_waiting ? 0 : m_speed * groupRate();
}

void Run::schedule()
{
    if (!isActive())
        return;
    dropLane();
    moveTo(position());
    if (std::exchange(m_leaping, false))
        m_root->relocate(*this, m_position, m_direction, false);

    const Timing &timing = m_root->m_timing;
    const bool rushes = engine().reducedMotion() || timing.total() == 0;
    const double rate = rushes ? 0 : wantedRate();
    if (rate != m_playhead.rate())
        m_playhead.set(now(), m_position, rate);
    const Nanos edge = m_direction > 0 ? timing.total() : (timing.wraps ? -never : 0);
    m_barrier = m_root->barrier().value_or(edge);
    setSampled(rate != 0 && (m_root->m_stage != Playback::Stage::Delay || m_root->watched));

    if (m_travelling > 0) {
        setDue(never);
    } else if (m_auditWanted || (rushes && wantedRate() != 0 && !timing.isEndless())) {
        setDueOnStep();
    } else {
        const Playback::Event event = m_root->next();
        setDue(event.node ? m_playhead.timeAt(event.time) : never);
    }
}

void Run::deliver()
{
    const Timing &timing = m_root->m_timing;
    if (m_auditWanted || m_leaping) {
        audit();
        schedule();
        flush();
    } else if (m_playhead.rate() == 0) {
        rushToEnd();
    } else if (const Playback::Event event = m_root->next(); pass(event, Travel::Playing)) {
        if (event.kind != Playback::Event::Kind::LoopStart || m_playhead.rate() == 0)
            return;
        if (m_root->hasCues()) {
            // No marker may be lost, so loops too short to be counted in a step go on by one a step.
            const Timing &own = event.node->m_timing;
            const bool many = own.isEndless() || own.loops > 1000;
            if (many && divided(own.period(), std::abs(m_playhead.rate())) < Engine::instant) {
                m_playhead.set(engine().stepEnd() + 1, m_position, m_playhead.rate());
                schedule();
            }
            return;
        }
        // `looped` comes once a step, so further loops in this step need no visit.
        const Nanos lastLoop = m_direction > 0 ? timing.total() - timing.period() : timing.delay + timing.period();
        const Nanos landing =
            timing.isEndless() ? engine().stepEnd() : std::min(engine().stepEnd(), m_playhead.timeAt(lastLoop));
        if ((m_playhead.positionAt(landing) - m_position) * m_direction > 2 * timing.period()) {
            setDue(landing);
            m_leaping = true;
        }
    }
}

void Run::rushToEnd()
{
    const Timing &timing = m_root->m_timing;
    ++m_travelling;
    for (bool going = true; going && isActive() && wantedRate() != 0;) {
        const Playback::Event event = m_root->next();
        if (!event.node)
            break;
        // With no markers and no children, the loops between the first and the last change nothing.
        if (event.kind == Playback::Event::Kind::LoopStart && !m_root->hasCues())
            m_root->m_loop = m_direction > 0 ? timing.loops - 2 : 1;
        going = pass(event, Travel::Playing);
    }
    --m_travelling;
    schedule();
}

bool Run::pass(const Playback::Event &event, Travel travel)
{
    using Kind = Playback::Event::Kind;
    const std::uint32_t epoch = m_epoch;
    m_untouched = false;
    dropLane();
    // Rounding in a child of another speed must not move time backwards.
    m_position = (event.time - m_position) * m_direction > 0 ? event.time : m_position;
    m_positionTime = now();
    if (travel != Travel::Playing || m_playhead.rate() == 0)
        m_playhead.set(now(), m_position, m_playhead.rate());

    const bool opens = event.node->opens(event.kind);
    const bool isRoot = event.node == m_root.get();
    // Writing the same moment again would undo what its earlier handlers have set.
    const bool isShown = m_strictStamp == m_stamp && m_root->m_time == m_position &&
                         !(event.kind == Kind::Finish && event.node->m_direction < 0);
    if (!isShown && event.kind != Kind::LoopStart && !(isRoot && event.kind == Kind::Begin))
        show(true);
    if (m_epoch != epoch)
        return false;
    if (isRoot && event.kind == Kind::Finish) {
        end(PlaybackSignal::Finished);
        flush();
        return false;
    }
    event.node->fire(*this, event.kind, travel);
    if (opens && m_epoch == epoch)
        show(true);
    if (isRoot && event.kind == Kind::Begin && isActive() && !m_root->hasChildren() &&
        std::exchange(m_unclaimed, false))
        engine().runs().setUnclaimed(*this, false);
    schedule();
    flush();
    return m_epoch == epoch;
}

void Run::sample()
{
    if (m_travelling > 0 || (m_root->m_stage == Playback::Stage::Delay && !m_root->watched))
        return;
    dropLane();
    const std::uint32_t stamp = m_stamp + 1;
    const bool held = m_waiting || m_root->m_stage == Playback::Stage::Delay;
    if (m_root->m_timing.total() > 0)
        show(held);
    if (m_stamp == stamp && !held && !m_root->watched && m_playhead.rate() != 0)
        offerLane();
}

void Run::offerLane()
{
    const Timing &timing = m_root->m_timing;
    Lane lane;
    if (m_root->hasChildren() || !m_root->findLane(*this, m_root->m_local, lane))
        return;
    const std::int64_t loop = m_root->shownLoop();
    const Nanos first = m_playhead.timeAt(timing.timeOf(loop, lane.begin));
    const Nanos last = m_playhead.timeAt(timing.timeOf(loop, lane.end));
    // The curve's overshoot times these must stay finite, as a lane's writes are not checked.
    constexpr double largest = 1e100;
    const bool bounded =
        std::abs(lane.from) + std::abs(lane.delta) + std::abs(lane.fromY) + std::abs(lane.deltaY) < largest;
    if (first == last || std::max(std::abs(first), std::abs(last)) >= never / 2 || lane.curve.runsUserCode() ||
        !bounded)
        return;
    lane.begin = std::min(first, last);
    lane.end = std::min(std::max(first, last), m_playhead.timeAt(m_barrier));
    lane.x = first < last ? 0 : 1;
    lane.slope = 1 / static_cast<double>(last - first);
    if (lane.output == Lane::Output::Channel) {
        lane.item = lane.channel->itemOfX() ? lane.channel->itemOfX() : lane.channel->itemOfY();
        if (lane.item)
            lane.output = lane.channel->itemOfX() ? Lane::Output::X : Lane::Output::Y;
    }
    if (lane.item) {
        lane.bindings = lane.item->bindingStorage();
        lane.listeners = listenersOf(*lane.item);
    }
    setLane(&lane);
    m_hasLane = true;
}

void Run::dropLane()
{
    if (!std::exchange(m_hasLane, false))
        return;
    setLane(nullptr);
    // The lane has written values that the root knows nothing of.
    const bool current = engine().isSampled();
    m_root->m_local = current ? localOf(*m_root) : Timing::before;
    m_root->m_time = current ? position() : -never;
}

void Run::settle()
{
    const Call call(*this);
    if (!isActive())
        return;
    dropLane();
    if (m_root->m_time != position() && m_root->m_timing.total() > 0 &&
        (m_root->m_stage != Playback::Stage::Delay || m_root->watched))
        show(m_root->m_stage == Playback::Stage::Delay);
}

void Run::paceChanged()
{
    settle();
    schedule();
}

void Run::abandon()
{
    dispose();
    if (m_root->listener)
        m_root->listener->abandoned();
}

void Run::claim(Channel &channel, const Stake &stake, const PropertyValue *rest)
{
    auto loser = channel.claim({this, &stake, rest});
    if (loser && (m_rare->losers.empty() || m_rare->losers.back() != loser))
        m_rare.edit().losers.push_back(std::move(loser));
}

void Run::claimDropped(const void *part)
{
    auto *stake = static_cast<Stake *>(const_cast<void *>(part));
    stake->lost = true;
    stake->node->stakeLost();
    m_auditWanted = m_auditWanted || stake->node->isExhausted();
}

void Run::channelChanged(Channel &channel)
{
    dropLane();
    if (channel.owner() == this)
        touch();
    else if (!channel.object() && m_auditWanted && m_travelling == 0)
        setDueOnStep();
}

void Run::takenOver()
{
    if (!m_auditWanted)
        return;
    const Call call(*this);
    flush();
    audit();
    schedule();
    flush();
}

void Run::audit()
{
    if (!std::exchange(m_auditWanted, false) || !isActive())
        return;
    if (m_root->isClaiming() && m_root->isExhausted()) {
        end(PlaybackSignal::Interrupted);
        return;
    }
    m_root->forEachNode([this](Playback &node) {
        if (node.isClaiming() && node.isExhausted()) {
            beginCommand();
            node.m_muted = true;
            node.leave(*this, PlaybackSignal::Interrupted);
        }
    });
}

} // namespace pirouette
