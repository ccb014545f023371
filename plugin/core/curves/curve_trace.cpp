#include "core/curves/curve_trace.h"

namespace pirouette::curves {

namespace {

struct Tracer {
    /// Adds points up to `to`, closer together where the curve bends.
    void reach(Polyline::Point to, int halvings)
    {
        const Polyline::Point from = line.points.back();
        // Off the middle, where a steady swing or a symmetrical bend would pass for a straight line.
        const auto strays = [&](double share) {
            return std::abs(easing(std::lerp(from.x, to.x, share)) - std::lerp(from.y, to.y, share)) > tolerance;
        };
        if (halvings > 0 && line.points.size() < 30'000 && (strays(0.29) || strays(0.62))) {
            const double x = (from.x + to.x) / 2;
            reach({x, easing(x)}, halvings - 1);
            reach(to, halvings - 1);
        } else {
            line.points.push_back(to);
        }
    }

    /// A copy, as user code may destroy the caller's.
    Easing easing;
    double tolerance;
    Polyline line;
};

/// Where a narrow feature may hide: an even spread, and the curve's own points.
std::vector<double> placesToTrace(const Shape *shape)
{
    constexpr int spread = 128;
    std::vector<double> places;
    for (int place = 1; place <= spread; ++place)
        places.push_back(static_cast<double>(place) / spread);
    const auto add = [&](const auto &points) {
        for (const auto &point : points) {
            if (point.x > 0 && point.x < 1)
                places.push_back(point.x);
        }
    };
    if (const auto *line = shape ? std::get_if<Polyline>(&shape->form) : nullptr)
        add(line->points);
    if (const auto *keys = shape ? std::get_if<Keys>(&shape->form) : nullptr)
        add(keys->keys);
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

} // namespace

Polyline trace(const Easing &easing, double tolerance)
{
    Tracer tracer{easing, tolerance, {}};
    tracer.line.points.push_back({0, tracer.easing(0)});
    for (const double x : placesToTrace(tracer.easing.shape()))
        tracer.reach({x, tracer.easing(x)}, 16);
    return std::move(tracer.line);
}

} // namespace pirouette::curves
