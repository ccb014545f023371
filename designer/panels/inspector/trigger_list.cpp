#include "panels/inspector/trigger_list.h"

#include "document/scene_lookup.h"
#include "document/trigger_edits.h"
#include "format/scene_links.h"

namespace pirouette::designer {

using format::Scene;
using format::Trigger;

namespace {

template <typename Part>
QVariantList partsAsChoices(const QList<Part> &parts)
{
    QVariantList choices;
    for (const Part &part : parts)
        choices.append(choiceOf(part.id, part.name));
    return choices;
}

template <typename Kind>
QVariantList kindsAsChoices(const QList<Kind> &kinds)
{
    QVariantList choices;
    for (const Kind &kind : kinds)
        choices.append(choiceOf(kind.name, kind.label));
    return choices;
}

/// `choices` keeps the parts of each kind for the next trigger.
TriggerRow rowOfTrigger(const Scene &scene, const Trigger &trigger, QHash<QString, QVariantList> &choices)
{
    const auto choicesOf = [&](const QString &kind) {
        if (!choices.contains(kind))
            choices.insert(kind, partsAsChoices(partsOfKind(scene, kind)));
        return choices.value(kind);
    };
    const format::EventKind &event = format::eventOf(trigger);
    const format::ActionKind &action = format::actionOf(trigger);
    TriggerRow row{.triggerId = trigger.id,
                   .eventName = event.name,
                   .ownEventLabel = event.ownLabel,
                   .needsSource = !event.source.isEmpty(),
                   .source = trigger.source,
                   .sources = choicesOf(event.source),
                   .actionName = action.name,
                   .target = trigger.target,
                   .targets = choicesOf(action.target)};
    if (const format::Timeline *timeline = findById(scene.timelines, trigger.target);
        timeline && action.takesReferences)
        row.referenceKeys = format::standInsByKey(*timeline).keys();
    for (const QString &key : std::as_const(row.referenceKeys))
        row.referenceItems.append(trigger.references.value(key));
    return row;
}

} // namespace

QVariantList TriggerList::events()
{
    return kindsAsChoices(format::eventKinds());
}

QVariantList TriggerList::actions()
{
    return kindsAsChoices(format::actionKinds());
}

void TriggerList::add()
{
    document().edit(tr("Add trigger"), [this](Scene &scene) {
        scene.triggers.append(suggestedTrigger(scene, editor()->currentItem(), editor()->timelineId()));
    });
}

void TriggerList::remove(const QString &id)
{
    document().edit(tr("Remove trigger"), [&](Scene &scene) {
        scene.triggers.removeIf([&](const Trigger &trigger) { return trigger.id == id; });
    });
}

void TriggerList::setEvent(const QString &id, const QString &event)
{
    editTrigger(id, [&](Trigger &trigger) { trigger.event = event; });
}

void TriggerList::setSource(const QString &id, const QString &source)
{
    editTrigger(id, [&](Trigger &trigger) { trigger.source = source; });
}

void TriggerList::setAction(const QString &id, const QString &action)
{
    editTrigger(id, [&](Trigger &trigger) { trigger.action = action; });
}

void TriggerList::setTarget(const QString &id, const QString &target)
{
    editTrigger(id, [&](Trigger &trigger) {
        if (std::exchange(trigger.target, target) != target)
            trigger.references.clear();
    });
}

void TriggerList::setReference(const QString &id, const QString &key, const QString &item)
{
    editTrigger(id, [&](Trigger &trigger) {
        if (editor()->items().find(item))
            trigger.references.insert(key, item);
        else
            trigger.references.remove(key);
    });
}

void TriggerList::editTrigger(const QString &id, const std::function<void(Trigger &)> &edit)
{
    document().edit(tr("Change trigger"), [&](Scene &scene) {
        if (Trigger *trigger = editById(scene.triggers, id)) {
            edit(*trigger);
            refitTrigger(scene, *trigger);
        }
    });
}

void TriggerList::follow(const Change &change)
{
    if (!change.touches(Change::Triggers | Change::ItemList | Change::TimelineList | Change::Markers |
                        Change::References | Change::ItemSelection))
        return;
    const format::Item *current = editor()->items().find(editor()->currentItem());
    m_offered = !current || (editor()->selectedItemCount() == 1 && format::firstEventOf(current->kind));
    QList<TriggerRow> rows;
    QHash<QString, QVariantList> choices;
    for (const Trigger &trigger : scene().triggers) {
        if (!current || trigger.source == current->id)
            rows.append(rowOfTrigger(scene(), trigger, choices));
    }
    const bool needsItems = !std::ranges::all_of(rows, &QStringList::isEmpty, &TriggerRow::referenceKeys);
    m_items = needsItems ? partsAsChoices(scene().items) : QVariantList();
    emit changed();
    m_triggers.show(rows);
}

} // namespace pirouette::designer
