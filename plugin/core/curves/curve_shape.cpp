#include "core/curves/curve_shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pirouette::curves {

namespace {

/// One coordinate of a cubic Bézier from 0 to 1.
struct BezierAxis {
    BezierAxis(double first, double second) : c(3 * first), b(3 * (second - first) - c), a(1 - c - b) {}

    double at(double t) const { return ((a * t + b) * t + c) * t; }
    double slope(double t) const { return (3 * a * t + 2 * b) * t + c; }

    double c, b, a;
};

/// The first point of the piece that holds x, or of the nearest piece. A point belongs to the piece it begins.
template <typename Point>
const Point *pieceAt(const std::vector<Point> &points, double x)
{
    const auto next = std::upper_bound(points.begin() + 1, points.end() - 1, x,
                                       [](double value, const Point &point) { return value < point.x; });
    return &*(next - 1);
}

} // namespace

double Hump::operator()(double x) const
{
    return (1 - std::cos(2 * std::numbers::pi * x)) / 2;
}

double Bezier::operator()(double x) const
{
    if (x <= 0 || x >= 1)
        return x;
    // Newton's method, which falls back to halving where the curve stands upright.
    const BezierAxis across(x1, x2);
    double low = 0;
    double high = 1;
    double t = x;
    for (int round = 0; round < 64; ++round) {
        const double error = across.at(t) - x;
        if (std::abs(error) <= 1e-15 * x)
            break;
        (error < 0 ? low : high) = t;
        const double next = t - error / across.slope(t);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return BezierAxis(y1, y2).at(t);
}

double Steps::operator()(double x) const
{
    const double jumps = count - 1 + (jumpsAtStart ? 1 : 0) + (jumpsAtEnd ? 1 : 0);
    return std::min(std::floor(x * count) + (jumpsAtStart ? 1 : 0), jumps) / jumps;
}

double Polyline::operator()(double x) const
{
    const Point *piece = pieceAt(points, x);
    const Point &from = piece[0];
    const Point &to = piece[1];
    if (from.x == to.x || from.y == to.y)
        return to.y;
    return std::lerp(from.y, to.y, std::clamp((x - from.x) / (to.x - from.x), -1e100, 1e100));
}

double Keys::operator()(double x) const
{
    const Key *piece = pieceAt(keys, x);
    const Key &from = piece[0];
    const Key &to = piece[1];
    const double width = to.x - from.x;
    const double t = std::clamp((x - from.x) / width, 0.0, 1.0);
    const double rest = 1 - t;
    return std::lerp(from.y, to.y, t * t * (3 - 2 * t)) + width * t * rest * (from.outSlope * rest - to.inSlope * t);
}

SpringStep::SpringStep(const Spring &spring)
    : m_spring(spring),
      m_path(spring, {.offset = -1}),
      m_seconds(m_path.settleTime(1e-3)),
      m_lastOffset(m_path.at(m_seconds).offset)
{
}

double SpringStep::operator()(double x) const
{
    return 1 + (m_path.at(x * m_seconds).offset - x * m_lastOffset);
}

Wobble::Wobble(int swings, bool punch) : m_swings(swings), m_punch(punch)
{
    // The first peak is the only one in the first half of a swing.
    double low = 0;
    double high = 0.5 / swings;
    for (int round = 0; round < 48; ++round) {
        const double third = (high - low) / 3;
        if ((*this)(low + third) < (*this)(high - third))
            low += third;
        else
            high -= third;
    }
    m_scale = 1 / (*this)(low);
}

double Wobble::operator()(double x) const
{
    if (x >= 1)
        return 0;
    const double rest = 1 - x;
    return m_scale * (m_punch ? rest * rest * rest * rest : rest) * std::sin(2 * std::numbers::pi * m_swings * x);
}

double Shape::operator()(double x) const
{
    const double y = std::visit([x](const auto &curve) { return curve(x); }, form);
    return std::clamp(reversed ? 1 - y : y, -maxValue, maxValue);
}

} // namespace pirouette::curves
