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
        choices.append(QVariantMap{{"value", part.id}, {"text", part.name}});
    return choices;
}

QVariantList referencesOfTrigger(const Scene &scene, const Trigger &trigger)
{
    const format::Timeline *timeline = findById(scene.timelines, trigger.target);
    QVariantList references;
    if (timeline && trigger.action == Trigger::Action::StartTimeline) {
        for (const QString &key : format::standInsByKey(*timeline).keys())
            references.append(QVariantMap{{"key", key}, {"item", trigger.references.value(key)}});
    }
    return references;
}

} // namespace

void TriggerList::attach()
{
    connect(editor(), &Editor::sceneChanged, this, &TriggerList::refresh);
    connect(editor(), &Editor::selectionChanged, this, &TriggerList::refresh);
    refresh();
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

void TriggerList::setEvent(const QString &id, int event)
{
    change(id, [&](Trigger &trigger) { trigger.event = static_cast<Trigger::Event>(event); });
}

void TriggerList::setSource(const QString &id, const QString &source)
{
    change(id, [&](Trigger &trigger) { trigger.source = source; });
}

void TriggerList::setAction(const QString &id, int action)
{
    change(id, [&](Trigger &trigger) { trigger.action = static_cast<Trigger::Action>(action); });
}

void TriggerList::setTarget(const QString &id, const QString &target)
{
    change(id, [&](Trigger &trigger) {
        if (std::exchange(trigger.target, target) != target)
            trigger.references.clear();
    });
}

void TriggerList::setReference(const QString &id, const QString &key, const QString &item)
{
    change(id, [&](Trigger &trigger) {
        if (findById(scene().items, item))
            trigger.references.insert(key, item);
        else
            trigger.references.remove(key);
    });
}

void TriggerList::change(const QString &id, const std::function<void(Trigger &)> &change)
{
    document().edit(tr("Change trigger"), [&](Scene &scene) {
        if (Trigger *trigger = editById(scene.triggers, id)) {
            change(*trigger);
            refitTrigger(scene, *trigger);
        }
    });
}

void TriggerList::refresh()
{
    const QString current = editor()->currentItem();
    QVariantList triggers;
    bool needsItems = false;
    for (const Trigger &trigger : scene().triggers) {
        if (!current.isEmpty() && trigger.source != current)
            continue;
        const QVariantList references = referencesOfTrigger(scene(), trigger);
        needsItems = needsItems || !references.isEmpty();
        triggers.append(QVariantMap{{"id", trigger.id},
                                    {"event", static_cast<int>(trigger.event)},
                                    {"source", trigger.source},
                                    {"sources", partsAsChoices(sourcesOf(scene(), trigger.event))},
                                    {"action", static_cast<int>(trigger.action)},
                                    {"target", trigger.target},
                                    {"targets", partsAsChoices(targetsOf(scene(), trigger.action))},
                                    {"references", references}});
    }
    const QVariantList items = needsItems ? partsAsChoices(scene().items) : QVariantList();
    if (triggers == m_triggers && items == m_items)
        return;
    m_triggers = triggers;
    m_items = items;
    emit triggersChanged();
}

} // namespace pirouette::designer
