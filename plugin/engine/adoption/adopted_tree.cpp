#include "engine/adoption/adopted_tree.h"

#include "engine/adoption/tree_member.h"
#include "engine/engine.h"

#include <QQmlInfo>

#include <private/qanimationgroupjob_p.h>

namespace pirouette {
namespace {

using QtJob = QAbstractAnimationJob;

/// A job's time is an int, which would overflow after 24 days.
constexpr Nanos longestRootTime = 2'000'000'000;
/// Under reduced motion, a job that does not tell its end moves on by this much at each step.
constexpr int openEndStride = 10'000;

template <typename Function>
void forEachJob(QtJob &job, const Function &function)
{
    function(job);
    if (!job.isGroup())
        return;
    for (QtJob *child : *static_cast<QAnimationGroupJob &>(job).children())
        forEachJob(*child, function);
}

struct TimedJob : QtJob {
    /// Unregistering has the whole tree forget the timer, which a running job needs in order to leave its lists.
    static void takeFromQt(QtJob &root)
    {
        QQmlAnimationTimer *timer = QQmlAnimationTimer::instance();
        timer->unregisterAnimation(&root);
        forEachJob(root, [timer](QtJob &job) { job.*(&TimedJob::m_timer) = timer; });
    }
};

QtJob &innermostRunning(QtJob &job)
{
    if (!job.isGroup())
        return job;
    for (QtJob *child : *static_cast<QAnimationGroupJob &>(job).children()) {
        if (!child->isStopped())
            return innermostRunning(*child);
    }
    return job;
}

/// Of its present loop.
int timeLeftIn(const QtJob &job)
{
    return job.direction() == QtJob::Forward ? job.duration() - job.currentLoopTime() : job.currentLoopTime();
}

} // namespace

void AdoptedTree::adopt(QtJob &root)
{
    m_root = &root;
    std::shared_ptr<const Pace> group;
    forEachJob(root, [&](QtJob &job) {
        auto *member = TreeMember::of(job);
        if (!member)
            return;
        m_members.append(member);
        if (&member->tree() != this)
            member->m_origin.tree = m_members.front()->m_origin.tree;
        const auto &own = member->origin().group;
        if (group && own && own != group)
            qmlWarning(member->origin().animation) << "animations that run together have one group: the first one's";
        group = group ? group : own;
    });
    setGroup(std::move(group));
    root.addAnimationChangeListener(this, QtJob::StateChange);
}

void AdoptedTree::dispose()
{
    if (m_root)
        std::exchange(m_root, nullptr)->removeAnimationChangeListener(this, QtJob::StateChange);
    m_members.clear();
    if (isActive())
        deactivate();
}

void AdoptedTree::animationStateChanged(QtJob *, QtJob::State, QtJob::State oldState)
{
    // An earlier listener may have changed the state again, so only the present one counts.
    if (m_root->isStopped()) {
        // A Behavior stops its animation for each new goal.
        if (m_moving)
            deactivate();
        else
            standBy();
        return engine().announceEnding();
    }
    if (m_root->isRunning() && m_root->isGroup())
        TimedJob::takeFromQt(*m_root);
    // The root must not move while Qt is changing its state.
    if (due() <= now())
        setDue(never);
    const Call call(*this);
    if (oldState == QtJob::Stopped || !isActive()) {
        activate();
        ++m_runs;
        m_rootTime = m_root->currentTime();
        m_fraction = 0;
        m_limit.reset();
        m_playhead.set(now(), ahead(0), 0);
    }
    m_movedAt = now();
    plan();
}

void AdoptedTree::memberChanged()
{
    m_outdated = true;
    if (m_moving || !isActive())
        return;
    setDue(never);
    const Call call(*this);
    plan();
}

void AdoptedTree::outdate()
{
    if (isActive())
        setDueOnStep();
}

void AdoptedTree::wake()
{
    if (Lane *lane = engine().frames().laneOf(*this); lane && lane->end != -never) {
        setSampled(true);
        m_movedAt = now();
    }
}

void AdoptedTree::survey(QtJob &job, bool finiteOnly, Survey &found) const
{
    const auto expect = [&found](int ms) { found.next = std::clamp(ms, 1, found.next.value_or(INT_MAX)); };
    if (finiteOnly && job.loopCount() < 0)
        return;
    if (job.isGroup()) {
        for (QtJob *child : *static_cast<QAnimationGroupJob &>(job).children()) {
            if (!child->isStopped())
                survey(*child, finiteOnly, found);
            // Played backwards, the shorter ones among parallel animations begin later.
            else if (heading() < 0 && child->totalDuration() >= 0 && child->totalDuration() < job.currentLoopTime())
                expect(job.currentLoopTime() - child->totalDuration());
        }
        return;
    }
    const auto *member = TreeMember::of(job);
    found.isSpent = found.isSpent && member && member->isSpent();
    if (job.duration() < 0)
        found.hasOpenEnd = found.hasOpenEnd || !member;
    else if (finiteOnly && !(member && (member->isUnfinished() || member->isSpent())))
        expect(heading() > 0 ? job.totalDuration() - job.currentTime() : job.currentTime());
    else
        expect(timeLeftIn(job));
}

bool AdoptedTree::isHeld() const
{
    return !isPlaying() || groupRate() == 0 ||
           std::ranges::any_of(m_members, [](TreeMember *one) { return one->isRunning() && one->holdsTree(); });
}

Nanos AdoptedTree::position() const
{
    const Nanos free = m_playhead.positionAt(now());
    return m_limit && (free - *m_limit) * heading() > 0 ? *m_limit : free;
}

double AdoptedTree::lead() const
{
    if (m_moving || !isActive() || m_root->currentTime() != m_rootTime)
        return fraction();
    const double lead = toMs(position() - ahead(0));
    return lead * heading() > 0 ? lead : 0;
}

/// Qt sets the time too: for `complete()`, and to go on with a loop whose settings have changed.
void AdoptedTree::followRoot()
{
    if (std::exchange(m_rootTime, m_root->currentTime()) == m_root->currentTime())
        return;
    m_playhead.set(m_movedAt, ahead(0), m_playhead.rate());
    m_limit.reset();
    m_outdated = true;
}

void AdoptedTree::plan()
{
    if (!isActive())
        return;
    followRoot();
    m_outdated = false;
    const bool rushes = reducedMotion();
    Survey found;
    survey(*m_root, rushes, found);
    const bool skips = found.isSpent && found.next;
    const double rate = isHeld() || rushes ? 0 : groupRate() * heading();
    if (rate == 0 && m_playhead.rate() != 0)
        touch();
    const Nanos free = m_playhead.positionAt(now());
    const Nanos present = m_limit ? position() : free;
    // Setting the playhead anew only for a change keeps rounding from adding up.
    if (skips || rate != m_playhead.rate() || present != free)
        m_playhead.set(now(), skips && rate != 0 ? ahead(*found.next) : present, rate);

    int room = INT_MAX;
    for (TreeMember *member : m_members) {
        if (member->isRunning() && member->isUnfinished() && member->duration() > 0)
            room = std::min(room, timeLeftIn(*member));
    }
    m_limit = room < INT_MAX ? std::optional(ahead(room)) : std::nullopt;
    const bool isFree = found.next.value_or(INT_MAX) < room;
    m_due = isFree ? m_playhead.timeAt(ahead(*found.next)) : never;
    setSampled(rate != 0);
    if (rushes && !isHeld() && (isFree || (found.hasOpenEnd && !m_limit)))
        setDueOnStep();
    // An event that comes too early does no harm, and costs less than moving it at each new goal.
    else if (m_due >= never || due() >= m_due || due() <= now())
        setDue(m_due);
}

void AdoptedTree::moveTo(Nanos position)
{
    const int sign = heading();
    // Rounding at another pace must not leave it short of an event.
    Nanos time = (position + (sign > 0 ? roundingSlack : nanosPerMs - roundingSlack)) / nanosPerMs;
    if (m_limit && time * nanosPerMs == *m_limit)
        time -= sign;
    const double fraction = std::max(0.0, toMs(position - time * nanosPerMs) * sign) * sign;
    if ((time - m_rootTime) * sign < 0 || (time == m_rootTime && fraction == m_fraction))
        return;
    m_fraction = fraction;
    if (time > longestRootTime && m_root->totalDuration() < 0) {
        time = m_root->duration() > 0 ? time % m_root->duration() : 0;
        m_playhead.set(now(), time * nanosPerMs, m_playhead.rate());
        m_outdated = true;
    }
    m_rootTime = static_cast<int>(std::clamp<Nanos>(time, 0, INT_MAX));
    m_movedAt = now();
    const bool wasMoving = std::exchange(m_moving, true);
    m_root->setCurrentTime(m_rootTime);
    m_moving = wasMoving;
}

void AdoptedTree::rush()
{
    while (!isHeld()) {
        followRoot();
        Survey found;
        survey(*m_root, true, found);
        const Nanos goal = ahead(found.next.value_or(openEndStride));
        if ((!found.next && !found.hasOpenEnd) || (m_limit && (goal - *m_limit) * heading() >= 0))
            return;
        m_playhead.set(now(), goal, 0);
        moveTo(goal);
        plan();
        if (!found.next)
            return;
    }
}

void AdoptedTree::deliver()
{
    if (!isActive())
        return deactivate();
    if (reducedMotion()) {
        rush();
    } else if (isPlaying()) {
        followRoot();
        moveTo(position());
    }
    plan();
}

void AdoptedTree::sample()
{
    if (!isActive())
        return deactivate();
    // A frame passes the events on its way, each at its own time, as a job shows only what it has come to.
    if (now() >= m_due)
        const Call call(*this);
    if (!isPlaying() || m_moving)
        return;
    followRoot();
    moveTo(position());
    if (m_outdated)
        plan();
    if (isPlaying() && !m_root->isGroup() && m_playhead.rate() > 0 && m_due < never)
        fillLane();
}

void AdoptedTree::fillLane()
{
    Lane *lane = engine().frames().laneOf(*this);
    if (!lane || m_root->currentTime() != m_rootTime || !m_members.front()->fillLane(*lane))
        return;
    lane->origin = now();
    lane->elapsed = m_root->currentLoopTime() + lead();
    lane->rate = m_playhead.rate() / nanosPerMs;
    lane->end = m_due;
}

void AdoptedTree::halt()
{
    const TreeMember::Host host = m_members.front()->origin().host;
    // A state, a view or a popup waits for its Transition to end.
    if (host >= TreeMember::Host::Transition)
        return finish();
    if (QQuickAbstractAnimation *animation = m_members.front()->outermost();
        animation && host == TreeMember::Host::Itself)
        animation->stop();
    if (m_root)
        m_root->stop();
}

void AdoptedTree::finish()
{
    forEachJob(*m_root, [](QtJob &job) {
        if (job.loopCount() < 0)
            job.setLoopCount(job.currentLoop() + 1);
    });
    // A handler may start another root in this tree, which is then left to run.
    const std::uint32_t run = m_runs;
    const auto goesOn = [&] { return isActive() && run == m_runs; };
    while (goesOn() && m_root->totalDuration() < 0) {
        Survey found;
        survey(*m_root, true, found);
        m_root->setCurrentTime(m_root->currentTime() + found.next.value_or(openEndStride) * heading());
        // What has not ended by now never would, or only in real time.
        if (QtJob *job = goesOn() && !found.next ? &innermostRunning(*m_root) : nullptr; job && job->duration() < 0)
            job->stop();
    }
    if (goesOn())
        m_root->setCurrentTime(heading() > 0 ? m_root->totalDuration() : 0);
}

void AdoptedTree::takenOver()
{
    if (!isActive())
        return;
    const TreeMember &last = *m_members.back();
    const bool isAlone =
        last.origin().host < TreeMember::Host::Transition && last.outermost() == last.origin().animation;
    if (isAlone && last.hasLostAll())
        halt();
}

} // namespace pirouette
