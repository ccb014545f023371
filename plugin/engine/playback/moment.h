#pragma once

#include "core/span_index.h"
#include "engine/playback/plan.h"

namespace pirouette {

/// Where a playable stands when the root of its tree is at some time. It follows from the plans alone.
struct Moment {
    /// A child is active from the end of its delay to its own end, both included.
    enum class Phase : std::uint8_t { Before, Active, After };

    /// The root is always active. Each of its loops is the same, so `age` counts in its local time.
    static Moment ofRoot(const Timing &timing, Nanos time);
    static Moment atLocal(Nanos local) { return ofRoot({.length = never}, local); }
    Moment ofChild(const Plan::Child &child) const;
    /// Shortens `back` and `ahead` to where `value`, which moves at `pace`, leaves `range`.
    void keepWithin(Nanos value, SpanIndex::Span range, double pace);
    bool isReached() const { return age < HUGE_VAL; }

    Phase phase = Phase::Active;
    Nanos time = 0;
    std::int64_t loop = 0;
    Nanos local = Timing::before;
    /// How fast `local` moves with the root's time, and for how much of that, either way, the phase and the rate hold.
    double rate = 0;
    double back = HUGE_VAL;
    double ahead = HUGE_VAL;
    /// For how long it has been before or after. Infinite if time has yet to come to it.
    double age = 0;

private:
    void locate(const Timing &timing, double pace);

    /// For the ages of its children: its rate as if it were not held, for how long it has been held, and the time
    /// from the last loop's edge up to then.
    double m_scale = 1;
    double m_heldFor = 0;
    double m_sinceEdge = HUGE_VAL;
};

} // namespace pirouette
