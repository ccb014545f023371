#pragma once

#include "core/curves/easing.h"
#include "core/span_index.h"
#include "core/timing.h"

#include <vector>

namespace pirouette {

/// What blending needs to know of a clip.
struct ClipSpan {
    /// The caller's number for the clip.
    int id = 0;
    Nanos start = 0;
    Nanos duration = 0;
    Nanos easeIn = 0;
    Nanos easeOut = 0;
    Easing blendCurve;
    bool hold = true;
    bool holdBefore = false;

    Nanos end() const { return start + duration; }
};

/// The clips that tween one channel of a track, lying on one another in order of their start (on a tie, the shorter
/// below). docs/timelines.md states the rules. Finding what shows costs O(log n) for each clip that does.
class PIROUETTE_EXPORT ClipStack
{
public:
    static constexpr int none = SpanIndex::none;

    explicit ClipStack(std::vector<ClipSpan> clips);

    /// Levels count from the bottom. `easeIn` and `easeOut` are the ones that take effect.
    const ClipSpan &at(int level) const { return m_clips[static_cast<std::size_t>(level)]; }

    /// The highest level that is present at `time`, or `none`.
    int topAt(Nanos time) const { return below(m_present.begunAt(time), time); }
    /// The highest level under `level` that is present at `time`, or `none`.
    int below(int level, Nanos time) const { return m_present.lastReaching(level, time); }
    /// The level whose first pose lies under all that are present at `time`, or `none` if the rest pose does.
    int waitingAt(Nanos time) const;
    /// How much of a present clip is mixed over what lies below it.
    double presence(int level, Nanos time) const;
    /// The stretch around `time` in which no clip starts, ends or fades. It is empty where one does.
    SpanIndex::Span steadyAround(Nanos time) const;

private:
    std::vector<ClipSpan> m_clips;
    SpanIndex m_present;
    /// Where clips and their fades begin and end, in order.
    std::vector<Nanos> m_edges;
};

} // namespace pirouette
