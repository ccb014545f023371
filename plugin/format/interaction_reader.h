#pragma once

#include "format/field_reader.h"
#include "format/scene.h"

/// Reads the fields of variables, triggers, transitions and bindings that no description covers.
namespace pirouette::format {

void readVariableValue(FieldReader &in, Variable &variable);
void readTrigger(FieldReader &in, Trigger &trigger);
void readTransitionCause(FieldReader &in, Transition &transition);
/// Its `bindings`, and the values of its own that a component or a custom item has.
void readItemInteraction(FieldReader &in, Item &item);

} // namespace pirouette::format
