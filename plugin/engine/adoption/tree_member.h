#pragma once

#include "core/deletion_watch.h"
#include "engine/motion.h"

#include <QPointer>

#include <private/qquickanimation_p.h>

namespace pirouette {

class AdoptedTree;

/// A job of Pirouette's in a tree of Qt's animation jobs. As the root starts, it has the whole tree adopted.
/// Qt makes new jobs for each run, and any write or signal may delete them all.
class TreeMember : public QAbstractAnimationJob
{
public:
    /// What made the tree.
    enum class Host : std::uint8_t { Itself, Behavior, Transition, TransitionOrController };

    struct Origin {
        std::shared_ptr<Engine> engine;
        QPointer<QQuickAbstractAnimation> animation;
        std::shared_ptr<const Pace> group;
        Host host;
        /// Of a reversed Transition, whose time runs down to 0.
        bool reversed;
    };

    explicit TreeMember(Origin origin);
    ~TreeMember() override;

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

protected:
    void topLevelAnimationLoopChanged() override;

    AdoptedTree &tree() const { return *m_tree; }
    DeletionWatch watchDeletion() { return DeletionWatch(m_watches); }

private:
    friend class AdoptedTree;

    Origin m_origin;
    std::shared_ptr<AdoptedTree> m_tree;
    DeletionWatch::List m_watches;
};

} // namespace pirouette
