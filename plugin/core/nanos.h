#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pirouette {

/// A time or a span in nanoseconds. Integers add up without drift, however long a kiosk runs.
using Nanos = std::int64_t;

constexpr Nanos nanosPerMs = 1'000'000;

/// Later than anything that happens (73 years). Three of them can be added without overflow.
constexpr Nanos never = Nanos{1} << 61;

/// A speed rounds times to whole nanoseconds. Times that are this close count as the same.
constexpr Nanos roundingSlack = 1000;

/// The longest time that a user may give, in milliseconds (about 31 years).
constexpr double maxMs = 1e12;

/// Rounds to the nearest nanosecond, and saturates at ±never.
inline Nanos roundNanos(double nanos)
{
    return std::llround(std::clamp(nanos, -static_cast<double>(never), static_cast<double>(never)));
}

inline Nanos fromMs(double ms)
{
    return roundNanos(ms * nanosPerMs);
}

/// `never` becomes infinity.
inline double toMs(Nanos time)
{
    return time >= never ? HUGE_VAL : static_cast<double>(time) / nanosPerMs;
}

} // namespace pirouette
