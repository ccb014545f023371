#include "scene/logic/motion_transition.h"

#include "engine/properties/value_kind.h"
#include "format/interaction.h"

namespace pirouette {

void MotionTransition::setAfter(const QVariant &after)
{
    const QVariant given = plainValue(after);
    const bool isWord = !given.isValid() || given.toString() == format::afterFinished;
    if (!isNumber(given) && !isWord)
        refuse(this, "after", describe(given), QStringLiteral("milliseconds from 0, or \"finished\""));
    const bool refused = isNumber(given) ? !checkTime(this, "after", given.toDouble()) : !isWord;
    const bool wasRefused = std::exchange(m_afterRefused, refused);
    const QVariant kept = refused ? m_after : isWord ? given : QVariant(given.toDouble());
    if (std::exchange(m_after, kept) != kept || wasRefused != refused)
        emit changed();
}

void MotionTransition::setDuration(double ms)
{
    if (!checkTime(this, "duration", ms))
        return;
    adviseOfSeconds(this, "duration", ms);
    change(m_duration, ms);
}

void MotionTransition::setCurve(const QJSValue &curve)
{
    if (m_curve.assign(this, "curve", curve))
        emit changed();
}

LiveTransition MotionTransition::live() const
{
    return {m_from, m_to, cause(), m_after, m_duration, [curve = m_curve] { return curve.easing(); }};
}

} // namespace pirouette
