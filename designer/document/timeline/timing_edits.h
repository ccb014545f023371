#pragma once

#include "document/timeline/timeline_queries.h"

/// Edits of when things happen. A "cue" is a marker or a sound. A sound never changes its speed, so it counts as the
/// moment at which it begins, unless it repeats to fill its clip.
namespace pirouette::designer {

PartIds allParts(const format::Timeline &timeline);

/// What a stretch of these parts works on: from the first to the last, without the tails of sounds.
std::optional<TimeSpan> stretchableSpan(const format::Timeline &timeline, const PartIds &ids);

/// `ids`, and the cues that belong to them: those on their keys and clip edges and on no others, and all within their
/// span if nothing else moves then.
PartIds withCues(const format::Timeline &timeline, const PartIds &ids);

/// Moves the parts and their cues evenly from one span of time to another, which stays at least a frame long.
void stretchParts(format::Timeline &timeline, const PartIds &ids, TimeSpan from, TimeSpan to);

/// Makes each group of parts begin `step` after the one before it, from where the earliest begins now. With a negative
/// step the last goes first. A cue goes along with a group if it is on that group's keys or clip edges alone.
void staggerParts(format::Timeline &timeline, const QList<PartIds> &groups, double step);

/// Moves all that comes after `time` later. A value that is keyed at `time` holds through the gap, and a motion that is
/// under way takes longer. Where nothing comes after it, a marker holds the gap open.
void insertTime(format::Timeline &timeline, double time, double length);

/// Moves all that comes after the span earlier. Clips that lie within it go, and cues move to its start. So do the
/// first and last of a track's keys in it, so that the motions before and after keep their values.
void removeTime(format::Timeline &timeline, TimeSpan span);

} // namespace pirouette::designer
