#pragma once

#include "core/curves/easing.h"

namespace pirouette::curves {

/// Points from x = 0 to x = 1 whose straight joins stay within about `tolerance` of the curve. A jump comes out
/// nearly upright. For a curve that never calms down, it gives up at a few tens of thousands of points.
PIROUETTE_EXPORT Polyline trace(const Easing &easing, double tolerance);

} // namespace pirouette::curves
