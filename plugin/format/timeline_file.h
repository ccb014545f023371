#pragma once

#include "format/timeline.h"

#include <QUrl>

#include <optional>

namespace pirouette::format {

/// One timeline of a scene file (the first, if `name` is empty), to be played without the scene. An item that it uses
/// without a key gets the item's name as its key. Empty, with the reason in `error`, if it cannot be had.
std::optional<Timeline> loadTimeline(const QUrl &url, const QString &name, QString *error);

} // namespace pirouette::format
