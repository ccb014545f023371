#pragma once

#include "format/timeline.h"

#include <QUrl>

namespace pirouette::format {

/// One timeline of a scene file (the first, if `name` is empty), followed by those that it plays, to be played without
/// the scene. An item that they use without a key gets the item's name as its key. Empty, with the reason in `error`,
/// if it cannot be had.
QList<Timeline> loadTimeline(const QUrl &url, const QString &name, QString *error);

} // namespace pirouette::format
