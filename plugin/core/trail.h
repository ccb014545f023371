#pragma once

#include "core/export.h"

#include <glm/vec2.hpp>

#include <vector>

namespace pirouette {

/// A path as short straight pieces, measured so that it can be followed at an even speed.
class PIROUETTE_EXPORT Trail
{
public:
    using Point = glm::dvec2;

    /// Without `joins` it jumps there, which takes no length. A point that is not finite is left out.
    void add(const Point &point, bool joins);

    /// At a share of its length. Outside 0..1 it goes straight on, for curves that overshoot.
    Point at(double share) const;
    /// Its heading there, in degrees clockwise from the x axis, with y down.
    double angleAt(double share) const;

    /// The same, once it is stretched and turned so that its ends lie on `from` and `to`. A closed path keeps its size,
    /// and drifts from the one to the other.
    Point between(const Point &from, const Point &to, double share) const;
    double angleBetween(const Point &from, const Point &to, double share) const;

private:
    struct Station {
        Point point;
        /// From the start.
        double distance;
    };

    double length() const { return m_stations.empty() ? 0 : m_stations.back().distance; }
    /// The index of the station that ends the piece at a distance. The path must have a length.
    std::size_t pieceAt(double distance) const;
    Point headingAt(double share) const;
    bool isClosed() const;

    std::vector<Station> m_stations;
};

} // namespace pirouette
