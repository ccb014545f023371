#include "core/spring/spring.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pirouette {

SpringPath::SpringPath(const Spring &spring, SpringState start)
    : m_start(start),
      m_decay(spring.damping / (2 * spring.mass)),
      m_pull(spring.stiffness / spring.mass),
      m_root(std::sqrt(std::abs(m_pull - m_decay * m_decay))),
      m_swings(m_pull > m_decay * m_decay)
{
}

SpringState SpringPath::at(double seconds) const
{
    const auto [pulled, pushed] = unitsAt(seconds);
    const auto [offset, velocity] = m_start;
    return {offset * pulled.offset + velocity * pushed.offset, offset * pulled.velocity + velocity * pushed.velocity};
}

std::pair<SpringState, SpringState> SpringPath::unitsAt(double seconds) const
{
    // The two basic solutions: `even` begins at 1, and `odd` at 0 with slope 1. These forms agree at critical
    // damping, and neither overflow nor cancel far from it.
    double even = 0;
    double odd = 0;
    if (m_swings) {
        const double envelope = std::exp(-m_decay * seconds);
        even = envelope * std::cos(m_root * seconds);
        odd = envelope * std::sin(m_root * seconds) / m_root;
    } else {
        const double slow = std::exp(-m_pull / (m_decay + m_root) * seconds);
        const double gap = -std::expm1(-2 * m_root * seconds);
        even = slow * (1 - gap / 2);
        odd = slow * (m_root > 0 ? gap / (2 * m_root) : seconds);
    }
    return {{even + m_decay * odd, -m_pull * odd}, {odd, even - m_decay * odd}};
}

double SpringPath::firstTurn() const
{
    const double braking = m_pull * m_start.offset + m_decay * m_start.velocity;
    if (m_swings) {
        const double angle = std::atan2(m_start.velocity * m_root, braking);
        return (angle > 0 ? angle : angle + std::numbers::pi) / m_root;
    }
    const double ratio = m_start.velocity / braking;
    if (!(ratio > 0))
        return HUGE_VAL;
    // The same as atanh(m_root * ratio) / m_root, whose argument rounds to 1 under heavy damping.
    const double slowRate = m_pull / (m_decay + m_root);
    const double time = 2 * m_start.velocity / (m_pull * m_start.offset + slowRate * m_start.velocity);
    if (!(time > 0))
        return HUGE_VAL;
    return m_root > 0 ? std::log1p(m_root * time) / (2 * m_root) : ratio;
}

double SpringPath::settleTime(double epsilon, double grain) const
{
    const auto outside = [&](double seconds) { return std::abs(at(seconds).offset) > epsilon; };

    // Between the last turn that lies outside and the next turn, it comes inside exactly once.
    double early = 0;
    double late = firstTurn();
    if (std::isfinite(late) && outside(late)) {
        if (m_decay <= 0)
            return HUGE_VAL;
        early = late;
        late = HUGE_VAL;
        if (m_swings) {
            const double swing = std::numbers::pi / m_root;
            const double excess = std::log(std::abs(at(early).offset)) - std::log(epsilon);
            early += swing * std::floor(excess / (m_decay * swing));
            late = early + swing;
        }
    } else if (!outside(0)) {
        return 0;
    }

    double span = 1 / std::sqrt(m_pull);
    while (early + span < late && outside(early + span))
        span *= 2;
    late = std::min(late, early + span);
    for (int halving = 0; halving < 40; ++halving) {
        if (grain > 0 && std::floor(early / grain) == std::floor(late / grain))
            break;
        const double middle = (early + late) / 2;
        (outside(middle) ? early : late) = middle;
    }
    return late;
}

} // namespace pirouette
