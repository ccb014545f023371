#include "core/curves/curve_shape.h"

#include <cmath>
#include <numbers>

/// These are the classic easing equations with Qt's own corrections, so that both give the same values.
namespace pirouette::curves {

namespace {

using Family = Standard::Family;

/// What is left of an elastic swing, `t` away from its strong end (before it, if negative).
double elasticSwing(const Standard &curve, double t)
{
    const double amplitude = std::fmax(curve.amplitude, 1);
    const double phase = 2 * std::numbers::pi * t / curve.period - std::asin(1 / amplitude);
    return amplitude * std::exp2(-10 * std::abs(t)) * std::sin(phase);
}

/// A ball that lands at 4/11, then rises to a quarter, a sixteenth and a sixty-fourth of its height.
double bounceOut(double amplitude, double x)
{
    const double t = x * 11 / 4;
    if (t < 1)
        return t * t;
    const double halfWidth = t < 2 ? 0.5 : t < 2.5 ? 0.25 : 0.125;
    const double fromTop = t - (3 - 3 * halfWidth);
    return 1 - amplitude * (halfWidth * halfWidth - fromTop * fromTop);
}

double standardIn(const Standard &curve, double x)
{
    if (x <= 0 || x >= 1)
        return x;
    switch (curve.family) {
    case Family::Quad:
        return x * x;
    case Family::Cubic:
        return x * x * x;
    case Family::Quart:
        return x * x * x * x;
    case Family::Quint:
        return x * x * x * x * x;
    case Family::Sine:
        return 1 - std::cos(x * std::numbers::pi / 2);
    case Family::Expo:
        return std::exp2(10 * (x - 1)) - 0.001;
    case Family::Circ:
        return 1 - std::sqrt(1 - x * x);
    case Family::Elastic:
        return -elasticSwing(curve, x - 1);
    case Family::Back:
        return x * x * ((curve.overshoot + 1) * x - curve.overshoot);
    case Family::Bounce:
        return 1 - bounceOut(curve.amplitude, 1 - x);
    }
    return x;
}

double standardOut(const Standard &curve, double x)
{
    if (x <= 0 || x >= 1)
        return x;
    if (curve.family == Family::Expo)
        return 1.001 * (1 - std::exp2(-10 * x));
    if (curve.family == Family::Elastic)
        return 1 + elasticSwing(curve, x);
    return 1 - standardIn(curve, 1 - x);
}

double standardInOut(Standard curve, double x)
{
    if (curve.family == Family::Back)
        curve.overshoot *= 1.525;
    if (x < 0.5)
        return standardIn(curve, 2 * x) / 2;
    if (curve.family == Family::Expo && x < 1)
        return 1.0005 * (1 - std::exp2(10 - 20 * x) / 2);
    return (1 + standardOut(curve, 2 * x - 1)) / 2;
}

double standardOutIn(Standard curve, double x)
{
    // Each half is half as high, but its swings and bounces keep their size.
    curve.amplitude *= 2;
    return x < 0.5 ? standardOut(curve, 2 * x) / 2 : (1 + standardIn(curve, 2 * x - 1)) / 2;
}

} // namespace

double Standard::operator()(double x) const
{
    switch (mode) {
    case Mode::In:
        return standardIn(*this, x);
    case Mode::Out:
        return standardOut(*this, x);
    case Mode::InOut:
        return standardInOut(*this, x);
    case Mode::OutIn:
        return standardOutIn(*this, x);
    }
    return x;
}

} // namespace pirouette::curves
