// The half of SpringMotion that keeps its settings. spring_motion.cpp has the half that moves.

#include "types/spring/spring_checks.h"
#include "types/spring/spring_motion.h"

namespace pirouette {

void SpringMotion::tune(SpringTuning::Knob knob, double value)
{
    if (!checkKnob(this, knob, value))
        return;
    SpringTuning tuning = m_tuning;
    tuning.set(knob, value);
    retune(tuning);
}

void SpringMotion::resetEpsilon()
{
    SpringTuning tuning = m_tuning;
    tuning.set(SpringTuning::Epsilon, 0);
    retune(tuning);
}

void SpringMotion::setRotationDirection(RotationDirection direction)
{
    if (!checkChoice(this, "rotationDirection", direction))
        return;
    SpringTuning tuning = m_tuning;
    tuning.turning = static_cast<Turning>(direction);
    retune(tuning);
}

void SpringMotion::retune(const SpringTuning &tuning)
{
    if (tuning == m_tuning)
        return;
    call([&](SpringRun *run) {
        const DeletionWatch alive(m_watches);
        const SpringTuning before = std::exchange(m_tuning, tuning);
        if (run)
            run->setTuning(tuning);
        // In the order of the knobs.
        static constexpr std::array announcements{&SpringMotion::stiffnessChanged, &SpringMotion::dampingChanged,
                                                  &SpringMotion::massChanged,      &SpringMotion::responseChanged,
                                                  &SpringMotion::bounceChanged,    &SpringMotion::epsilonChanged};
        for (std::size_t i = 0; alive && i < announcements.size(); ++i) {
            if (const auto knob = static_cast<SpringTuning::Knob>(i); before.get(knob) != tuning.get(knob))
                (this->*announcements[i])();
        }
        if (alive && before.turning != tuning.turning)
            emit rotationDirectionChanged();
    });
}

void SpringMotion::limit(QVariant FlingLimits::*field, const QVariant &value, Signal signal)
{
    if (std::exchange(m_limits.edit().*field, value) != value)
        (this->*signal)();
}

void SpringMotion::setSnap(const QVariant &snap)
{
    if (const QVariant value = plainValue(snap); FlingLimits::checkSnap(this, value))
        limit(&FlingLimits::snap, value, &SpringMotion::snapChanged);
}

void SpringMotion::setMinimum(const QVariant &minimum)
{
    if (const QVariant value = plainValue(minimum); FlingLimits::checkBound(this, "minimum", value))
        limit(&FlingLimits::minimum, value, &SpringMotion::minimumChanged);
}

void SpringMotion::setMaximum(const QVariant &maximum)
{
    if (const QVariant value = plainValue(maximum); FlingLimits::checkBound(this, "maximum", value))
        limit(&FlingLimits::maximum, value, &SpringMotion::maximumChanged);
}

void SpringMotion::setGroup(MotionGroup *group)
{
    if (m_group == group)
        return;
    m_group = group;
    call(
        [&](SpringRun *run) {
            if (run)
                run->setGroup(MotionGroup::paceOf(m_group, run->engine()));
        },
        &SpringMotion::groupChanged);
}

} // namespace pirouette
