#include "core/spring/spring_flight.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace pirouette {

SpringFlight::SpringFlight(const Spring &spring, const State &start, const Numbers &goal, Mixing mixing)
    : m_spring(spring),
      m_path(spring, {}),
      m_start{glm::clamp(start.value, -maxValue, maxValue), glm::clamp(start.velocity, -maxValue, maxValue)},
      m_goal(glm::clamp(goal, -maxValue, maxValue)),
      m_mixing(mixing)
{
    // A quaternion and its negative are the same rotation, and one of them is the shorter way.
    if (mixing == Mixing::Slerp && glm::dot(m_start.value, m_goal) < 0)
        m_start = {-m_start.value, -m_start.velocity};
}

Numbers SpringFlight::weighted(const Numbers &value) const
{
    return isColour() ? Numbers(glm::dvec3(value) * value.a, value.a) : value;
}

SpringFlight::State SpringFlight::at(double seconds) const
{
    if (seconds <= 0)
        return m_start;
    const auto [pulled, pushed] = m_path.unitsAt(seconds);
    const Numbers away = offset();
    Numbers value = weighted(m_goal) + away * pulled.offset + m_start.velocity * pushed.offset;
    if (isColour())
        value = Numbers(value.a > 0 ? glm::dvec3(value) / value.a : glm::dvec3(m_start.value), value.a);
    return {value, away * pulled.velocity + m_start.velocity * pushed.velocity};
}

double SpringFlight::reach() const
{
    const double carry = m_spring.mass / std::max(std::sqrt(m_spring.stiffness * m_spring.mass), m_spring.damping);
    const Numbers each = glm::max(glm::abs(offset()), glm::abs(m_start.velocity) * carry);
    return std::max({each.x, each.y, each.z, each.w});
}

double SpringFlight::settleTime(double epsilon, double grain) const
{
    const Numbers away = offset();
    double latest = 0;
    for (int i = 0; i < 4; ++i) {
        if (away[i] != 0 || m_start.velocity[i] != 0)
            latest = std::max(latest, SpringPath(m_spring, {away[i], m_start.velocity[i]}).settleTime(epsilon, grain));
    }
    return latest;
}

double SpringFlight::usualEpsilon(double reach)
{
    return std::max(reach / 1000, 1e-300);
}

} // namespace pirouette
