#pragma once

#include "engine/adoption/tree_member.h"

namespace pirouette {

class MotionGroup;

/// For the job that an animation makes in its `transition()`. Empty, after a warning, if it belongs to no QML engine.
/// `spare` is a tree to use again, if there is one.
std::optional<TreeMember::Origin> originOf(QQuickAbstractAnimation &animation, MotionGroup *group,
                                           const QQuickStateActions &actions,
                                           QQuickAbstractAnimation::TransitionDirection direction,
                                           std::shared_ptr<AdoptedTree> spare = {});

} // namespace pirouette
