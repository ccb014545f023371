#pragma once

#include "engine/adoption/tree_member.h"

namespace pirouette {

class MotionGroup;

/// For the job that an animation makes in its `transition()`. Empty, after a warning, if it belongs to no QML engine.
std::optional<TreeMember::Origin> originOf(QQuickAbstractAnimation &animation, MotionGroup *group,
                                           const QQuickStateActions &actions,
                                           QQuickAbstractAnimation::TransitionDirection direction);

} // namespace pirouette
