#pragma once

#include "core/export.h"
#include "core/nanos.h"

namespace pirouette {

/// Gives each displayed frame its time. The animation driver's deltas are even, but drift from the wall clock by
/// several percent; the step clock is true, but jitters. Frame time takes the deltas, and is steered toward the clock.
class PIROUETTE_EXPORT FrameSteering
{
public:
    /// The time of a frame that comes `delta` after the last by the driver, when the step clock reads `clock`.
    /// It is never earlier than the last frame or than `lastStep`.
    Nanos next(Nanos delta, Nanos clock, Nanos lastStep);

private:
    Nanos m_time = 0;
    /// Clock time per unit of driver time, as learnt so far.
    double m_rate = 1;
};

} // namespace pirouette
