#pragma once

#include "core/nanos.h"

namespace pirouette {

/// When each of several targets sets off. They fill a grid row by row, and each waits by its distance in cells from the
/// origin. The nearest does not wait.
struct Stagger {
    enum class From : std::uint8_t { First, Last, Center, Edges };

    double ms = 0;
    int count = 1;
    /// 0 is one row.
    int columns = 0;
    /// The index of the target that is the origin, in place of `from`; or -1.
    int origin = -1;
    From from = From::First;

    Nanos offsetOf(int index) const { return ms == 0 ? 0 : fromMs(std::min(maxMs, turnOf(index) * ms)); }
    Nanos longest() const;
    bool operator==(const Stagger &) const = default;

private:
    int width() const { return columns > 0 ? std::min(columns, count) : count; }
    int lastRow() const { return (count - 1) / width(); }
    double turnOf(int index) const;
};

} // namespace pirouette
