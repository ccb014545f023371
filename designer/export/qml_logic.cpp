#include "export/qml_logic.h"

#include "export/qml_names.h"
#include "format/kinds/part_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_links.h"

namespace pirouette::designer {

namespace {

class LogicQmlWriter
{
public:
    LogicQmlWriter(QmlLines &out, const QmlIds &ids) : m_out(out), m_ids(ids) {}

    void variable(const format::Variable &variable)
    {
        write(variable, {"id: " + m_ids.value(variable.id), "name: " + qmlString(variable.name),
                         "type: " + qmlString(format::variableKindOf(variable.value)->name),
                         "value: " + qmlLiteral(variable.value)});
    }

    void bindings(const format::Item &item)
    {
        for (auto binding = item.bindings.begin(); binding != item.bindings.end(); ++binding)
            write(*binding, QStringList{"target: " + m_ids.value(item.id), "property: " + qmlString(binding.key())} +
                                membersOf(binding->reading));
    }

    void machine(const format::Machine &machine)
    {
        QHash<QString, QString> names;
        for (const format::State &state : machine.states)
            names.insert(state.id, state.name);
        m_out.gap();
        m_out.open(format::describe<format::Machine>().qmlType);
        m_out.lines({"name: " + qmlString(machine.name), "initial: " + qmlString(names.value(machine.initial)), ""});
        for (const format::State &state : machine.states) {
            QStringList members{"name: " + qmlString(state.name)};
            if (m_ids.contains(state.id))
                members.prepend("id: " + m_ids.value(state.id));
            if (!state.timeline.isEmpty())
                members.append("timeline: " + m_ids.value(state.timeline));
            m_out.object(format::describe<format::State>().qmlType, members);
        }
        for (const format::Transition &each : machine.transitions) {
            QStringList members{"from: " + qmlString(names.value(each.from, each.from)),
                                "to: " + qmlString(names.value(each.to))};
            members += causeOf(each.event, each);
            if (each.after.isValid())
                members.append("after: " + qmlLiteral(each.after));
            write(each, members);
        }
        m_out.close();
        m_out.gap();
    }

    void trigger(const format::PlannedTrigger &trigger)
    {
        QStringList members = causeOf(trigger.event->name, trigger) << "action: " + qmlString(trigger.action->name);
        if (!trigger.target.isEmpty())
            members.append("target: " + m_ids.value(trigger.target));
        if (trigger.action->value == format::ActionKind::Value::Sound) {
            bindField(members, format::triggerSoundField(), trigger.value, m_ids);
            bindField(members, format::triggerVolumeField(), trigger.volume, m_ids);
        } else if (trigger.value.isValid()) {
            members.append("value: " + qmlLiteral(trigger.value));
        }
        if (const auto &from = trigger.valueFrom) {
            QStringList reading = membersOf(from->reading);
            bindFields(reading, *from);
            members.append("valueFrom: ({ " + reading.join(u", ") + " })");
        }
        if (trigger.references)
            members.append("references: " + referencesOf(*trigger.references));
        m_out.object("MotionTrigger", members);
    }

private:
    template <typename Part>
    void bindFields(QStringList &members, const Part &part) const
    {
        for (const format::PartField<Part> &field : format::describe<Part>().fields)
            bindField(members, field, field.get(part), m_ids);
    }

    template <typename Part>
    void write(const Part &part, QStringList members)
    {
        bindFields(members, part);
        m_out.object(format::describe<Part>().qmlType, members);
    }

    QStringList membersOf(const format::Condition &condition) const
    {
        QStringList members{"source: " + m_ids.value(condition.source)};
        if (!condition.read.isEmpty())
            members.append("read: " + qmlString(condition.read));
        if (!condition.test.isEmpty())
            members << "test: " + qmlString(condition.test) << "value: " + qmlLiteral(condition.value);
        return members;
    }

    QStringList causeOf(const QString &event, const auto &listener) const
    {
        QStringList members;
        if (!event.isEmpty())
            members.append("event: " + qmlString(event));
        if (!listener.source.isEmpty())
            members.append("source: " + m_ids.value(listener.source));
        if (!listener.name.isEmpty())
            members.append("name: " + qmlString(listener.name));
        QStringList conditions;
        for (const format::Condition &condition : listener.when)
            conditions.append("{ " + membersOf(condition).join(u", ") + " }");
        if (!conditions.isEmpty())
            members.append("when: [" + conditions.join(u", ") + u']');
        return members;
    }

    QString referencesOf(const QMap<QString, QString> &references) const
    {
        QStringList pairs;
        for (auto reference = references.begin(); reference != references.end(); ++reference)
            pairs.append(qmlFieldName(reference.key()) + ": " + m_ids.value(reference.value()));
        return pairs.isEmpty() ? QStringLiteral("({})") : "({ " + pairs.join(u", ") + " })";
    }

    QmlLines &m_out;
    const QmlIds &m_ids;
};

} // namespace

bool isInteractive(const format::Scene &scene)
{
    const auto hasLogic = [](const format::Item &item) {
        return !item.bindings.isEmpty() || !format::kindOf(item).ownValues.isEmpty();
    };
    const auto isNew = [](const format::Trigger &trigger) {
        return format::eventOf(trigger).since > 1 || format::actionOf(trigger).since > 1;
    };
    return !scene.variables.isEmpty() || !scene.machines.isEmpty() || std::ranges::any_of(scene.items, hasLogic) ||
           std::ranges::any_of(scene.triggers, isNew);
}

void writeLogic(QmlLines &out, const format::Scene &scene, const QmlIds &ids)
{
    LogicQmlWriter writer(out, ids);
    for (const format::Variable &variable : scene.variables)
        writer.variable(variable);
    out.gap();
    for (const format::Item &item : scene.items)
        writer.bindings(item);
    for (const format::Machine &machine : scene.machines)
        writer.machine(machine);
    out.gap();
    for (const format::PlannedTrigger &trigger : format::planTriggers(scene))
        writer.trigger(trigger);
}

} // namespace pirouette::designer
