#pragma once

#include "format/scene.h"

#include <QSet>

/// What an edit of items does to the timelines and triggers that name them.
namespace pirouette::designer {

/// For items that have been removed: removes their tracks and triggers. A track that an application gives its
/// target keeps its key, and a place that is gone becomes the rest pose.
void forgetItems(format::Scene &scene, const QSet<QString> &ids);

struct ItemMove {
    format::Item before;
    format::Item after;
};
/// By the id that each item has now.
using ItemMoves = QHash<QString, ItemMove>;

/// For items that were moved, have changed parents, or are copies that stand elsewhere: moves their keys and their
/// clips' fixed places as their rest poses moved.
void carryMotion(format::Scene &scene, const ItemMoves &moves);

} // namespace pirouette::designer
