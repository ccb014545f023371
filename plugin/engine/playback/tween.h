#pragma once

#include "engine/playback/leaf.h"

namespace pirouette {

/// What hides the jump when a running tween gets a new goal: the difference at that moment, which then fades.
struct Glide {
    /// One for each output.
    std::vector<Numbers> jumps;
    Timing::Location at;
};

/// False for a track.
bool hasFrom(const Output &output);
/// True for a track, an entrance (which has no goal) and a shake (which has no `from`, and comes back).
bool needsRest(const Output &output);
/// Of a tween's output.
Numbers startOf(const Output &output);

Segment tweenSegment(Outputs outputs, const Moment &moment);

/// These are of the node's first output.
double easedAt(const Node &node, Nanos local);
QVariant valueAt(Node &node, const Moment &moment);

/// Gives `node` the goals that `fresh` has for the same properties.
void retarget(Node &node, const Node &fresh, const Moment &moment);

} // namespace pirouette
