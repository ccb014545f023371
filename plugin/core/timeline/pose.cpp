#include "core/timeline/pose.h"

#include <glm/geometric.hpp>

namespace pirouette {

Numbers arcOffset(const Numbers &from, const Numbers &to, double amount, double arc, bool yIsUp)
{
    const Numbers way = to - from;
    const double across = std::hypot(way.x, way.y);
    // A way straight into the screen has no left, and arcs upwards.
    const Numbers left = across > 0 ? Numbers(way.y, -way.x, 0, 0) / across : Numbers(0, -1, 0, 0);
    return left * ((yIsUp ? -arc : arc) * glm::length(way) * 4 * amount * (1 - amount));
}

} // namespace pirouette
