#pragma once

#include "core/trail.h"

#include <QPainterPath>

#include <memory>
#include <optional>

namespace pirouette::format {

/// The shape of SVG path text. Nothing, with the cause in `error`, if `plainPathText` refuses the text.
PIROUETTE_EXPORT std::optional<QPainterPath> shapeOfPath(const QString &text, QString *error);

PIROUETTE_EXPORT std::shared_ptr<const Trail> trailOf(const QPainterPath &shape);
/// Null for text that is empty or no path.
PIROUETTE_EXPORT std::shared_ptr<const Trail> trailOf(const QString &text);

} // namespace pirouette::format
