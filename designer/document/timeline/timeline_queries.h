#pragma once

#include "format/scene.h"
#include "format/timeline_parts.h"

#include <QSet>

#include <optional>

/// Questions about a timeline. A "part" is a clip of any kind, a key or a marker.
namespace pirouette::designer {

using PartIds = QSet<QString>;

struct TimeSpan {
    double start = 0;
    double end = 0;

    bool operator==(const TimeSpan &) const = default;
};

/// Whether two times are the same but for rounding.
bool sameTime(double a, double b);

/// The time of the frame nearest to `time`, to a thousandth of a millisecond so that files stay readable.
double nearestFrame(double time, int frameRate);

/// `time` without the error that sums collect: a frame's time if it is all but that.
double tidyTime(double time, int frameRate);

/// From the first of these parts to the last; nothing if the timeline has none of them.
std::optional<TimeSpan> spanOfParts(const format::Timeline &timeline, const PartIds &ids);

/// Where the parts other than `except` begin and end: in order, each time once.
QList<double> partTimes(const format::Timeline &timeline, const PartIds &except = {});

/// Whether it says where its target is. The others add to that, or have no target.
bool isMainTrack(const format::Track &track);

/// The index of the main track that keys this property of the item, or of the item's clips if `property` is empty; or
/// -1.
qsizetype findTrack(const format::Timeline &timeline, const QString &item, const QString &property);

bool canKey(const format::Item &item, const QString &property);

const format::Key *keyAt(const format::Track &track, double time);

/// Whether such a value is not mixed with the one before it, as a text is not.
bool switchesAtKey(const QVariant &value);
/// What a track whose values jump shows at `time`. Invalid where it leaves the rest value.
QVariant heldValue(const format::Track &track, double time);

/// The track's clips in the order that they lie on one another: by start, the shorter first.
QList<const format::Clip *> clipsInOrder(const format::Track &track);

/// The last clip that starts before `time`, or null.
const format::Clip *clipBefore(const format::Track &track, double time);

/// Those of `ids` that the timeline has.
PartIds existingParts(const format::Timeline &timeline, const PartIds &ids);

/// Whether it has any of these parts.
bool holdsAny(const format::Track &track, const PartIds &ids);

} // namespace pirouette::designer
