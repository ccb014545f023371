#include "document/logic/trigger_edits.h"
#include "document/logic/conditions.h"
#include "document/logic/machine_edits.h"
#include "format/interaction_links.h"

#include "document/document.h"
#include "document/logic/named_parts.h"
#include "document/scene_lookup.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_links.h"

namespace pirouette::designer {

using format::Item;
using format::Scene;
using format::Trigger;

namespace {

/// Of a trigger or a transition.
template <typename Listener>
void refitCause(const NamedParts &parts, Listener &listener, const QString &item)
{
    const format::EventKind &event = format::eventOf(listener);
    const auto fits = [&](const QString &id) { return format::isOfKind(parts.find(id).kind, event.source); };
    if (!fits(listener.source))
        listener.source = !event.needsSource() ? QString() : fits(item) ? item : parts.ofKind(event.source).value(0).id;
    if (event.name == u"keyPressed")
        listener.name = format::keyName(listener.name);
    else if (!event.isNamed())
        listener.name.clear();
}

QVariant fittingValue(const Scene &scene, const Trigger &trigger)
{
    const format::ActionKind &action = format::actionOf(trigger);
    if (action.value == format::ActionKind::Value::Sound)
        return format::acceptValue(format::triggerSoundField(), trigger.value).value_or(QString());
    if (action.value == format::ActionKind::Value::Name)
        return trigger.value.typeId() == QMetaType::QString ? trigger.value : QString();
    const format::Variable *variable = findById(scene.variables, trigger.target);
    if (!variable || action.value == format::ActionKind::Value::None)
        return {};
    if (trigger.value.typeId() == variable->value.typeId())
        return trigger.value;
    if (variable->value.typeId() == QMetaType::Bool)
        return !variable->value.toBool();
    return action.variableKind.isEmpty() ? variable->value : 1.0;
}

} // namespace

QStringList variablesFor(const Scene &scene, const format::ActionKind &action)
{
    QStringList ids;
    for (const format::Variable &variable : scene.variables) {
        if (action.variableKind.isEmpty() || format::variableKindOf(variable.value)->name == action.variableKind)
            ids.append(variable.id);
    }
    return ids;
}

Trigger suggestedTrigger(const Scene &scene, const QString &sourceId, const QString &timelineId)
{
    Trigger trigger{.id = Document::freshId("trigger"), .source = sourceId, .target = timelineId};
    if (const Item *source = findById(scene.items, sourceId)) {
        const format::EventKind *own = format::firstEventOf(source->kind);
        const format::EventKind &event = own ? *own : *format::firstEventOf("item");
        trigger.event = event.name;
        const format::ActionKind &usual = *format::findByName(format::actionKinds(), event.usualAction);
        QStringList targets = usual.target == u"variable" ? variablesFor(scene, usual) : QStringList();
        for (const Item &item : scene.items) {
            if (format::isOfKind(item.kind, usual.target))
                targets.append(item.id);
        }
        const bool done = std::ranges::any_of(scene.triggers, [&](const Trigger &other) {
            return other.source == sourceId && other.action == usual.name;
        });
        // A scene without a wheel is complete, but a wheel whose winner no text shows is not.
        if (!done && (!targets.isEmpty() || format::kindOf(*source).hasEntries)) {
            trigger.action = usual.name;
            trigger.target = targets.value(targets.size() - 1);
        }
    }
    const format::Timeline *timeline = findById(scene.timelines, trigger.target);
    const bool isIdle = !timeline || timeline->tracks.isEmpty() || isPlayedByState(scene, timeline->id);
    if (trigger.action == u"startTimeline" && isIdle && !scene.variables.isEmpty())
        trigger.action = scene.variables.last().value.typeId() == QMetaType::Double ? "addVariable" : "setVariable";
    refitTrigger(scene, trigger);
    return trigger;
}

void refitTrigger(const Scene &scene, Trigger &trigger, const QString &item)
{
    const NamedParts parts(scene);
    refitCause(parts, trigger, item);
    const format::ActionKind &action = format::actionOf(trigger);
    if (const QStringList variables = variablesFor(scene, action); action.target == u"variable")
        trigger.target = variables.contains(trigger.target) ? trigger.target : variables.value(variables.size() - 1);
    else if (!format::isOfKind(parts.find(trigger.target).kind, action.target))
        trigger.target = action.needsTarget() ? parts.ofKind(action.target).value(0).id : QString();
    if (const format::Variable *variable = findById(scene.variables, trigger.target); trigger.valueFrom) {
        // Only the running scene knows the type of a winner's role, or of a component's variable.
        const format::Condition &reading = trigger.valueFrom->reading;
        const QVariant sample = !reading.test.isEmpty()       ? true
                                : reading.read.contains(u'.') ? QVariant()
                                                              : readableOf(parts, reading).sample;
        if (!variable || action.value != format::ActionKind::Value::OfTarget ||
            !format::canTake(variable->value, sample))
            trigger.valueFrom.reset();
    }
    trigger.value = trigger.valueFrom ? QVariant() : fittingValue(scene, trigger);
    if (action.value != format::ActionKind::Value::Sound)
        trigger.volume = Trigger().volume;
    if (!action.takesReferences)
        trigger.references.clear();
}

void refitTransition(const Scene &scene, format::Transition &transition, const QString &item)
{
    refitCause(NamedParts(scene), transition, item);
}

} // namespace pirouette::designer
