#include "types/animations/playable_animation.h"

#include "types/animations/job_origin.h"
#include "types/animations/playable_job.h"

#include <private/qpauseanimationjob_p.h>

namespace pirouette {

void PlayableAnimation::setPlayable(Playable *playable)
{
    if (std::exchange(m_playable, playable) != playable)
        emit playableChanged();
}

void PlayableAnimation::setMotionGroup(MotionGroup *group)
{
    if (std::exchange(m_group, group) != group)
        emit groupChanged();
}

QAbstractAnimationJob *PlayableAnimation::transition(QQuickStateActions &actions, QQmlProperties &,
                                                     TransitionDirection direction, QObject *)
{
    auto origin = originOf(*this, m_group || !m_playable ? m_group.data() : m_playable->group(), actions, direction);
    if (!origin)
        return new QPauseAnimationJob(0);
    return initInstance(new PlayableJob(std::move(*origin), m_playable));
}

} // namespace pirouette
