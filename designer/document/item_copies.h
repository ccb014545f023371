#pragma once

#include "document/item_edits.h"

#include <QStringList>

/// Copies of items, with what they hold, and with their tracks, triggers and machines. Each returns the outermost
/// copies' ids.
namespace pirouette::designer {

/// Adds the items `ids` of the scene `from`, in front of everything, each where it stood on that stage. Their tracks go
/// to the timeline of the same id or name, which is made if there is none. An item that was cut from `scene` keeps its
/// id, and is again the place and the stand-in that it was.
QStringList pasteItems(format::Scene &scene, const format::Scene &from, const QStringList &ids);

/// Puts a copy of each item just in front of it, and that far aside.
QStringList duplicateItems(format::Scene &scene, const QStringList &ids, QPointF offset = copyOffset);

} // namespace pirouette::designer
