#include "core/spring/spring_tuning.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pirouette {
namespace {

/// A response in milliseconds times its angular frequency.
constexpr double responseCycle = 2000 * std::numbers::pi;

double criticalDamping(const Spring &spring)
{
    return 2 * std::sqrt(spring.stiffness * spring.mass);
}

} // namespace

void SpringTuning::set(Knob knob, double value)
{
    if (knob == Stiffness || knob == Response) {
        m_pull = value;
        m_isResponse = knob == Response;
    } else if (knob == Damping || knob == Bounce) {
        m_brake = value;
        m_isBounce = knob == Bounce;
    } else {
        (knob == Mass ? m_mass : m_epsilon) = value;
    }
}

double SpringTuning::get(Knob knob) const
{
    const Spring made = spring();
    switch (knob) {
    case Stiffness:
        return made.stiffness;
    case Damping:
        return made.damping;
    case Mass:
        return m_mass;
    case Response:
        return m_isResponse ? m_pull : responseCycle / std::sqrt(made.stiffness / m_mass);
    case Bounce: {
        const double ratio = made.damping / criticalDamping(made);
        return m_isBounce == true ? m_brake : (ratio <= 1 ? 1 - ratio : 1 / ratio - 1);
    }
    case Epsilon:
        break;
    }
    return m_epsilon;
}

Spring SpringTuning::spring() const
{
    Spring made{m_pull, m_brake, m_mass};
    if (m_isResponse)
        made.stiffness = std::clamp(m_mass * std::pow(responseCycle / m_pull, 2), Spring::smallest, Spring::largest);
    if (m_isBounce.value_or(m_isResponse)) {
        const double bounce = m_isBounce ? m_brake : 0;
        const double ratio = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce);
        made.damping = std::min(ratio * criticalDamping(made), Spring::largest);
    }
    return made;
}

} // namespace pirouette
