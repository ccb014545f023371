#include "types/animations/spring_motion_animation.h"

#include "engine/adoption/spring_job.h"
#include "types/spring/spring_checks.h"

namespace pirouette {

void SpringMotionAnimation::tune(SpringTuning::Knob knob, double value)
{
    if (checkKnob(this, knob, value))
        store(knob, value);
}

void SpringMotionAnimation::store(SpringTuning::Knob knob, double value)
{
    const SpringTuning before = m_tuning;
    m_tuning.set(knob, value);
    if (m_tuning != before)
        emit springChanged();
}

void SpringMotionAnimation::setDuration(int)
{
    warn(this, QStringLiteral("a spring has no duration: set response to about that many milliseconds"));
}

PropertyJob *SpringMotionAnimation::makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const
{
    return new SpringJob(std::move(origin), goals, m_tuning);
}

} // namespace pirouette
