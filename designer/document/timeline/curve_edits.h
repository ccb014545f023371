#pragma once

#include "core/curves/curve_shape.h"
#include "format/timeline.h"

namespace pirouette::designer {

/// Linear if the text is no curve.
format::CurveText curveCalled(const QString &text);
format::CurveText curveOfShape(const curves::Shape &shape);

/// What the curve does between two inputs, as a curve of its own. `to` may lie before `from`.
format::CurveText stretchOfCurve(const Easing &easing, double from, double to);

/// The curve for the same motion played backwards, with its two ends swapped: 1 - f(1 - x).
format::CurveText mirroredCurve(const format::CurveText &curve);

} // namespace pirouette::designer
