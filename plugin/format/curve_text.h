#pragma once

#include "core/export.h"
#include "format/timeline.h"

#include <optional>

namespace pirouette::format {

/// Reads any curve that is text. Empty text is linear, and `text` is kept as written. A recent text is not read again.
/// On a fault it gives nothing, and sets `error` (if not null) to a sentence with the text, the place and the cause.
PIROUETTE_EXPORT std::optional<CurveText> readCurve(const QString &text, QString *error);

} // namespace pirouette::format
