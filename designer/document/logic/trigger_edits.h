#pragma once

#include "format/kinds/trigger_kinds.h"
#include "format/scene.h"

namespace pirouette::designer {

/// The trigger that most likely comes next for `sourceId` (an item, or empty for the scene's start).
format::Trigger suggestedTrigger(const format::Scene &scene, const QString &sourceId, const QString &timelineId);

/// Gives it the first fitting source, target and value in place of any that does not fit, and drops what its event and
/// its action have no use for. As a source, `item` comes first.
void refitTrigger(const format::Scene &scene, format::Trigger &trigger, const QString &item = {});
void refitTransition(const format::Scene &scene, format::Transition &transition, const QString &item = {});

/// The ids of the variables that the action can work on.
QStringList variablesFor(const format::Scene &scene, const format::ActionKind &action);

} // namespace pirouette::designer
