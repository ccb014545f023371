#pragma once

#include "format/scene.h"

namespace pirouette::designer {

struct NamedPart {
    QString id;
    QString name;
};

/// What the event can come from, and what the action can work on, in the scene's order.
QList<NamedPart> sourcesOf(const format::Scene &scene, format::Trigger::Event event);
QList<NamedPart> targetsOf(const format::Scene &scene, format::Trigger::Action action);

/// The trigger that most likely comes next for `sourceId` (a button, a wheel, or empty for the scene's start).
format::Trigger suggestedTrigger(const format::Scene &scene, const QString &sourceId, const QString &timelineId);

/// Gives the trigger the first fitting source and target in place of any that does not fit.
void refitTrigger(const format::Scene &scene, format::Trigger &trigger);

/// Removes the triggers whose source or target is gone, and references to items that are gone.
void dropDanglingTriggers(format::Scene &scene);

} // namespace pirouette::designer
