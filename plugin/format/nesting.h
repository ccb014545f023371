#pragma once

#include "format/scene.h"

/// Timelines that play other timelines.
namespace pirouette::format {

/// Gives each nested clip its `duration`. Returns why the timelines cannot be played, or nothing: one plays itself, or
/// they are past a limit. A clip whose timeline is not there has no length. What does not change stays shared.
PIROUETTE_EXPORT QString measureNesting(QList<Timeline> &timelines);

/// That timeline, followed by all that it plays, however deep.
PIROUETTE_EXPORT QList<Timeline> withNested(const QList<Timeline> &timelines, const QString &id);

} // namespace pirouette::format
