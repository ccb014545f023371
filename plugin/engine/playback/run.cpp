// The part of Run that obeys commands. run_clock.cpp has the part that the engine drives, and run_jobs.cpp the guard.

#include "engine/playback/run.h"

#include "engine/engine.h"
#include "engine/playback/run_sound.h"

#include <QScopeGuard>

namespace pirouette {

Run::Run(std::shared_ptr<Engine> engine, std::unique_ptr<Node> root)
    : Motion(std::move(engine)), m_root(std::move(root))
{
    m_values.arrange(*this);
    if (!m_root->plan->hasSound)
        return;
    m_rare.edit().sound = std::make_shared<RunSound>(*this);
    m_isOnlySound = true;
    m_root->forEach([this](const Node &node) { m_isOnlySound = m_isOnlySound && node.outputs.empty(); });
}

Run::~Run()
{
    dispose();
}

Nanos Run::position() const
{
    if (!isActive() || now() == m_positionTime)
        return m_position;
    const Nanos free = m_playhead.positionAt(now());
    // A handler's time may be earlier than the last call from outside.
    return m_direction > 0 ? std::clamp(free, m_position, std::max(m_position, m_barrier))
                           : std::clamp(free, std::min(m_position, m_barrier), m_position);
}

View Run::view(bool byCursor) const
{
    const Nanos time = position();
    const bool isAtStart = m_untouched && time == 0 && m_direction > 0;
    const bool isDelayed = m_root->stage == Node::Stage::Delay && (isActive() || m_event);
    View view{{}, View::Mode::Time, m_event};
    if (!isDelayed && (byCursor || m_event || m_waiting || isAtStart))
        view.mode = isAtStart ? View::Mode::Start : View::Mode::Cursor;
    view.root = isDelayed || view.mode != View::Mode::Time ? view.byCursor(*m_root, time)
                                                           : Moment::ofRoot(m_root->timing(), time);
    if (!isActive() && !m_event)
        view.root.local = m_stoppedLocal;
    // A run of no length shows its start until a step finishes it.
    else if (isAtStart && m_root->plan->timing.total() == 0 && m_root->children().empty())
        view.root.local = Timing::before;
    return view;
}

bool Run::hasJustStarted() const
{
    return isActive() && m_untouched && now() == m_positionTime && m_position == startingPoint() &&
           (!m_outbox || m_outbox->isEmpty());
}

void Run::catchUp()
{
    const Call call(*this);
    flush();
}

Nanos Run::startingPoint() const
{
    if (m_direction > 0)
        return 0;
    const Nanos start = m_root->plan->timing.backwardStart();
    return start < never ? start : m_root->completionTime(0);
}

void Run::revise()
{
    ++m_revision;
    m_untouched = false;
    m_event = nullptr;
}

void Run::start(Nanos position)
{
    const Guard guard(*this);
    const bool moved = position != m_position || !m_prepared;
    const bool replaces = m_root->running;
    revise();
    moveTo(position);
    activate();
    engine().names().add(m_rare->name, *this);
    m_root->forEach([](Node &node) { node.muted = false; });
    m_untouched = true;
    relocate(moved);
    if (replaces) {
        m_root->forEach([this](Node &node) {
            if (node.stage == Node::Stage::Outside)
                node.leave(*this, NodeSignal::Interrupted);
        });
    }
}

bool Run::stop()
{
    const Guard guard(*this);
    if (!isActive())
        return false;
    postPresent();
    flush();
    if (isActive())
        end(NodeSignal::Interrupted);
    return true;
}

bool Run::complete()
{
    const Guard guard(*this);
    if (!isActive())
        return false;
    m_root->forEach([this](Node &node) {
        if (node.branch && m_travelling == 0)
            node.branch->skipped.clear();
    });
    revise();
    endSound(false);
    setWaiting(false);
    if (!travelTo(m_root->completionTime(m_position), Travel::Skipping))
        return true;
    if (m_direction < 0 && m_position == 0 && !m_root->wraps)
        m_root->stage = Node::Stage::Delay;
    pass({m_root.get(), Node::Event::Kind::Finish, m_position}, Travel::Skipping);
    return true;
}

bool Run::proceed()
{
    const Guard guard(*this);
    const bool wasWaiting = m_waiting;
    setWaiting(false);
    return wasWaiting;
}

void Run::seek(Nanos target, bool fireMarkers)
{
    // The values are written as the guard ends.
    const auto alive = shared();
    const auto restore = qScopeGuard([this, was = engine().isSeeking()] { engine().setSeeking(was); });
    const Guard guard(*this);
    engine().setSeeking(!fireMarkers);
    target = std::clamp<Nanos>(target, 0, m_root->plan->timing.total());
    revise();
    bool moved = target != m_position || !m_prepared;
    if (moved)
        setWaiting(false);
    if (fireMarkers && m_root->plan->cues) {
        const std::int8_t direction = m_direction;
        if (target != m_position)
            m_direction = target > m_position ? 1 : -1;
        relocate(!m_prepared);
        const bool arrived = travelTo(target, Travel::Seeking);
        if (arrived || m_speed != 0)
            m_direction = m_speed == 0 ? direction : static_cast<std::int8_t>(m_speed > 0 ? 1 : -1);
        if (!arrived) {
            // A handler's command saw the direction of the seek, not of the run.
            if (isActive() && m_root->direction != m_direction)
                relocate(false);
            return;
        }
        moved = false;
    }
    if (moved || !isActive())
        m_root->forEach([](Node &node) { node.muted = false; });
    moveTo(target);
    relocate(moved);
}

void Run::drop(Node &node)
{
    const Guard guard(*this);
    node.forEachEntered([this](Node &inner) { postValues(inner, Job::Kind::Show); });
    flush();
    if (node.running)
        mute(node);
}

void Run::mute(Node &node)
{
    node.heardTime = momentOf(node).time;
    revise();
    node.muted = true;
    node.leave(*this, NodeSignal::Interrupted);
    node.requeue();
    if (node.watched)
        m_outbox->post({Job::Kind::Notice, 1, &node});
}

void Run::orphan(Node &node)
{
    node.orphaned = true;
    node.forEachEntered(&LeafStack::releaseAll);
}

void Run::rewind()
{
    const Guard guard(*this);
    revise();
    moveTo(0);
    m_stoppedLocal = Timing::before;
    postRestoring(true);
    postNotices();
}

void Run::retarget(Node &node, const Node &fresh)
{
    const Guard guard(*this);
    pirouette::retarget(node, fresh, momentOf(node));
    if (!isActive())
        return;
    // Its lanes and the notices of its value have the old goal.
    postValues(node, Job::Kind::ShowAgain);
    setSampled(false);
    if (node.watched)
        m_outbox->post({Job::Kind::Notice, 1, &node});
}

void Run::dispose()
{
    revise();
    endSound(false);
    engine().names().remove(m_rare->name, *this);
    deactivate();
    m_root->forEach([](Node &node) { node.running = false; });
    m_root->leave(*this, NodeSignal::Interrupted);
    std::ranges::for_each(m_values.stacks(), &LeafStack::leave);
    m_waiting = false;
    if (m_outbox)
        m_outbox->cancel();
}

void Run::setSpeed(double speed)
{
    std::optional<Guard> guard;
    if (isActive())
        guard.emplace(*this);
    m_speed = speed;
    const auto direction = static_cast<std::int8_t>(speed == 0 ? m_direction : std::copysign(1.0, speed));
    if (std::exchange(m_direction, direction) != direction && isActive()) {
        revise();
        relocate(false);
    }
}

void Run::setPaused(bool paused)
{
    std::optional<Guard> guard;
    if (isActive())
        guard.emplace(*this);
    m_paused = paused;
}

void Run::setName(const QString &name)
{
    if (name == m_rare->name)
        return;
    if (isActive()) {
        engine().names().remove(m_rare->name, *this);
        engine().names().add(name, *this);
    }
    m_rare.edit().name = name;
}

void Run::setLeftovers(Leftovers leftovers)
{
    if (!leftovers.empty())
        m_rare.edit().leftovers = std::move(leftovers);
}

void Run::watch(Node &node)
{
    if (node.watched)
        return;
    node.watched = true;
    if (node.parent)
        m_rare.edit().watched.push_back(&node);
    if (isActive() && m_playhead.rate() != 0)
        setSampled(true);
}

void Run::moveTo(Nanos position)
{
    // Setting the playhead anew only for a jump keeps rounding from adding up.
    if (position != this->position() || !isActive() || m_playhead.rate() == 0)
        m_playhead.set(now(), position, m_playhead.rate());
    m_position = position;
    m_positionTime = now();
    if (!isActive())
        m_stoppedLocal = m_root->timing().locate(position).local;
}

void Run::relocate(bool moved)
{
    const Timing &timing = m_root->plan->timing;
    if (isActive() && m_direction < 0 && timing.loops == Timing::endless && m_speed <= 0 && !m_root->wraps) {
        m_root->wraps = true;
        moveTo(std::max(m_position, timing.delay));
    }
    if (m_rare.isEdited())
        std::get<2>(m_rare.edit().marked) = never;
    if (!m_prepared) {
        m_prepared = true;
        m_outbox->post({Job::Kind::CatchUp});
        m_outbox->post({Job::Kind::Prepare});
    }
    if (!isActive())
        postBeginning(*m_root);
    m_root->relocate(*this, m_position, m_direction, moved);
    while (!m_root->children().empty() && isActive() && !m_waiting) {
        const Node::Event event = m_root->next();
        if (!event.node || event.time != m_position || !event.node->opens(event.kind))
            break;
        event.node->fire(*this, event.kind, Travel::Playing);
    }
    setSampled(false);
    postAllValues(Job::Kind::ShowAgain);
}

bool Run::travelTo(Nanos target, Travel travel)
{
    ++m_travelling;
    setDue(never);
    bool going = flush();
    while (going) {
        const Node::Event event = m_root->next();
        if (!event.node || (event.time - target) * m_direction > 0)
            break;
        const bool isEnd = event.kind == Node::Event::Kind::Finish && event.node == m_root.get();
        const bool leavesLoop =
            event.kind == Node::Event::Kind::LoopEnd && event.time == target &&
            (travel == Travel::Seeking ? event.node == m_root.get() : event.node->plan->timing.isEndless());
        if (isEnd || leavesLoop)
            break;
        going = pass(event, travel);
    }
    --m_travelling;
    if (going)
        moveTo(target);
    return going;
}

void Run::end(NodeSignal ending)
{
    moveTo(position());
    m_stoppedLocal = view().root.local;
    revise();
    endSound(ending == NodeSignal::Finished);
    setWaiting(false);
    engine().names().remove(m_rare->name, *this);
    deactivate();
    m_playhead.set(now(), m_position, 0);
    m_root->leave(*this, ending);
    std::ranges::for_each(m_values.stacks(), &LeafStack::leave);
    postRestoring(false);
    postNotices();
}

void Run::followSound(double pace)
{
    if (m_rare->sound)
        m_rare->sound->follow(m_travelling == 0 ? pace : 0);
}

void Run::endSound(bool ringsOut)
{
    if (m_rare->sound)
        m_rare->sound->end(ringsOut);
}

void Run::setWaiting(bool waiting)
{
    if (m_waiting == waiting)
        return;
    m_waiting = waiting;
    m_root->forEachEntered([this](Node &node) {
        if (node.running)
            post(node, NodeSignal::WaitingChanged);
    });
}

} // namespace pirouette
