#pragma once

#include "core/export.h"

#include <QString>

#include <optional>

namespace pirouette::format {

constexpr int longestPathText = 100'000;
constexpr int mostPathSegments = 2000;
constexpr double largestPathNumber = 1e7;

/// Checks SVG path text, and writes it out with one command for each segment and a space between all numbers. Qt's
/// parser passes over mistakes in silence, and misreads the joined flags of a minified arc.
PIROUETTE_EXPORT std::optional<QString> plainPathText(const QString &text, QString *error);

} // namespace pirouette::format
