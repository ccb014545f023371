#pragma once

#include "document/timeline/timeline_queries.h"

#include <QPointF>

namespace pirouette::designer {

enum class ClipEdge { Start, End };

/// How long a new clip is, in milliseconds.
constexpr double newClipDuration = 400;

/// Adds a clip that takes the item, from wherever its earlier clips leave it, to the `place` item (to its rest pose,
/// if that is empty) plus `offset`. With `takesPose` it also takes the place's rotation and scale. Returns its id.
QString addClipTo(format::Timeline &timeline, const QString &item, double start, const QString &place, QPointF offset,
                  bool takesPose);

/// Adds the clip that is most likely wanted: back to the rest pose after another clip, else a slide in from the left
/// that waits there until it begins.
QString addClip(format::Timeline &timeline, const QString &item, double start);

/// Moves one edge of each of these clips, leaving the other. A clip stays at least a frame long.
void trimClips(format::Timeline &timeline, const PartIds &ids, ClipEdge edge, double delta);

/// Cuts those of the moves and sounds that `time` lies inside, and returns the ids of their second halves. Both halves
/// keep the places, and share out the curve: the motion stays the same, also for other references. A second half whose
/// position, rotation and scale begin from different places is a clip for each.
PartIds splitClips(format::Timeline &timeline, const PartIds &ids, double time);

/// Each puts a clip's edges there. A sound stays where it is in time, and a nested timeline changes its speed.
void setSpan(format::Clip &clip, TimeSpan span, int frameRate);
void setSpan(format::SoundClip &clip, TimeSpan span, int frameRate);
void setSpan(format::NestedClip &clip, TimeSpan span, int frameRate);

/// Clips that together move as `clip` does, whatever comes before them: one for each place that it begins from.
QList<format::Clip> withFixedBeginnings(const format::Clip &clip, const format::Track &track);

} // namespace pirouette::designer
