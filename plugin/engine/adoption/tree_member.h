#pragma once

#include "core/deletion_watch.h"
#include "engine/motion.h"

#include <QPointer>

#include <private/qquickanimation_p.h>

namespace pirouette {

class AdoptedTree;
struct Lane;

/// A job of Pirouette's in a tree of Qt's animation jobs. As the root starts, it has the whole tree adopted.
/// Qt makes new jobs for each run, and any write or signal may delete them all.
class TreeMember : public QAbstractAnimationJob
{
public:
    /// What made the tree.
    enum class Host : std::uint8_t { Itself, Behavior, Transition, TransitionOrController };

    struct Origin {
        /// It has no root as the job starts. Several members of one tree then share the first one's.
        std::shared_ptr<AdoptedTree> tree;
        QPointer<QQuickAbstractAnimation> animation;
        std::shared_ptr<const Pace> group;
        Host host;
        /// Of a reversed Transition, whose time runs down to 0.
        bool reversed;
    };

    explicit TreeMember(Origin origin);
    ~TreeMember() override;

    /// Null for a job of Qt's. It must stand in a tree that no AnimationController has.
    static TreeMember *of(QAbstractAnimationJob &job)
    {
        return job.userControlDisabled() ? static_cast<TreeMember *>(&job) : nullptr;
    }

    const Origin &origin() const { return m_origin; }
    /// The animation that it stands in, or its own. Null if that is destroyed.
    QQuickAbstractAnimation *outermost() const;

    // While it is running.
    /// Whether the tree must stand still.
    virtual bool holdsTree() const { return false; }
    /// Whether the tree must not come to the end of its present loop yet.
    virtual bool isUnfinished() const { return false; }
    /// Whether the rest of its present loop is only waiting.
    virtual bool isSpent() const { return false; }
    /// Whether newer motions have taken all that it moves.
    virtual bool hasLostAll() const { return false; }
    /// As the root: fills in what the lane writes and its duration, if one curve is all that it does in this loop.
    virtual bool fillLane(Lane &) const { return false; }

protected:
    void topLevelAnimationLoopChanged() override;

    AdoptedTree &tree() const { return *m_origin.tree; }
    DeletionWatch watchDeletion() { return DeletionWatch(m_watches); }

private:
    friend class AdoptedTree;

    Origin m_origin;
    DeletionWatch::List m_watches;
};

} // namespace pirouette
