#include "core/wheel/wheel_segments.h"

#include "core/wheel/spin_plan.h"

#include <algorithm>
#include <cmath>

namespace pirouette {

WheelSegments::WheelSegments(const std::vector<SegmentWeights> &weights)
{
    if (weights.empty())
        return;
    double sizes = 0;
    double odds = 0;
    for (const SegmentWeights &weight : weights) {
        m_starts.push_back(sizes += weight.size);
        m_oddsUpTo.push_back(odds += weight.odds);
        m_odds.push_back(weight.odds);
    }
    for (double &start : m_starts)
        start = start * 360 / sizes;
    m_starts.back() = 360;
}

int WheelSegments::indexAt(double position) const
{
    return count() == 0 ? -1 : indexOfOrdinal(ordinalAt(wrapDegrees(position)));
}

std::int64_t WheelSegments::ordinalAt(double position) const
{
    const double wrapped = wrapDegrees(position);
    const auto index = std::ranges::upper_bound(m_starts, wrapped + tolerance) - m_starts.begin() - 1;
    return std::llround((position - wrapped) / 360) * count() + index;
}

int WheelSegments::indexOfOrdinal(std::int64_t ordinal) const
{
    return static_cast<int>((ordinal % count() + count()) % count());
}

double WheelSegments::startOfOrdinal(std::int64_t ordinal) const
{
    const int index = indexOfOrdinal(ordinal);
    const std::int64_t turns = (ordinal - index) / count();
    return 360.0 * static_cast<double>(turns) + start(index);
}

double WheelSegments::approach(double position, int sign, int boundaries) const
{
    if (count() == 0 || boundaries == 0)
        return 0;
    // As the wheel turns clockwise, the position under the pointer falls.
    const double here = wrapDegrees(position);
    const std::int64_t first = ordinalAt(here) + std::int64_t{sign} * boundaries;
    return sign * (startOfOrdinal(first) + span(indexOfOrdinal(first)) / 2 - here);
}

int WheelSegments::draw(double unit) const
{
    const double total = m_oddsUpTo.back();
    const double mark = std::min(unit * total, std::nextafter(total, 0.0));
    return static_cast<int>(std::ranges::upper_bound(m_oddsUpTo, mark) - m_oddsUpTo.begin());
}

double WheelSegments::restPosition(int index, double scatter, double unit) const
{
    // The margin is far more than the rounding of an angle that has grown over millions of spins.
    const double reach = std::min(span(index) * scatter, std::max(0.0, span(index) - 1e-3));
    return centre(index) + (unit - 0.5) * reach;
}

} // namespace pirouette
