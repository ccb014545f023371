#include "core/trail.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <complex>

namespace pirouette {
namespace {

using Point = Trail::Point;

/// `point`, stretched and turned as it takes to make `before` into `after`.
Point carried(const Point &point, const Point &before, const Point &after)
{
    const auto complex = [](const Point &p) { return std::complex(p.x, p.y); };
    const std::complex<double> result = complex(point) * complex(after) / complex(before);
    return {result.real(), result.imag()};
}

double degreesOf(const Point &heading)
{
    return glm::degrees(std::atan2(heading.y, heading.x));
}

} // namespace

void Trail::add(const Point &point, bool joins)
{
    if (!std::isfinite(point.x) || !std::isfinite(point.y))
        return;
    const double step = joins && !m_stations.empty() ? glm::distance(m_stations.back().point, point) : 0;
    m_stations.push_back({point, length() + step});
}

std::size_t Trail::pieceAt(double distance) const
{
    const auto found = distance < length()
                           ? std::ranges::upper_bound(m_stations, std::max(0.0, distance), {}, &Station::distance)
                           : std::ranges::lower_bound(m_stations, length(), {}, &Station::distance);
    return static_cast<std::size_t>(found - m_stations.begin());
}

Point Trail::at(double share) const
{
    if (length() == 0)
        return m_stations.empty() ? Point(0) : m_stations.back().point;
    const double distance = share * length();
    const std::size_t piece = pieceAt(distance);
    const Station &begin = m_stations[piece - 1];
    const Station &end = m_stations[piece];
    return glm::mix(begin.point, end.point, (distance - begin.distance) / (end.distance - begin.distance));
}

Point Trail::headingAt(double share) const
{
    if (length() == 0)
        return {1, 0};
    const double distance = std::clamp(share, 0.0, 1.0) * length();
    const std::size_t piece = pieceAt(distance);
    return m_stations[piece].point - m_stations[piece - 1].point;
}

double Trail::angleAt(double share) const
{
    return degreesOf(headingAt(share));
}

bool Trail::isClosed() const
{
    return glm::distance(at(0), at(1)) <= 1e-3 * length();
}

Point Trail::between(const Point &from, const Point &to, double share) const
{
    const Point way = at(1) - at(0);
    if (share == 1)
        return to;
    if (isClosed())
        return from + at(share) - at(0) + (to - from - way) * share;
    return from + carried(at(share) - at(0), way, to - from);
}

double Trail::angleBetween(const Point &from, const Point &to, double share) const
{
    if (length() == 0)
        return degreesOf(to - from);
    if (isClosed())
        return degreesOf(glm::normalize(headingAt(share)) * length() + to - from);
    return degreesOf(carried(headingAt(share), at(1) - at(0), to - from));
}

} // namespace pirouette
