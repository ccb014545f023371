#include "types/animations/curve_animation.h"

#include "engine/adoption/curve_job.h"
#include "types/bad_input.h"

namespace pirouette {

void CurveAnimation::setCurve(const QJSValue &curve)
{
    if (m_curve.assign(this, "curve", curve))
        emit curveChanged();
}

void CurveAnimation::setColorSpace(ColorSpace space)
{
    if (checkChoice(this, "colorSpace", space) && std::exchange(m_colorSpace, space) != space)
        emit colorSpaceChanged();
}

PropertyJob *CurveAnimation::makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const
{
    for (PropertyJob::Goal &goal : goals)
        goal.mixing = mixingOf(goal.channel->kind(), m_colorSpace == Oklab ? Mixing::Oklab : Mixing::Srgb);
    const QJSValue given = curve();
    if (given.isUndefined() || given.isNull())
        return new CurveJob(std::move(origin), goals, duration(), easing());
    return new CurveJob(std::move(origin), goals, duration(), m_curve.easing());
}

} // namespace pirouette
