// The part of Run that the engine drives: events and frames.

#include "engine/engine.h"
#include "engine/playback/run.h"

namespace pirouette {

bool Run::isReduced() const
{
    return reducedMotion() && !m_isOnlySound;
}

void Run::schedule()
{
    if (!isActive())
        return;
    moveTo(position());
    const Timing &timing = m_root->plan->timing;
    const bool rushes = isReduced() || timing.total() == 0;
    const double rate = rushes ? 0 : wantedRate();
    const bool changesRate = rate != m_playhead.rate();
    if (changesRate)
        m_playhead.set(now(), m_position, rate);
    if (changesRate && rate == 0)
        postPresent();
    if (changesRate || m_wasMoving != isMoving())
        wakeAll();
    m_wasMoving = isMoving();
    m_barrier = m_root->barrier().value_or(m_direction > 0 ? timing.total() : (m_root->wraps ? -never : 0));
    if (rate != 0 && (m_root->watched || !m_rare->watched.empty()) && !engine().frames().holds(*this))
        setSampled(true);
    followSound(rate);

    if (m_travelling > 0) {
        setDue(never);
    } else if (!m_rare->exhausted.empty() || (rushes && wantedRate() != 0 && !timing.isEndless())) {
        setDueOnStep();
    } else {
        const Node::Event event = m_root->next();
        setDue(event.node ? m_playhead.timeAt(event.time) : never);
    }
}

void Run::wakeAll()
{
    std::ranges::for_each(m_values.stacks(), &LeafStack::wake);
    setSampled(false);
}

void Run::deliver()
{
    const std::uint32_t revision = m_revision;
    const Guard guard(*this, Guard::Delivery);
    if (revision != m_revision)
        return;
    // A sound may begin at the very end of a loop, even of one that has no length.
    followSound(isReduced() ? 0 : wantedRate());
    if (!m_rare->exhausted.empty()) {
        dropExhausted();
    } else if (m_playhead.rate() == 0) {
        rushToEnd();
    } else if (const Node::Event event = m_root->next(); pass(event, Travel::Playing)) {
        if (event.kind == Node::Event::Kind::LoopStart && m_playhead.rate() != 0)
            shortenLoops(*event.node);
    }
}

void Run::shortenLoops(const Node &node)
{
    const Timing timing = node.timing();
    if (!m_root->plan->cues) {
        // `looped` comes once a step, so further loops in this step need no visit.
        const std::int64_t landing = timing.locate(m_playhead.positionAt(engine().stepEnd())).loop;
        m_leaping = (landing - node.loop) * m_direction > 1;
        m_root->loop = m_leaping ? landing : node.loop;
    } else if ((timing.isEndless() || timing.loops > 1000) &&
               divided(timing.period(), std::abs(m_playhead.rate())) < Engine::instant) {
        // No marker may be lost, so loops too short to be counted in a step go on by one a step.
        m_playhead.set(engine().stepEnd() + 1, m_position, m_playhead.rate());
        wakeAll();
    }
}

void Run::rushToEnd()
{
    ++m_travelling;
    for (bool going = true; going && isActive() && wantedRate() != 0;) {
        const Node::Event event = m_root->next();
        if (!event.node)
            break;
        // With no markers and no children, the loops between the first and the last change nothing.
        if (event.kind == Node::Event::Kind::LoopStart && !m_root->plan->cues)
            m_root->loop = m_direction > 0 ? m_root->plan->timing.loops - 2 : 1;
        going = pass(event, Travel::Playing);
    }
    --m_travelling;
}

bool Run::pass(const Node::Event &event, Travel travel)
{
    using Kind = Node::Event::Kind;
    m_untouched = false;
    // Rounding in a child of another speed must not move time backwards.
    m_position = (event.time - m_position) * m_direction > 0 ? event.time : m_position;
    m_positionTime = now();
    if (travel != Travel::Playing || m_playhead.rate() == 0)
        m_playhead.set(now(), m_position, m_playhead.rate());

    Node &node = *event.node;
    const bool ends = event.kind == Kind::Finish && !node.parent;
    m_event = &event;
    if (ends)
        postAllValues(node.plan->timing.isEndless() || node.children().empty() ? Job::Kind::Show : Job::Kind::ShowEnd);
    else if (event.kind == Kind::Finish || event.kind == Kind::LoopEnd)
        postValues(node, Job::Kind::Show);
    if (!flush())
        return false;
    m_event = &event;
    if (ends) {
        end(NodeSignal::Finished);
        return false;
    }

    Node *subject = node.subjectOf(event.kind);
    const bool begins = node.opens(event.kind) && (event.kind != Kind::LoopStart || node.branch);
    node.fire(*this, event.kind, travel);
    if (begins)
        subject->forEachEntered([this](Node &inner) { postValues(inner, Job::Kind::Show); });
    if (!node.parent && node.stage == Node::Stage::Delay)
        postValues(node, Job::Kind::Show);
    // Forwards, only a leaf changes a value. A new loop, or time going back, also puts back what was found.
    const bool goesBack =
        subject && (subject->direction < 0 || (subject->parent && subject->parent->localDirection() < 0));
    if (!m_root->children().empty() && (event.kind == Kind::LoopStart ? !node.children().empty() : goesBack))
        subject->forEach([this](Node &inner) { postValues(inner, Job::Kind::ShowHeld); });
    const bool going = flush();
    m_event = nullptr;
    return going;
}

void Run::sample()
{
    for (std::size_t i = 0; i < m_rare->watched.size(); ++i)
        notice(*m_rare->watched[i], false);
    if (!m_root->watched)
        return;
    notice(*m_root, false);
    // A watched tween on its own is a lane too.
    Lane *lane = engine().frames().laneOf(*this);
    QObject *emitter = m_root->listener ? m_root->listener->emitter() : nullptr;
    const Tween &tween = m_root->plan->tween;
    if (!lane || !emitter || m_root->branch || !isMoving() || tween.ends.front().kind != ValueKind::Real ||
        tween.curve.runsUserCode())
        return;
    Output *const first = &m_root->outputs.front();
    Moment moment = view().root;
    const Segment segment = evaluate({&first, 1}, moment);
    moment.keepWithin(moment.local, segment.steady, moment.rate);
    lane->kind = Lane::Kind::Report;
    lane->watcher = m_root->listener;
    lane->setObject(*emitter);
    if (!first->rest && fillLane(*lane, segment, moment))
        m_root->heardTime = -never;
}

Nanos Run::steadyUntil(const Moment &moment) const
{
    const double span = (m_direction > 0 ? moment.ahead : moment.back) - roundingSlack;
    return std::min(m_playhead.timeAt(m_barrier), now() + roundNanos(span / std::abs(m_playhead.rate()))) - 1;
}

bool Run::fillLane(Lane &lane, const Segment &segment, const Moment &moment) const
{
    if (!Lane::canHold(segment.from, segment.to) || segment.duration == 0 ||
        segment.steady.begin == segment.steady.end || (segment.curve && segment.curve->runsUserCode()))
        return false;
    lane.end = steadyUntil(moment);
    lane.origin = now();
    lane.elapsed = static_cast<double>(moment.local - segment.begin);
    lane.rate = moment.rate * m_playhead.rate();
    lane.duration = static_cast<double>(segment.duration);
    lane.curve = segment.curve ? *segment.curve : Easing();
    lane.mixing = segment.mixing;
    lane.from = segment.from;
    lane.to = segment.to;
    return lane.end > now();
}

void Run::paceChanged()
{
    const Guard guard(*this);
}

void Run::abandon()
{
    dispose();
    if (m_root->listener)
        m_root->listener->abandoned();
}

void Run::noteExhausted(Node &node, bool onStep)
{
    m_rare.edit().exhausted.push_back(&node);
    if (onStep && m_travelling == 0)
        setDueOnStep();
}

void Run::takenOver()
{
    if (m_rare->exhausted.empty())
        return;
    const Guard guard(*this);
    dropExhausted();
}

void Run::dropExhausted()
{
    for (Node *node : std::exchange(m_rare.edit().exhausted, {})) {
        if (!node->claiming || node->held > 0)
            continue;
        if (node->parent)
            mute(*node);
        else
            end(NodeSignal::Interrupted);
    }
}

} // namespace pirouette
