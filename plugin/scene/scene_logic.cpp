#include "scene/scene_logic.h"

#include "format/scene_links.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/motion_variable.h"
#include "types/motion_group.h"
#include "types/sound/sound_effect.h"

namespace pirouette {

SceneLogic::SceneLogic(QObject &owner, PartLookup lookup)
    : m_owner(owner), m_lookup(std::move(lookup)), m_triggers(owner, [this] { return describe(); })
{
}

void SceneLogic::update(const format::Scene &scene, bool afresh)
{
    const format::Scene before = std::exchange(m_scene, scene);
    afresh = std::exchange(m_cleared, false) || afresh;
    if (afresh || before.machines != scene.machines)
        makeMachines();
    if (afresh || before.variables != scene.variables)
        makeVariables();
}

void SceneLogic::clear()
{
    m_scene = {};
    m_cleared = true;
    qDeleteAll(std::exchange(m_sounds, {}));
    makeMachines();
}

void SceneLogic::setGroup(MotionGroup *group)
{
    m_group = group;
    for (MotionVariable *variable : QList(m_variables))
        variable->setGroup(group);
    for (MotionMachine *machine : QList(m_machines))
        machine->setGroup(group);
}

MotionMachine *SceneLogic::machine(const QString &id) const
{
    return qobject_cast<MotionMachine *>(m_parts.value(id));
}

void SceneLogic::add(const QString &id, QObject *part)
{
    m_parts.insert(id, part);
    m_ids.insert(part, id);
}

template <typename Part>
void SceneLogic::discard(QList<Part *> &parts)
{
    for (QObject *gone : std::exchange(parts, {})) {
        for (const QObject *each : gone->findChildren<QObject *>() + QList{gone})
            m_parts.remove(m_ids.take(each));
        // One of its handlers may be running, and none may run from here.
        gone->blockSignals(true);
        gone->deleteLater();
    }
}

void SceneLogic::makeVariables()
{
    if (m_variables.isEmpty() && m_scene.variables.isEmpty())
        return;
    discard(m_variables);
    for (const format::Variable &value : std::as_const(m_scene.variables)) {
        auto *variable = m_variables.emplace_back(new MotionVariable(&m_owner));
        variable->setName(value.name);
        variable->setType(format::variableKindOf(value.value)->name);
        variable->setValue(value.value);
        variable->setSmoothing(value.smoothing);
        variable->setGroup(m_group);
        add(value.id, variable);
    }
    m_triggers.setVariables(m_variables);
}

void SceneLogic::makeMachines()
{
    for (MotionMachine *machine : QList(m_machines))
        machine->reset();
    discard(m_machines);
    for (const format::Machine &value : std::as_const(m_scene.machines)) {
        auto *machine = m_machines.emplace_back(new MotionMachine(&m_owner));
        machine->setName(value.name);
        machine->setGroup(m_group);
        machine->setRunner(&runner());
        add(value.id, machine);
        for (const format::State &stateValue : value.states) {
            auto *state = new MotionState(machine);
            state->setName(stateValue.name);
            if (stateValue.id == value.initial)
                machine->setInitial(stateValue.name);
            add(stateValue.id, state);
        }
    }
}

QObject *SceneLogic::part(const QString &id) const
{
    QObject *own = m_parts.value(id);
    return own ? own : m_lookup(id);
}

LiveCondition SceneLogic::condition(const format::Condition &condition) const
{
    return {part(condition.source), condition.read, format::findByName(format::testKinds(), condition.test),
            condition.value};
}

LiveCause SceneLogic::cause(const format::EventKind *event, const auto &listener) const
{
    LiveCause live{event, part(listener.source), listener.source, listener.name};
    for (const format::Condition &each : listener.when)
        live.when.append(condition(each));
    return live;
}

LiveLogic SceneLogic::describe() const
{
    LiveLogic logic{.variables = m_variables, .machines = m_machines};
    for (const format::PlannedTrigger &plan : format::planTriggers(m_scene)) {
        logic.triggers.append({cause(plan.event, plan), plan.action, part(plan.target), plan.value});
        if (const auto &from = plan.valueFrom)
            logic.triggers.last().valueFrom = {{}, {}, condition(from->reading), from->factor, from->offset};
        if (plan.action->value == format::ActionKind::Value::Sound) {
            const QString url = m_resolve(plan.value.toString());
            SoundEffect *&sound = m_sounds[url];
            sound = sound ? sound : new SoundEffect(&m_owner);
            sound->setSource(QUrl(url));
            logic.triggers.last().target = sound;
            logic.triggers.last().value = plan.volume;
        }
        if (!plan.references)
            continue;
        logic.triggers.last().references = [this, ids = *plan.references] {
            QVariantMap references;
            for (auto id = ids.begin(); id != ids.end(); ++id)
                references.insert(id.key(), QVariant::fromValue(part(id.value())));
            return references;
        };
    }
    for (const format::Item &item : m_scene.items) {
        const format::ItemKind &kind = format::kindOf(item);
        if (QObject *live = kind.hasEntries || kind.isComponent ? part(item.id) : nullptr)
            (kind.hasEntries ? logic.wheels : logic.components).append(live);
        for (auto binding = item.bindings.begin(); binding != item.bindings.end(); ++binding)
            logic.bindings.append(
                {part(item.id), binding.key(), condition(binding->reading), binding->factor, binding->offset});
    }
    // Items and timelines may have been made anew since the machines were.
    for (const format::Machine &value : m_scene.machines) {
        QList<MotionState *> states;
        QHash<QString, QString> names;
        for (const format::State &state : value.states) {
            states.append(static_cast<MotionState *>(part(state.id)));
            states.last()->setTimeline(qobject_cast<TimelineDirector *>(part(state.timeline)));
            names.insert(state.id, state.name);
        }
        QList<LiveTransition> transitions;
        for (const format::Transition &each : value.transitions)
            transitions.append({names.value(each.from, each.from), names.value(each.to),
                                cause(format::findByName(format::eventKinds(), each.event), each), each.after,
                                each.duration, [easing = each.curve.easing] { return easing; }});
        machine(value.id)->setContent(states, transitions);
    }
    return logic;
}

} // namespace pirouette
