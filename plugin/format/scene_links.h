#pragma once

#include "format/item_values.h"
#include "format/kinds/trigger_kinds.h"
#include "format/scene_report.h"

/// What the parts of a scene say of each other.
namespace pirouette::format {

/// Checks that each id in use leads to a part of the right kind, and that each key suits its property. Gives key
/// values their type.
void linkScene(Scene &scene, SceneReport &report);

/// As `acceptValue`. With no `field`, the value is for a property of the application's own.
PIROUETTE_EXPORT std::optional<QVariant> acceptKeyValue(const Field *field, const QVariant &value);

/// Each reference key that the timeline uses, with the id of its first stand-in item (empty if it has none).
PIROUETTE_EXPORT QMap<QString, QString> standInsByKey(const Timeline &timeline);

/// Of a trigger or a transition. For a transition with none, one that has neither a source nor a name.
template <typename Listener>
const EventKind &eventOf(const Listener &listener)
{
    const EventKind *event = findByName(eventKinds(), listener.event);
    return event ? *event : eventKinds().first();
}

PIROUETTE_EXPORT const ActionKind &actionOf(const Trigger &trigger);
/// The field of a file that has the name which a trigger sends: "name", unless its event needs that.
PIROUETTE_EXPORT QString sentNameField(const Trigger &trigger);

/// For the id of each part that a trigger can name, its kind, as an event's source or an action's target has it.
PIROUETTE_EXPORT QHash<QString, QString> triggerPartKinds(const Scene &scene);

/// A trigger as MotionScene and exported QML hand it to their runtime, but with ids for objects.
struct PlannedTrigger {
    const EventKind *event = nullptr;
    QString source;
    QString name;
    Conditions when;
    const ActionKind *action = nullptr;
    QString target;
    QVariant value;
    std::optional<Binding> valueFrom;
    /// For a timeline that has keys: the trigger's own, with the stand-ins of the keys that it leaves out. Empty if it
    /// has none of its own.
    std::optional<QMap<QString, QString>> references;
    double volume = 1;
};

/// Whether it names all that its event and its action need.
PIROUETTE_EXPORT bool isFinished(const Trigger &trigger);

/// The scene's triggers, without those that are unfinished.
PIROUETTE_EXPORT QList<PlannedTrigger> planTriggers(const Scene &scene);

} // namespace pirouette::format
