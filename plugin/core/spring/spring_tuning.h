#pragma once

#include "core/spring/spring.h"
#include "core/turning.h"

#include <optional>

namespace pirouette {

/// A spring as its user has set it. `response` stands for the stiffness and `bounce` for the damping: of each pair, the
/// one that was set last counts. The order in which the pairs and the mass are set makes no difference.
class PIROUETTE_EXPORT SpringTuning
{
public:
    enum Knob : std::uint8_t { Stiffness, Damping, Mass, Response, Bounce, Epsilon };

    /// A response is in milliseconds. An epsilon of 0 is unset: a thousandth of the move.
    void set(Knob knob, double value);
    double get(Knob knob) const;

    Spring spring() const;
    std::optional<double> epsilon() const { return m_epsilon > 0 ? std::optional(m_epsilon) : std::nullopt; }

    bool operator==(const SpringTuning &) const = default;

    Turning turning = Turning::Numerical;

private:
    bool m_isResponse = false;
    /// Unset, it is the default damping, or no bounce beside a response.
    std::optional<bool> m_isBounce;
    double m_pull = Spring().stiffness;
    double m_brake = Spring().damping;
    double m_mass = Spring().mass;
    double m_epsilon = 0;
};

} // namespace pirouette
