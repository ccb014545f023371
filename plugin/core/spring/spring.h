#pragma once

#include "core/export.h"

#include <utility>

namespace pirouette {

/// A mass on a damped spring. Stiffness and mass are above 0; damping is 0 or more.
struct Spring {
    /// Within these, no step of the solution overflows.
    static constexpr double smallest = 1e-6;
    static constexpr double largest = 1e9;

    double stiffness = 300;
    double damping = 30;
    double mass = 1;

    bool operator==(const Spring &) const = default;
};

struct SpringState {
    /// The distance from the rest position.
    double offset = 0;
    /// Per second.
    double velocity = 0;
};

/// The motion of a spring that is let go at time 0, in closed form. Times are seconds, from 0 on.
class PIROUETTE_EXPORT SpringPath
{
public:
    SpringPath() = default;
    SpringPath(const Spring &spring, SpringState start);

    SpringState at(double seconds) const;
    /// The paths of the same spring from an offset of 1, and from a velocity of 1. Every other is a sum of the two.
    std::pair<SpringState, SpringState> unitsAt(double seconds) const;

    /// The first time from which the offset stays within `epsilon`, which is above 0. Infinity if there is none.
    /// With a `grain`, it is only sure to round up to the right multiple of that, and is found sooner.
    double settleTime(double epsilon, double grain = 0) const;

private:
    /// When the velocity is first 0 after the start. Infinity if it never is.
    double firstTurn() const;

    SpringState m_start;
    /// The equation is y'' + 2 m_decay y' + m_pull y = 0.
    double m_decay = 1;
    double m_pull = 1;
    /// sqrt|m_pull - m_decay²|: the angular frequency if it swings, else half the distance between the two rates.
    double m_root = 0;
    bool m_swings = false;
};

} // namespace pirouette
