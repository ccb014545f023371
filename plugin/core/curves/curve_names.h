#pragma once

#include "core/curves/easing.h"

#include <span>
#include <string>
#include <string_view>

namespace pirouette::curves {

struct NamedCurve {
    /// As the manual spells it.
    std::string name;
    Easing easing;
};

/// Every curve that is only a name: Qt's, then the presets, then CSS's keywords.
PIROUETTE_EXPORT std::span<const NamedCurve> namedCurves();
/// Qt's 41, each at the index that is its value in QEasingCurve::Type.
PIROUETTE_EXPORT std::span<const NamedCurve> qtCurves();
/// The 12 types in the order of Curve.Type, each followed by its reverse.
PIROUETTE_EXPORT std::span<const NamedCurve> presetCurves();

/// A name as it is compared: in lower case, without spaces, `-` and `_`.
PIROUETTE_EXPORT std::string foldName(std::string_view name);

/// Takes a folded name, which may begin with `ease`, `easing.` or `curve.`. Null if there is none.
const NamedCurve *findCurve(std::string_view folded);

/// The curve's name, or the one of `functions`, that takes the fewest edits to reach from a folded name.
std::string nearestName(std::string_view folded, std::span<const std::string_view> functions);

} // namespace pirouette::curves
