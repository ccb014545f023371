#pragma once

#include "controls/keying.h"
#include "document/timeline/part_edits.h"
#include "editor/editor.h"

/// Items' properties as the user sees and sets them: at rest, or in Animate mode at the playhead, through keys.
namespace pirouette::designer {

/// For each item's id, values by property name.
using ItemValues = QList<std::pair<QString, QVariantMap>>;

/// Invalid if the item has no such property.
QVariant shownValue(const Editor &editor, const format::Item &item, const QString &property);

/// The values that make one frame the other. Only what differs, since in Animate mode each becomes a key.
QVariantMap frameChanges(const QRectF &frame, const QRectF &wanted);

/// One undo step that sets keys, or else changes the rest pose: an item that it moves takes its motion along. Values
/// that an item cannot have are left out. A call that merges replaces the one before it.
void setItemValues(Editor &editor, const QString &label, const ItemValues &values, const QString &mergeKey = {});

/// Whether the current timeline keys the property, and whether at the playhead.
Keying::State keyingOf(const Editor &editor, const ItemProperty &property);

/// Keys the values that the stage shows, where they can be keyed, and returns the keys' ids.
PartIds keyShownValues(Editor &editor, const QList<ItemProperty> &properties);

/// Keys what the stage shows; or, if the last of the items has a key at the playhead, removes their keys there.
void toggleKeys(Editor &editor, const QStringList &itemIds, const QString &property);

} // namespace pirouette::designer
