#pragma once

#include "document/timeline/timeline_queries.h"
#include "format/scene.h"

/// A reference is a key that application code fills in, with an item as its stand-in. A timeline has no list of them:
/// they are the keys that its targets and places carry.
namespace pirouette::designer {

/// The key of each item that is a stand-in, by its id.
QHash<QString, QString> keysByStandIn(const format::Timeline &timeline);

/// The item as a target or a place: with its key, if it is a stand-in.
format::Operand operandFor(const format::Timeline &timeline, const QString &item);

/// Makes the item the stand-in of a new key, named after it, wherever the timeline uses it now or later. The item
/// gets a track, which keeps the key while nothing else uses it. Returns the key.
QString makeReference(format::Timeline &timeline, const format::Item &item);

/// Gives a stand-in to a key that has none, as when its item was deleted.
void giveStandIn(format::Timeline &timeline, const QString &key, const QString &item);

/// Renames the key, also in the triggers and clips that play this timeline. An empty `name` removes the key, and leaves
/// its stand-in as a plain item. False, with nothing changed, if the name is another key's.
bool renameReference(format::Scene &scene, qsizetype timeline, const QString &key, const QString &name);

} // namespace pirouette::designer
