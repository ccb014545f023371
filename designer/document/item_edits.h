#pragma once

#include "format/item_values.h"

#include <QPointF>
#include <QSet>
#include <QStringList>

/// Edits of a scene's items. Each keeps the scene fit to be saved, and ignores ids that it does not have.
namespace pirouette::designer {

/// A scene with no items and one timeline.
format::Scene emptyScene();

/// The index after the last item that the one at `index` holds.
qsizetype subtreeEnd(const QList<format::Item> &items, qsizetype index);

/// Those of `ids` that are not inside another of them, back to front.
QStringList outermost(const format::Scene &scene, const QStringList &ids);

/// A copy that hid its original exactly would look like nothing had happened.
constexpr QPointF copyOffset(20, 20);
/// How far `item` must move so that it hides no item of `scene` exactly.
QPointF roomAside(const format::Item &item, const format::Scene &scene);
void shiftItem(format::Item &item, QPointF by);

/// An item with a fresh id, a free name, and something to show.
format::Item newItem(const format::Scene &scene, const format::ItemKind &kind);

/// Adds `item` in front of everything, with its centre at `centre` or, if another item's is there, a little aside.
void addItem(format::Scene &scene, format::Item item, QPointF centre);

/// Removes the items and what they hold, with the tracks, triggers and machines that need them.
void removeItems(format::Scene &scene, const QStringList &ids);

/// Moves items into the group `parent` (empty: the scene), just behind its child `above` (empty: in front of all).
/// They stay where they are on the stage, and so does their motion.
void moveItems(format::Scene &scene, const QStringList &ids, const QString &parent, const QString &above);

enum class Restack { ToFront, Forward, Backward, ToBack };
/// Moves items among their siblings.
void restackItems(format::Scene &scene, const QStringList &ids, Restack how);

/// Wraps the items in a new group where the frontmost of them was. Returns its id, or empty if there are none.
QString groupItems(format::Scene &scene, const QStringList &ids);

/// Dissolves those of `ids` that are groups, and returns what they held.
QStringList ungroupItems(format::Scene &scene, const QStringList &ids);

} // namespace pirouette::designer
