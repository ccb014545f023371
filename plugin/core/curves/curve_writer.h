#pragma once

#include "core/curves/curve_shape.h"

#include <string>

namespace pirouette::curves {

/// The shortest usual text for a shape: its name if it has one, else its function. Numbers keep 15 digits.
/// Only the presets have a text for their reverse; any other reversed shape is written as its forward form.
PIROUETTE_EXPORT std::string writeCurve(const Shape &shape);

} // namespace pirouette::curves
