#pragma once

#include "format/kinds/item_kinds.h"
#include "format/scene.h"

/// The properties of items, and of the tracks that drive them, as their kinds describe them.
namespace pirouette::format {

/// With a field for each value of the item's own. It lasts as long as the program.
PIROUETTE_EXPORT const ItemKind &kindOf(const Item &item);

/// A file may leave out the "properties." or "variables." before a value of the item's own. This puts it in.
QString fullPropertyName(const ItemKind &kind, const QString &property);

/// The values of the item's own, by their short names.
PIROUETTE_EXPORT QVariantMap ownValuesOf(const Item &item);

/// The item's own value, else its kind's default. Invalid if the kind has no such property.
PIROUETTE_EXPORT QVariant propertyValue(const Item &item, const QString &name);

/// Stores an accepted value, or removes it if it is the default. False, with nothing changed, for any other.
PIROUETTE_EXPORT bool setPropertyValue(Item &item, const QString &name, const QVariant &value);

/// The kind of the item with that id, or null.
using KindLookup = std::function<const ItemKind *(const QString &id)>;
PIROUETTE_EXPORT KindLookup kindLookup(const QList<Item> &items);

/// The field that a track's keys are values of: its stand-in's own. A track without a stand-in may be given any item,
/// so for it this is the first keyable field of that name in any kind, which may not suit its keys. Only the fields of
/// version 1 count there, so that a new kind changes no stored scene. Null if there is none.
PIROUETTE_EXPORT const Field *keyedField(const Track &track, const KindLookup &kinds);

} // namespace pirouette::format
