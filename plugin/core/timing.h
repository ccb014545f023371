#pragma once

#include "core/export.h"
#include "core/nanos.h"

namespace pirouette {

/// How a playable's time divides into a delay, loops and the gaps between them. "Time" runs over all of that, from 0
/// to `total()`; "local" time runs over one loop's content, from 0 to `length`.
struct PIROUETTE_EXPORT Timing {
    static constexpr int endless = -1;
    /// The local time of the delay: earlier than any content, even content of no length.
    static constexpr Nanos before = -1;

    struct Location {
        std::int64_t loop = 0;
        Nanos local = before;
    };

    Nanos delay = 0;
    /// `never` if it holds something endless.
    Nanos length = 0;
    Nanos loopDelay = 0;
    int loops = 1;
    bool pingPong = false;
    /// Of an endless run that goes backwards: loops then count below 0, and there is no delay.
    bool wraps = false;

    bool operator==(const Timing &) const = default;

    Nanos period() const { return length + loopDelay; }
    /// `never` if endless.
    Nanos total() const;
    bool isEndless() const { return total() >= never; }
    /// Where a backward run begins: the end, or the end of the first loop if endless.
    Nanos backwardStart() const { return isEndless() ? loopEnd(0) : total(); }

    Nanos loopStart(std::int64_t loop) const { return delay + loop * period(); }
    Nanos loopEnd(std::int64_t loop) const { return std::min(never, loopStart(loop) + length); }
    bool isMirrored(std::int64_t loop) const { return pingPong && loop % 2 != 0; }

    /// An exact boundary, and the gap after it, belong to the earlier loop.
    Location locate(Nanos time) const;
    /// Clamped to that loop.
    Nanos localIn(std::int64_t loop, Nanos time) const;
    Nanos timeOf(std::int64_t loop, Nanos local) const;
    /// `local` as a share of a loop.
    double progressAt(Nanos local) const;
    /// The time of that progress in the loop that `time` lies in.
    Nanos timeOfProgress(Nanos time, double progress) const;
};

/// How far `elapsed` is through `duration`, in 0..1. What has no duration is complete from its start.
inline double shareOf(Nanos elapsed, Nanos duration)
{
    if (elapsed >= duration)
        return 1;
    return elapsed <= 0 ? 0 : static_cast<double>(elapsed) / static_cast<double>(duration);
}

} // namespace pirouette
