#include "engine/adoption/tree_member.h"

#include "engine/adoption/adopted_tree.h"

#include <private/qanimationgroupjob_p.h>

namespace pirouette {

TreeMember::TreeMember(Origin origin) : m_origin(std::move(origin))
{
    // Qt's timer then passes it over.
    m_disableUserControl = true;
    // For its Behavior, and for its tree.
    changeListeners.reserve(2);
}

TreeMember::~TreeMember()
{
    // Only its root deletes a job.
    tree().dispose();
}

QQuickAbstractAnimation *TreeMember::outermost() const
{
    QQuickAbstractAnimation *animation = m_origin.animation;
    while (animation && animation->group())
        animation = animation->group();
    return animation;
}

void TreeMember::topLevelAnimationLoopChanged()
{
    if (tree().hasRoot())
        return;
    QAbstractAnimationJob *root = this;
    while (root->group())
        root = root->group();
    // An AnimationController sets the time itself. A Transition is always a group.
    const bool isControlled =
        root == this ? m_origin.host == Host::TransitionOrController : root->userControlDisabled();
    if (!isControlled)
        tree().adopt(*root);
}

} // namespace pirouette
