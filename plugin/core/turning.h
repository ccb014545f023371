#pragma once

#include <cmath>
#include <cstdint>

namespace pirouette {

/// Which way an angle takes to its goal. The values are those of Qt's RotationAnimation.
enum class Turning : std::uint8_t { Numerical, Shortest, Clockwise, CounterClockwise };

/// `from`, moved by whole turns so that the straight way to `to` turns as asked. The goal stays exact.
inline double turnedStart(double from, double to, Turning turning)
{
    const double way = to - from;
    double turns = 0;
    if (turning == Turning::Shortest && std::abs(way) > 180)
        turns = std::copysign(std::ceil((std::abs(way) - 180) / 360), way);
    else if (turning == Turning::Clockwise && way < 0)
        turns = std::floor(way / 360);
    else if (turning == Turning::CounterClockwise && way > 0)
        turns = std::ceil(way / 360);
    return from + 360 * turns;
}

} // namespace pirouette
