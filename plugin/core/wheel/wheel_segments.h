#pragma once

#include "core/export.h"

#include <cstdint>
#include <vector>

namespace pirouette {

struct SegmentWeights {
    double size = 1;
    double odds = 1;
};

/// The arcs and chances of a wheel's entries. A position is an angle on the face, clockwise from where segment 0
/// begins. A boundary belongs to the segment that begins there.
class PIROUETTE_EXPORT WheelSegments
{
public:
    WheelSegments() = default;
    /// Sizes are above 0, odds are 0 or more, and their sums are finite.
    explicit WheelSegments(const std::vector<SegmentWeights> &weights);

    int count() const { return static_cast<int>(m_odds.size()); }
    /// `index` may be `count()`, which begins at 360.
    double start(int index) const { return m_starts[index]; }
    double span(int index) const { return m_starts[index + 1] - m_starts[index]; }
    double centre(int index) const { return start(index) + span(index) / 2; }
    /// From 0 to 1. All are 0 where no entry has any odds.
    double chance(int index) const { return canDraw() ? m_odds[index] / m_oddsUpTo.back() : 0; }
    const std::vector<double> &odds() const { return m_odds; }

    /// -1 without segments.
    int indexAt(double position) const;
    /// Numbers the segments on through every turn, so that two ordinals differ by the boundaries between them.
    /// These three need at least one segment.
    std::int64_t ordinalAt(double position) const;
    int indexOfOrdinal(std::int64_t ordinal) const;
    double startOfOrdinal(std::int64_t ordinal) const;
    /// How far a wheel turns by `sign` to bring `position` under the pointer, from the centre of the segment that is so
    /// many boundaries before it. 0 without segments or boundaries.
    double approach(double position, int sign, int boundaries) const;

    bool canDraw() const { return !m_oddsUpTo.empty() && m_oddsUpTo.back() > 0; }
    /// The winner for a uniform `unit` in [0, 1). Needs `canDraw`.
    int draw(double unit) const;
    /// A position in the middle `scatter` (0..1) of a segment, for a uniform `unit`; never on a boundary.
    double restPosition(int index, double scatter, double unit) const;

    /// A position this close below a boundary counts as on it, because 360 / 7 × k is not exact.
    static constexpr double tolerance = 1e-9;

private:
    std::vector<double> m_starts{0};
    std::vector<double> m_oddsUpTo;
    std::vector<double> m_odds;
};

} // namespace pirouette
