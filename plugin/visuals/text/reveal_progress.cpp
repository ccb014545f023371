#include "visuals/text/reveal_progress.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>

namespace pirouette {

namespace {

/// So that a `reveal` of k / n means k units, however the division was rounded.
constexpr double revealSlack = 1e-6;

double unitsUnderWay(MotionText::Unit unit, MotionText::Effect effect)
{
    if (effect == MotionText::Type)
        return 1;
    return unit == MotionText::Character ? 4 : 2;
}

} // namespace

RevealProgress::RevealProgress(double reveal, int unitCount, MotionText::Unit unit, MotionText::Effect effect)
    : m_unitCount(unitCount),
      m_effect(effect),
      m_length(unitsUnderWay(unit, effect)),
      m_time(std::clamp(reveal, 0.0, 1.0) * (unitCount - 1 + m_length))
{
}

int RevealProgress::begunCount() const
{
    return std::clamp(static_cast<int>(std::ceil(m_time - revealSlack)), 0, m_unitCount);
}

int RevealProgress::settledCount() const
{
    if (m_effect == MotionText::Type)
        return begunCount();
    return std::clamp(static_cast<int>(std::floor(m_time - m_length + revealSlack)) + 1, 0, m_unitCount);
}

UnitPose RevealProgress::poseOf(int unit) const
{
    const double progress = std::clamp((m_time - unit) / m_length, 0.0, 1.0);
    const auto eased = [progress](QEasingCurve::Type type) { return QEasingCurve(type).valueForProgress(progress); };
    switch (m_effect) {
    case MotionText::Type:
        break;
    case MotionText::Fade:
        return {.opacity = progress};
    case MotionText::Rise:
        return {.opacity = eased(QEasingCurve::OutQuad), .drop = 0.6 * (1 - eased(QEasingCurve::OutCubic))};
    case MotionText::Pop:
        return {.opacity = std::min(1.0, 3 * progress), .scale = eased(QEasingCurve::OutBack)};
    }
    return {};
}

} // namespace pirouette
