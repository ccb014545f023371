#pragma once

#include "core/mixing.h"
#include "core/spring/spring.h"

namespace pirouette {

/// A value of up to four numbers on its way to a goal, each on the same spring. Times are seconds, from 0 on.
class PIROUETTE_EXPORT SpringFlight
{
public:
    /// No value, goal or velocity is further from 0, so that no path overflows.
    static constexpr double maxValue = 1e15;

    struct State {
        Numbers value{0};
        /// Per second. That of a colour is premultiplied, as its path is, so that a transparent end lends no tint.
        Numbers velocity{0};
    };

    SpringFlight() = default;
    SpringFlight(const Spring &spring, const State &start, const Numbers &goal, Mixing mixing);

    /// Exactly the start at 0.
    State at(double seconds) const;
    /// The size of the move. A push counts too: about as far as it would carry.
    double reach() const;
    /// The latest of its numbers' `SpringPath::settleTime`.
    double settleTime(double epsilon, double grain = 0) const;

    /// How close to its goal a move of that size has settled, unless something else is asked for.
    static double usualEpsilon(double reach);

private:
    bool isColour() const { return m_mixing == Mixing::Srgb || m_mixing == Mixing::Oklab; }
    Numbers weighted(const Numbers &value) const;
    Numbers offset() const { return weighted(m_start.value) - weighted(m_goal); }

    Spring m_spring;
    SpringPath m_path;
    State m_start;
    Numbers m_goal{0};
    Mixing m_mixing = Mixing::Linear;
};

} // namespace pirouette
