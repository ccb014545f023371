#include "types/animations/curve_animation.h"

#include "core/curves/curve_names.h"
#include "engine/adoption/curve_job.h"
#include "types/bad_input.h"

#include <private/qquickanimation_p_p.h>

namespace pirouette {
namespace {

CurveJob::AnyCurve curveOf(const QEasingCurve &easing)
{
    static const QEasingCurve usual;
    const auto index = static_cast<std::size_t>(easing.type());
    if (index < curves::qtCurves().size() && easing.amplitude() == usual.amplitude() &&
        easing.period() == usual.period() && easing.overshoot() == usual.overshoot())
        return curves::qtCurves()[index].easing;
    return easing;
}

} // namespace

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
    return new CurveJob(std::move(origin), goals, duration(),
                        m_curve.isSet() ? m_curve.easing() : curveOf(settings().easing));
}

} // namespace pirouette
