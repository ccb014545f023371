// The half of Run that obeys commands. run_clock.cpp has the half that the engine drives.

#include "engine/playback/run.h"

#include "engine/engine.h"
#include "engine/playback/score.h"

namespace pirouette {

bool Pass::isStale() const
{
    return stamp != run.m_stamp;
}

bool Pass::mayWrite(const Channel &channel) const
{
    return !isStale() && (channel.isFreeFor(run) || (!run.isActive() && !yields));
}

thread_local std::vector<Run::Owed> Run::spareOwed;

Run::Run(std::shared_ptr<Engine> engine, std::unique_ptr<Playback> root)
    : Motion(std::move(engine)), m_root(std::move(root))
{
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

Nanos Run::timeOf(const Playback &node) const
{
    return &node == m_root.get() && isActive() ? position() : node.time();
}

Nanos Run::localOf(const Playback &node) const
{
    const Nanos time = timeOf(node);
    return time == node.time() || (node.time() == Timing::before && time == 0) ? node.local()
                                                                               : node.timing().locate(time).local;
}

bool Run::hasJustStarted() const
{
    return isActive() && m_untouched && now() == m_positionTime && m_position == startingPoint() && m_owed.empty() &&
           !m_root->hasChildren();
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
    const Nanos start = m_root->m_timing.backwardStart();
    return start < never ? start : m_root->completionTime(0);
}

void Run::beginCommand()
{
    ++m_epoch;
    ++m_stamp;
    m_untouched = false;
    m_leaping = false;
    dropLane();
}

void Run::start(Nanos position, bool announced)
{
    const Call call(*this);
    const bool moved = position != m_position || !m_prepared;
    beginCommand();
    activate();
    setListed(true);
    moveTo(position);
    m_root->m_running = !announced;
    m_untouched = true;
    if (relocate(moved))
        schedule();
    flush();
}

bool Run::stop()
{
    const Call call(*this);
    flush();
    if (!isActive())
        return false;
    settle();
    if (isActive())
        end(PlaybackSignal::Interrupted);
    flush();
    return true;
}

bool Run::complete()
{
    const Call call(*this);
    flush();
    if (!isActive())
        return false;
    if (m_travelling == 0) {
        m_root->forEachNode([](Playback &node) {
            if (node.m_score)
                node.m_score->skipped.clear();
        });
    }
    moveTo(position());
    if (m_leaping)
        m_root->relocate(*this, m_position, m_direction, false);
    beginCommand();
    setWaiting(false);
    const std::uint32_t epoch = m_epoch;
    if (travelTo(m_root->completionTime(m_position), Travel::Skipping)) {
        const bool atStart = m_direction < 0 && m_position == 0 && !m_root->m_timing.wraps;
        if (atStart)
            m_root->m_stage = Playback::Stage::Delay;
        show(true);
        if (m_epoch == epoch)
            end(PlaybackSignal::Finished);
    }
    flush();
    return true;
}

bool Run::proceed()
{
    const Call call(*this);
    flush();
    if (!m_waiting)
        return false;
    setWaiting(false);
    schedule();
    flush();
    return true;
}

void Run::seek(Nanos target, bool fireMarkers)
{
    const Call call(*this);
    flush();
    target = std::clamp<Nanos>(target, 0, m_root->m_timing.total());
    moveTo(position());
    beginCommand();
    bool moved = target != m_position || !m_prepared;
    if (moved)
        setWaiting(false);
    if (fireMarkers && m_root->hasCues()) {
        const std::int8_t direction = m_direction;
        if (target != m_position)
            m_direction = target > m_position ? 1 : -1;
        const std::uint32_t epoch = m_epoch;
        const bool arrived = relocate(!m_prepared) && travelTo(target, Travel::Seeking);
        if (m_epoch == epoch || m_speed != 0)
            m_direction = m_speed == 0 ? direction : static_cast<std::int8_t>(m_speed > 0 ? 1 : -1);
        if (!arrived) {
            // A handler's command saw the direction of the seek, not of the run.
            if (isActive() && m_root->m_direction != m_direction && relocate(false))
                schedule();
            flush();
            return;
        }
        moved = false;
    }
    moveTo(target);
    if (relocate(moved))
        schedule();
    flush();
}

void Run::drop(Playback &node)
{
    const Call call(*this);
    flush();
    settle();
    if (!node.isRunning())
        return;
    beginCommand();
    node.m_muted = true;
    node.leave(*this, PlaybackSignal::Interrupted);
    schedule();
    flush();
}

void Run::orphan(Playback &node)
{
    node.m_orphaned = true;
    if (std::exchange(node.m_claiming, false))
        node.release();
}

void Run::rewind()
{
    const Call call(*this);
    beginCommand();
    moveTo(0);
    m_root->rewind(newPass());
}

void Run::dispose()
{
    beginCommand();
    setListed(false);
    deactivate();
    m_root->forEachNode([](Playback &node) { node.m_running = false; });
    m_root->leave(*this, PlaybackSignal::Interrupted);
    m_waiting = false;
    m_owed.clear();
    m_emitted = 0;
}

void Run::setSpeed(double speed)
{
    const auto direction = static_cast<std::int8_t>(speed == 0 ? m_direction : std::copysign(1.0, speed));
    if (!isActive()) {
        m_speed = speed;
        m_direction = direction;
        return;
    }
    const Call call(*this);
    flush();
    moveTo(position());
    m_speed = speed;
    if (std::exchange(m_direction, direction) != direction && isActive()) {
        beginCommand();
        relocate(false);
    }
    schedule();
    flush();
}

void Run::setPaused(bool paused)
{
    if (!isActive()) {
        m_paused = paused;
        return;
    }
    const Call call(*this);
    m_paused = paused;
    paceChanged();
}

void Run::setName(const QString &name)
{
    if (name == m_rare->name)
        return;
    if (isActive()) {
        engine().runs().removeName(m_rare->name, *this);
        engine().runs().addName(name, *this);
    }
    m_rare.edit().name = name;
}

void Run::setListed(bool listed)
{
    if (listed)
        engine().runs().addName(m_rare->name, *this);
    else
        engine().runs().removeName(m_rare->name, *this);
    const bool unclaimed = listed && (m_root->hasChildren() || m_root->m_timing.delay > 0);
    if (std::exchange(m_unclaimed, unclaimed) != unclaimed)
        engine().runs().setUnclaimed(*this, unclaimed);
}

void Run::watch(Playback &node)
{
    if (std::exchange(node.watched, true) || !isActive() || &node != m_root.get())
        return;
    dropLane();
    if (m_playhead.rate() != 0)
        setSampled(true);
}

void Run::refresh()
{
    const Call call(*this);
    dropLane();
    if (!isActive() || m_root->m_stage == Playback::Stage::Delay)
        return;
    moveTo(position());
    show(m_waiting);
}

void Run::moveTo(Nanos position)
{
    // Setting the playhead anew only for a jump keeps rounding from adding up.
    if (position != this->position() || !isActive() || m_playhead.rate() == 0)
        m_playhead.set(now(), position, m_playhead.rate());
    m_position = position;
    m_positionTime = now();
}

void Run::show(bool strict)
{
    const Pass pass = newPass(strict);
    m_strictStamp = strict ? pass.stamp : m_strictStamp;
    m_root->show(pass, position());
}

bool Run::relocate(bool moved)
{
    const std::uint32_t epoch = m_epoch;
    Timing &timing = m_root->m_timing;
    if (isActive() && m_direction < 0 && timing.loops == Timing::endless && m_speed <= 0 && !timing.wraps) {
        timing.wraps = true;
        moveTo(std::max(m_position, timing.delay));
    }
    const bool delayed = m_position < timing.delay && !timing.wraps;
    if (isActive() && !std::exchange(m_root->m_running, true)) {
        post(*m_root, PlaybackSignal::RunningChanged);
        post(*m_root, PlaybackSignal::Started);
    }
    if (!std::exchange(m_prepared, true)) {
        QSet<const Channel *> driven;
        m_root->prepare(newPass(), delayed ? &driven : nullptr);
    }
    if (m_epoch == epoch && (!delayed || !isActive()))
        m_root->begin(*this);
    // Children read what they start from in the order of time, which only showing them follows.
    if (m_epoch == epoch && m_root->hasChildren() && (m_position > timing.delay || m_direction < 0))
        show(false);
    if (m_epoch == epoch)
        m_root->relocate(*this, m_position, m_direction, moved);
    while (m_epoch == epoch && m_root->hasChildren() && isActive() && !m_waiting) {
        const Playback::Event event = m_root->next();
        if (!event.node || event.time != m_position || !event.node->opens(event.kind))
            break;
        show(true);
        if (m_epoch == epoch)
            event.node->fire(*this, event.kind, Travel::Playing);
    }
    if (m_epoch != epoch)
        return false;
    if (m_untouched && timing.total() == 0 && m_direction > 0 && !m_root->hasChildren())
        m_root->show(newPass(), Timing::before);
    else
        show(m_waiting || (m_untouched && m_position == 0));
    return m_epoch == epoch;
}

bool Run::travelTo(Nanos target, Travel travel)
{
    ++m_travelling;
    setDue(never);
    bool going = true;
    while (going) {
        const Playback::Event event = m_root->next();
        if (!event.node || (event.time - target) * m_direction > 0)
            break;
        const bool isEnd = event.kind == Playback::Event::Kind::Finish && event.node == m_root.get();
        const bool leavesLoop =
            event.kind == Playback::Event::Kind::LoopEnd && event.time == target &&
            (travel == Travel::Seeking ? event.node == m_root.get() : event.node->m_timing.isEndless());
        if (isEnd || leavesLoop)
            break;
        going = pass(event, travel);
    }
    --m_travelling;
    if (going)
        moveTo(target);
    else
        schedule();
    return going;
}

void Run::end(PlaybackSignal ending)
{
    moveTo(position());
    if (m_root->m_time != m_position)
        m_root->m_local = localOf(*m_root);
    m_root->m_time = m_position;
    beginCommand();
    setWaiting(false);
    setListed(false);
    deactivate();
    m_playhead.set(now(), m_position, 0);
    m_root->leave(*this, ending);
    const Pass pass = newPass();
    m_root->forEachNode([&pass](Playback &node) {
        node.m_muted = false;
        node.runEnded(pass);
    });
}

void Run::setWaiting(bool waiting)
{
    if (std::exchange(m_waiting, waiting) == waiting)
        return;
    m_root->forEachNode([this](Playback &node) {
        if (node.isRunning())
            post(node, PlaybackSignal::WaitingChanged);
    });
}

void Run::post(Playback &node, PlaybackSignal signal, int marker)
{
    if (m_owed.capacity() == 0)
        m_owed.swap(spareOwed);
    m_owed.push_back({&node, signal, marker});
}

void Run::flush()
{
    while (!m_rare->losers.empty()) {
        for (const auto &loser : std::exchange(m_rare.edit().losers, {}))
            loser->takenOver();
    }
    while (m_emitted < m_owed.size()) {
        const Owed owed = m_owed[m_emitted++];
        if (m_emitted == m_owed.size()) {
            m_owed.clear();
            spareOwed = std::exchange(m_owed, {});
            m_emitted = 0;
        }
        if (owed.signal == PlaybackSignal::Marker)
            owed.node->emitMarker(*this, owed.marker);
        else if (owed.node->listener)
            owed.node->listener->announce(owed.signal);
    }
}

} // namespace pirouette
