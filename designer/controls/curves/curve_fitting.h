#pragma once

#include "core/curves/easing.h"

#include <optional>

/// Turns any curve into one that has handles, with numbers short enough to read.
namespace pirouette::designer {

/// To three decimals, and never -0.
double tidyCurveNumber(double value);

curves::Bezier nearestBezier(const Easing &easing);
/// The curve itself if it is a Bézier, else one that can stand for it. Nothing for a bounce and the like.
std::optional<curves::Bezier> closeBezier(const Easing &easing);

/// Keys at the curve's turns, then more where it strays furthest, up to two dozen.
curves::Keys nearestKeys(const Easing &easing);

/// A key on the curve at x, with the curve's slope on either side.
curves::Keys::Key keyOnCurve(const Easing &easing, double x);

struct CurveGap {
    double x = 0;
    double size = 0;
};

/// Where two curves are furthest apart.
CurveGap widestGap(const Easing &easing, const curves::Shape &other);

} // namespace pirouette::designer
