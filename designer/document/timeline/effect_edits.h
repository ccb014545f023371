#pragma once

#include "document/timeline/timeline_queries.h"

/// Adds what happens in a timeline beside moves and keys: shakes, sounds and other timelines. Each returns the new id.
namespace pirouette::designer {

enum class Jolt { Shake, Punch };

/// It goes on an additive track of the item.
QString addJolt(format::Timeline &timeline, const QString &item, double start, Jolt jolt);

QString addSound(format::Timeline &timeline, const QString &path, double start, double duration);

/// If `inner` moves just one reference, `actor` plays that, unless it is empty.
QString addNested(format::Timeline &timeline, const format::Timeline &inner, double start, const QString &actor);

} // namespace pirouette::designer
