#pragma once

#include "format/kinds/part_kinds.h"

namespace pirouette::designer {

/// What the controls of the selected parts depend on.
struct PartSetting {
    /// As from `keysByStandIn`. Only setting a place needs it.
    QHash<QString, QString> referenceKeys;
    /// The field that the selected keys are values of. Nothing if they do not agree.
    std::optional<format::Field> keyed;
    /// Whether all the selected parts are on additive tracks.
    bool additive = false;
    /// The reference keys of the timeline that all the selected nested clips play.
    QStringList nestedKeys;
};

/// The described fields of a timeline's part, as controls take them:
/// - A curve is its text, and a payload is text or JSON.
/// - A place is an item's id, empty for the rest pose, or words that describe any other.
/// - An offset is two numbers, `NAME.x` and `NAME.y`.
/// - A key's value is a field like `keyed`.
/// - An additive clip has its timing, and amounts in place of places.
/// - References are a place for each key, `references.KEY`, which is empty for the key's own stand-in.
/// Each one's `set` takes any value, and ignores one that a file could not hold.
template <typename Part>
QList<format::PartField<Part>> controlsOf(const PartSetting &setting);

} // namespace pirouette::designer
