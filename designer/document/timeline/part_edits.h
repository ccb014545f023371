#pragma once

#include "document/timeline/timeline_queries.h"

#include <algorithm>

/// Edits of any mix of clips, keys and markers. Each copies only the tracks that it changes.
namespace pirouette::designer {

/// Calls `edit` on each of these clips (`&Track::clips`) or keys (`&Track::keys`).
template <typename Part, typename Edit>
void editParts(format::Timeline &timeline, QList<Part> format::Track::*list, const PartIds &ids, Edit edit)
{
    for (qsizetype track = 0; track < timeline.tracks.size(); ++track) {
        for (qsizetype part = 0; part < (timeline.tracks.at(track).*list).size(); ++part) {
            if (ids.contains((timeline.tracks.at(track).*list).at(part).id))
                edit((timeline.tracks[track].*list)[part], timeline.tracks.at(track));
        }
    }
}

template <typename Edit>
void editMarkers(format::Timeline &timeline, const PartIds &ids, Edit edit)
{
    for (qsizetype index = 0; index < timeline.markers.size(); ++index) {
        if (ids.contains(timeline.markers.at(index).id))
            edit(timeline.markers[index]);
    }
}

/// Moves the parts together, and no further than to 0. A key that comes to rest on another replaces it.
void moveParts(format::Timeline &timeline, const PartIds &ids, double delta);

/// A property track goes with its last key.
void removeParts(format::Timeline &timeline, const PartIds &ids);

/// A timeline of just these parts, moved so that the first is at 0.
format::Timeline copyParts(const format::Timeline &timeline, const PartIds &ids);

/// Adds a copy of everything in `parts`, `time` later, to the tracks with the same item and property. Returns the
/// new ids.
PartIds pasteParts(format::Timeline &timeline, const format::Timeline &parts, double time);

/// Copied parts, made fit for a scene with these `items`: without the tracks and places that it cannot have. The parts
/// of a single item go to each of the `targets` instead, if there are any, with keys on x and y moved by the way
/// between the two rest poses.
format::Timeline retargetParts(const format::Timeline &parts, const QList<format::Item> &items,
                               const QStringList &targets);

/// The index of the item's track for this property (for its clips, if that is empty), which is added if need be.
qsizetype ensureTrack(format::Timeline &timeline, const QString &item, const QString &property);

/// Gives the property this value at `time`, and returns the key's id. A property's first key also puts one at 0
/// with `restValue`, if that is valid.
QString setKey(format::Timeline &timeline, const QString &item, const QString &property, double time,
               const QVariant &value, const QVariant &restValue);

/// Returns its id.
QString addMarker(format::Timeline &timeline, double time);

/// `name`, or the first of "name2", "name3"... that is not taken.
QString unusedName(const QString &name, const QStringList &taken);

} // namespace pirouette::designer
