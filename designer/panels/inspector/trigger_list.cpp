#include "panels/inspector/trigger_list.h"

#include "controls/fields/part_form.h"
#include "document/logic/sentences.h"
#include "document/logic/trigger_edits.h"
#include "document/scene_lookup.h"
#include "editor/logic/condition_rows.h"
#include "format/interaction_links.h"
#include "format/scene_links.h"

namespace pirouette::designer {

using format::Scene;
using format::Trigger;

QVariantList TriggerList::actions()
{
    return kindsAsChoices(format::actionKinds());
}

void TriggerList::setOpenId(const QString &id)
{
    if (std::exchange(m_openId, id) != id)
        follow({Change::Triggers});
}

void TriggerList::add()
{
    const Trigger trigger = suggestedTrigger(scene(), editor()->currentItem(), editor()->timelineId());
    m_openId = trigger.id;
    document().edit(tr("Add trigger"), [&](Scene &scene) { scene.triggers.append(trigger); });
}

void TriggerList::remove(const QString &id)
{
    document().edit(tr("Remove trigger"), [&](Scene &scene) {
        scene.triggers.removeIf([&](const Trigger &trigger) { return trigger.id == id; });
    });
}

void TriggerList::duplicate()
{
    const qsizetype index = indexOfId(scene().triggers, m_openId);
    if (index < 0)
        return;
    Trigger copy = scene().triggers.at(index);
    m_openId = copy.id = Document::freshId("trigger");
    document().edit(tr("Duplicate trigger"), [&](Scene &scene) { scene.triggers.insert(index + 1, copy); });
}

void TriggerList::setAction(const QString &action)
{
    editTrigger([&](Trigger &trigger) {
        // A name is no path, nor a path a name.
        const auto plays = [&] { return format::actionOf(trigger).value == format::ActionKind::Value::Sound; };
        const bool played = plays();
        trigger.action = action;
        trigger.value = plays() == played ? trigger.value : QVariant();
    });
}

void TriggerList::setTarget(const QString &target)
{
    editTrigger([&](Trigger &trigger) {
        if (std::exchange(trigger.target, target) != target)
            trigger.references.clear();
        if (const Scene *component = editor()->parts().componentOf(target);
            component && trigger.value.toString().isEmpty())
            trigger.value = format::receivedNames(*component).value(0);
    });
}

void TriggerList::setValue(const QVariant &value)
{
    editTrigger([&](Trigger &trigger) { trigger.value = storableValue(value); }, m_openId);
}

void TriggerList::setValueSource(int choice)
{
    editTrigger([&](Trigger &trigger) {
        const bool reads = choice >= 0 && choice < m_readings.size();
        const double factor = trigger.valueFrom ? trigger.valueFrom->factor : 1;
        trigger.valueFrom = reads ? std::optional(format::Binding{m_readings.at(choice), factor}) : std::nullopt;
    });
}

void TriggerList::setFactor(double factor)
{
    const auto set = [&](Trigger &trigger) {
        if (trigger.valueFrom)
            setPartField(*trigger.valueFrom, "factor", factor);
    };
    editTrigger(set, m_openId);
}

void TriggerList::setSound(const QUrl &url)
{
    if (const auto path = editor()->admit(format::triggerSoundField(), url))
        editTrigger([&](Trigger &trigger) { trigger.value = *path; });
}

void TriggerList::setVolume(double volume)
{
    if (format::acceptValue(format::triggerVolumeField(), volume))
        editTrigger([&](Trigger &trigger) { trigger.volume = volume; }, m_openId);
}

void TriggerList::setReference(const QString &key, const QString &item)
{
    editTrigger([&](Trigger &trigger) {
        if (editor()->items().find(item))
            trigger.references.insert(key, item);
        else
            trigger.references.remove(key);
    });
}

void TriggerList::editTrigger(const std::function<void(Trigger &)> &edit, const QString &mergeKey)
{
    const auto apply = [&](Scene &scene) {
        if (Trigger *trigger = editById(scene.triggers, m_openId)) {
            edit(*trigger);
            refitTrigger(scene, *trigger);
        }
    };
    editor()->editLogic(tr("Change trigger"), apply, mergeKey);
}

void TriggerList::follow(const Change &change)
{
    if (!change.touches(Change::logic | Change::References | Change::ItemSelection | Change::Sounds))
        return;
    const QString current = editor()->currentItem();
    m_offered = editor()->selectedItemCount() <= 1;
    // One that is given another source stays in view, until the selection changes.
    if (const Trigger *open = findById(scene().triggers, m_openId);
        open && change.touches(Change::ItemSelection) && !current.isEmpty() && open->source != current)
        m_openId.clear();
    QList<TriggerRow> rows;
    for (const Trigger &trigger : scene().triggers) {
        if (current.isEmpty() || trigger.source == current || trigger.id == m_openId)
            rows.append({trigger.id, causeSentence(editor()->parts(), trigger),
                         actionSentence(editor()->parts(), trigger), !format::isFinished(trigger)});
        if (trigger.id == m_openId)
            showAction(trigger);
    }
    emit changed();
    m_triggers.show(rows);
}

void TriggerList::showValueSources(const Trigger &trigger)
{
    const NamedParts &parts = editor()->parts();
    const bool takesValue = format::actionOf(trigger).value == format::ActionKind::Value::OfTarget;
    const format::Variable *variable = takesValue ? findById(scene().variables, trigger.target) : nullptr;
    m_readings = variable ? readingsFor(parts, *variable) : QList<format::Condition>();
    if (trigger.valueFrom && !m_readings.contains(trigger.valueFrom->reading))
        m_readings.prepend(trigger.valueFrom->reading);
    m_valueSources = {choiceOf(-1, tr("a fixed value"))};
    for (int i = 0; i < m_readings.size(); ++i)
        m_valueSources.append(
            choiceOf(i, conditionSentence(parts, m_readings.at(i)), parts.find(m_readings.at(i).source).kind));
    m_valueSource = trigger.valueFrom ? static_cast<int>(m_readings.indexOf(trigger.valueFrom->reading)) : -1;
    const bool scales = trigger.valueFrom && variable && variable->value.typeId() == QMetaType::Double;
    m_factor = scales ? trigger.valueFrom->factor : QVariant();
}

void TriggerList::showAction(const Trigger &trigger)
{
    const format::ActionKind &action = format::actionOf(trigger);
    QList<NamedPart> targets = editor()->parts().ofKind(action.target);
    if (const QStringList suited = variablesFor(scene(), action); !action.variableKind.isEmpty())
        targets.removeIf([&](const NamedPart &part) { return !suited.contains(part.id); });
    m_action = action.name;
    m_target = trigger.target;
    m_targets = partsAsChoices(targets);
    const bool plays = action.value == format::ActionKind::Value::Sound;
    m_volume = plays ? trigger.volume : QVariant();
    m_soundFault = plays ? editor()->sounds().soundOf(trigger.value.toString()).error : QString();
    if (action.value == format::ActionKind::Value::Name)
        m_targets.prepend(choiceOf(QStringLiteral(""), tr("to this scene and around it")));
    const format::VariableKind *kind = format::variableKindOf(trigger.value);
    m_valueType = kind && !plays ? kind->name : QString();
    m_value = trigger.value;
    showValueSources(trigger);

    const format::Timeline *timeline = action.takesReferences ? findById(scene().timelines, trigger.target) : nullptr;
    m_referenceKeys = timeline ? format::standInsByKey(*timeline).keys() : QStringList();
    m_referenceItems.clear();
    for (const QString &key : std::as_const(m_referenceKeys))
        m_referenceItems.append(trigger.references.value(key));
    m_items = m_referenceKeys.isEmpty() ? QVariantList() : partsAsChoices(editor()->parts().ofKind("item"));
    m_items.prepend(choiceOf(QStringLiteral(""), tr("its stand-in")));
}

} // namespace pirouette::designer
