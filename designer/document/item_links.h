#pragma once

#include "format/scene.h"

#include <QSet>

/// What an edit of items does to the timelines and triggers that name them.
namespace pirouette::designer {

/// For items that have been removed: removes their tracks and triggers. A track that an application gives its
/// target keeps its key, and a place that is gone becomes the rest pose.
void forgetItems(format::Scene &scene, const QSet<QString> &ids);

/// For an item that has changed parents, or a copy that stands elsewhere: moves its keys and its clips' fixed places as
/// its rest pose moved.
void carryMotion(format::Scene &scene, const format::Item &before, const format::Item &after);

} // namespace pirouette::designer
