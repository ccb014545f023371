#pragma once

#include "document/item_index.h"
#include "document/timeline/timeline_queries.h"

#include <algorithm>

/// Edits of any mix of clips, keys and markers. Each copies only the tracks that it changes.
namespace pirouette::designer {

/// Calls `edit(part, track)` on each of these parts. A marker's track is null.
template <typename Edit>
void editParts(format::Timeline &timeline, const PartIds &ids, Edit edit)
{
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (!holdsAny(timeline.tracks.at(index), ids))
            continue;
        format::forEachPart(timeline.tracks[index], [&](auto &part) {
            if (ids.contains(part.id))
                edit(part, &timeline.tracks.at(index));
        });
    }
    for (qsizetype index = 0; index < timeline.markers.size(); ++index) {
        if (ids.contains(timeline.markers.at(index).id))
            edit(timeline.markers[index], static_cast<const format::Track *>(nullptr));
    }
}

/// Lets the `arrivals` replace the keys that they lie on, and keeps the file in order of time.
void settleKeys(QList<format::Key> &keys, const PartIds &arrivals);
/// The same for each track that has one of the `moved` keys.
void settleTracks(format::Timeline &timeline, const PartIds &moved);

/// Moves the parts together, and no further than to 0. A key that comes to rest on another replaces it.
void moveParts(format::Timeline &timeline, const PartIds &ids, double delta);

/// A track goes with its last part, unless it is an item's main track of clips.
void removeParts(format::Timeline &timeline, const PartIds &ids);

/// A timeline of just these parts, moved so that the first is at 0.
format::Timeline copyParts(const format::Timeline &timeline, const PartIds &ids);

/// Adds a copy of everything in `parts`, `time` later, to the tracks with the same item and property. Returns the
/// new ids.
PartIds pasteParts(format::Timeline &timeline, const format::Timeline &parts, double time);

/// Copied parts, made fit for a scene with these `items`: without the tracks and places that it cannot have. The parts
/// of a single item go to each of the `targets` instead, if there are any, with keys on x and y moved by the way
/// between the two rest poses.
format::Timeline retargetParts(const format::Timeline &parts, const ItemIndex &items, const QStringList &targets);

/// A property of an item, or with none, the item's clips.
using ItemProperty = std::pair<QString, QString>;

/// Adds the tracks that are missing, and returns the index of each one's, as findTrack() would.
QList<qsizetype> ensureTracks(format::Timeline &timeline, const QList<ItemProperty> &wanted);

/// For any but a main track: the index of one that is like `model` and has room for its parts. It is added if need be.
qsizetype ensureTrackLike(format::Timeline &timeline, const format::Track &model);

struct WantedKey {
    QString item;
    QString property;
    QVariant value;
    /// If it is valid, a property's first key also puts one at 0 with this.
    QVariant restValue;
};

/// Gives the properties these values at `time`, and returns the keys' ids.
PartIds setKeys(format::Timeline &timeline, double time, const QList<WantedKey> &wanted);

/// By default it takes a share from 0 to 1, at an even pace.
struct Sweep {
    double from = 0;
    double to = 1;
    QString curve;
};

/// Keys that take a number from one value to another, in place of the keys in that time. An earlier key's value holds
/// until then. Returns their ids.
PartIds addSweep(format::Timeline &timeline, const ItemProperty &property, TimeSpan span, const Sweep &sweep = {});

/// Returns its id.
QString addMarker(format::Timeline &timeline, double time, const QString &name = QStringLiteral("marker"));

} // namespace pirouette::designer
