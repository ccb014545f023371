#include "types/animations/job_origin.h"

#include "engine/adoption/adopted_tree.h"
#include "engine/engine.h"
#include "types/bad_input.h"
#include "types/motion_group.h"

#include <private/qquickanimation_p_p.h>

namespace pirouette {
namespace {

TreeMember::Host hostOf(QQuickAbstractAnimation &animation, const QQuickStateActions &actions)
{
    QQuickAbstractAnimation *outermost = &animation;
    while (outermost->group())
        outermost = outermost->group();
    if (!outermost->userControlDisabled())
        return TreeMember::Host::Itself;
    if (static_cast<QQuickAbstractAnimationPrivate *>(QObjectPrivate::get(outermost))->defaultProperty.isValid())
        return TreeMember::Host::Behavior;
    return actions.isEmpty() ? TreeMember::Host::TransitionOrController : TreeMember::Host::Transition;
}

} // namespace

std::optional<TreeMember::Origin> originOf(QQuickAbstractAnimation &animation, MotionGroup *group,
                                           const QQuickStateActions &actions,
                                           QQuickAbstractAnimation::TransitionDirection direction,
                                           std::shared_ptr<AdoptedTree> spare)
{
    if (auto engine = spare ? nullptr : Engine::of(&animation))
        spare = std::make_shared<AdoptedTree>(std::move(engine));
    if (!spare) {
        warn(&animation, QStringLiteral("it cannot play, as it belongs to no QML engine"));
        return std::nullopt;
    }
    auto pace = MotionGroup::paceOf(group, spare->engine());
    return TreeMember::Origin{std::move(spare), &animation, std::move(pace), hostOf(animation, actions),
                              direction == QQuickAbstractAnimation::Backward};
}

} // namespace pirouette
