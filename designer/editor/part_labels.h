#pragma once

#include "editor/editor.h"
#include "format/kinds/field.h"

/// What people call the things that a timeline names.
namespace pirouette::designer {

/// Of a target or a place: its key, else its item's name.
QString labelOf(const Editor &editor, const format::Operand &operand);

/// The field that the track's keys are values of. Null for an application's own property.
const format::Field *keyedFieldOf(const Editor &editor, const format::Track &track);

/// Of the property that the track drives.
QString labelOf(const Editor &editor, const format::Track &track);

/// What a clip of that track does, such as "To enemy" or "In from the left".
QString labelOf(const Editor &editor, const format::Track &track, const format::Clip &clip);

} // namespace pirouette::designer
