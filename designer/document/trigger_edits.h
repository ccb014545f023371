#pragma once

#include "format/kinds/trigger_kinds.h"
#include "format/scene.h"

namespace pirouette::designer {

struct NamedPart {
    QString id;
    QString name;
};

/// The parts of the kind that an event's source or an action's target is, in the scene's order.
QList<NamedPart> partsOfKind(const format::Scene &scene, const QString &kind);

/// The trigger that most likely comes next for `sourceId` (an item, or empty for the scene's start).
format::Trigger suggestedTrigger(const format::Scene &scene, const QString &sourceId, const QString &timelineId);

/// Gives the trigger the first fitting source and target in place of any that does not fit.
void refitTrigger(const format::Scene &scene, format::Trigger &trigger);

/// Removes the triggers whose source or target is gone, and references to items that are gone.
void dropDanglingTriggers(format::Scene &scene);

} // namespace pirouette::designer
