#pragma once

#include "core/curves/easing.h"

#include <optional>
#include <string>
#include <string_view>

namespace pirouette::curves {

/// The limits of a curve's text: its bytes, its keys or points, the size of a number, the swings of a shake or a
/// punch, and the depth of brackets in calc().
constexpr std::size_t maxTextLength = 1'000'000;
constexpr std::size_t maxPoints = 10'000;
constexpr double maxNumber = 1e9;
constexpr int maxSwings = 1000;
constexpr int maxNesting = 32;

struct ParseError {
    /// The character, counted from 1.
    std::size_t column = 1;
    std::string cause;
};

/// Reads UTF-8 text in any locale. Empty text is linear. On a fault it gives nothing, and sets `error` if not null.
PIROUETTE_EXPORT std::optional<Easing> parseCurve(std::string_view text, ParseError *error);

/// The beginning of a text on one line and in quotes, for a message.
std::string quotedExcerpt(std::string_view text);

} // namespace pirouette::curves
