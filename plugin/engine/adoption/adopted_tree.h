#pragma once

#include "core/playhead.h"
#include "engine/motion.h"

#include <QVarLengthArray>

#include <private/qabstractanimationjob_p.h>

namespace pirouette {

class TreeMember;

/// Plays a tree of Qt's animation jobs on the engine, in place of Qt's timer. Qt still starts, pauses, stops and
/// deletes the root; this only sets its time. Each end of a job's loop is an event, so what comes next begins on time.
class AdoptedTree final : public Motion, private QAnimationJobChangeListener
{
public:
    using Motion::Motion;

    /// As the root starts. It calls no handler.
    void adopt(QAbstractAnimationJob &root);
    bool hasRoot() const { return m_root != nullptr; }
    /// Whether it is setting the time of its root, so that the caller is inside a handler.
    bool isMoving() const { return m_moving; }
    /// The root is being deleted. It may then adopt another.
    void dispose();
    /// A member's duration has changed, or what it asks of the tree.
    void memberChanged();
    /// The same, where no handler may run: the next step sees to it.
    void outdate();
    /// A member's claims have changed, or its time has been set. The next frame looks at the jobs again.
    void wake();

    /// Jobs count whole milliseconds. While the tree sets their time, this is what that lacks.
    double fraction() const { return m_moving ? m_fraction : 0; }
    /// How far the engine's present time is ahead of the jobs', which stands still while a lane shows the values.
    double lead() const;

    void halt() override;
    void finish() override;
    void takenOver() override;

private:
    /// What lies ahead of the jobs that are running.
    struct Survey {
        /// Milliseconds to the next event, if there is one.
        std::optional<int> next;
        /// Whether a job of Qt's will end at a time that it does not tell.
        bool hasOpenEnd = false;
        bool isSpent = true;
    };

    void animationStateChanged(QAbstractAnimationJob *root, QAbstractAnimationJob::State newState,
                               QAbstractAnimationJob::State oldState) override;
    void deliver() override;
    void sample() override;
    void paceChanged() override { plan(); }
    void abandon() override { dispose(); }

    /// With `finiteOnly`, endless loops do not count, and the loops of a single job count as one.
    void survey(QAbstractAnimationJob &job, bool finiteOnly, Survey &found) const;
    int heading() const { return m_root->direction() == QAbstractAnimationJob::Forward ? 1 : -1; }
    Nanos ahead(int ms) const { return (Nanos{m_rootTime} + Nanos{ms} * heading()) * nanosPerMs; }
    bool isPlaying() const { return m_root && m_root->isRunning(); }
    bool isHeld() const;
    Nanos position() const;
    void followRoot();
    void plan();
    void moveTo(Nanos position);
    void rush();
    void fillLane();

    QAbstractAnimationJob *m_root = nullptr;
    QVarLengthArray<TreeMember *, 2> m_members;
    /// In the root's time.
    Playhead m_playhead;
    /// Where an unfinished member ends. The playhead may come to it, and the root not quite.
    std::optional<Nanos> m_limit;
    Nanos m_due = never;
    Nanos m_movedAt = 0;
    double m_fraction = 0;
    std::uint32_t m_runs = 0;
    /// As it was last set here.
    int m_rootTime = 0;
    bool m_moving = false;
    bool m_outdated = false;
};

} // namespace pirouette
