#pragma once

#include "format/scene.h"
#include "format/scene_report.h"

/// What the parts of a scene say of each other.
namespace pirouette::format {

/// Checks that each id in use leads to a part of the right kind, and that each key suits its property. Gives tracks
/// their kind and key values their type.
void linkScene(Scene &scene, SceneReport &report);

/// Each reference key that the timeline uses, with the id of its first stand-in item (empty if it has none).
PIROUETTE_EXPORT QMap<QString, QString> standInsByKey(const Timeline &timeline);

/// The references that a trigger starts `timeline` with: its own, and the stand-ins of the keys that it leaves out.
/// Empty if it has none of its own.
PIROUETTE_EXPORT QMap<QString, QString> referencesFor(const Trigger &trigger, const Timeline &timeline);

/// Whether a scene's own items can play this track. Any other is for an application's items.
PIROUETTE_EXPORT bool playsInScene(const Track &track);

/// The end of the last clip, key or marker: the length of one loop.
PIROUETTE_EXPORT double lengthOf(const Timeline &timeline);

} // namespace pirouette::format
