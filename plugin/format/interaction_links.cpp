#include "format/interaction_links.h"

#include "format/kinds/value_kinds.h"
#include "format/machine_checks.h"
#include "format/scene_links.h"

namespace pirouette::format {

namespace {

class InteractionLinker
{
public:
    InteractionLinker(const Scene &scene, SceneReport &report) : m_report(report), m_kinds(triggerPartKinds(scene))
    {
        for (qsizetype i = 0; i < scene.variables.size(); ++i) {
            const Variable &variable = scene.variables.at(i);
            const QString place = placeAt({}, "variables", i) + ".name";
            if (!isValueName(variable.name))
                report.refuse(place, variable.name, allowedValueNames());
            else if (m_named.contains({"variable", variable.name}))
                report.fail(place, "an earlier variable is also named " + shownValue(variable.name));
            m_named.insert({"variable", variable.name}, variable.id);
            m_values.insert(variable.id, variable.value);
        }
        for (const Machine &machine : scene.machines) {
            for (const State &state : machine.states)
                m_named.insert({"state", state.name}, m_named.contains({"state", state.name}) ? QString() : state.id);
        }
    }

    void trigger(Trigger &trigger, const QString &place)
    {
        cause(trigger, eventOf(trigger), place);
        const ActionKind &action = actionOf(trigger);
        if (action.target.isEmpty() && !trigger.target.isEmpty())
            m_report.fail(place + ".target", QStringLiteral("\"%1\" has no target").arg(action.name));
        else if (action.needsTarget() || !trigger.target.isEmpty())
            need(trigger.target, action.target, place + ".target");
        for (auto reference = trigger.references.begin(); reference != trigger.references.end(); ++reference) {
            if (!reference->isEmpty())
                need(*reference, "item", place + ".references." + reference.key());
        }
        const VariableKind *held = variableKindOf(m_values.value(trigger.target));
        if (held && !action.variableKind.isEmpty() && held->name != action.variableKind)
            m_report.fail(place + ".target",
                          QStringLiteral("%1 is a %2, and \"%3\" needs a %4")
                              .arg(shownValue(trigger.target), held->name, action.name, action.variableKind));
        if (trigger.valueFrom)
            valueFrom(trigger, place + ".valueFrom");
        else if (action.value == ActionKind::Value::OfTarget && held)
            accept(held->field, trigger.value, place + ".value");
        else if (action.value == ActionKind::Value::Name && trigger.value.toString().isEmpty())
            m_report.warn(place, QStringLiteral("has no name to send, so the trigger does nothing"));
        else if (action.value == ActionKind::Value::Sound && trigger.value.toString().isEmpty())
            m_report.warn(place, QStringLiteral("has no sound to play, so the trigger does nothing"));
    }

    void machine(Machine &machine, const QString &place)
    {
        QHash<QString, QString> states;
        for (qsizetype i = 0; i < machine.states.size(); ++i) {
            State &state = machine.states[i];
            const QString own = placeAt(place, "states", i);
            if (state.name.isEmpty() || state.name == anyState || state.id == anyState)
                m_report.fail(own, QStringLiteral("a state needs a name, which cannot be \"*\""));
            else if (states.contains(state.name))
                m_report.fail(own + ".name", "an earlier state of the machine is also named " + shownValue(state.name));
            states.insert(state.name, state.id);
            if (!state.timeline.isEmpty())
                need(state.timeline, "timeline", own + ".timeline");
        }
        for (const State &state : std::as_const(machine.states))
            states.insert(state.id, state.id);
        const auto needState = [&](QString &id, const QString &where) {
            if (id.isEmpty())
                m_report.refuse(where, QJsonValue::Undefined, QStringLiteral("a state of the machine"));
            else if (!states.contains(id))
                m_report.fail(where, "the machine has no state " + shownValue(id));
            id = states.value(id);
        };
        if (machine.initial.isEmpty())
            machine.initial = machine.states.value(0).id;
        else
            needState(machine.initial, place + ".initial");
        for (qsizetype i = 0; i < machine.transitions.size() && !m_report.failed(); ++i) {
            Transition &transition = machine.transitions[i];
            const QString own = placeAt(place, "transitions", i);
            if (transition.from != anyState)
                needState(transition.from, own + ".from");
            needState(transition.to, own + ".to");
            cause(transition, eventOf(transition), own);
        }
        if (!m_report.failed())
            checkShape(machine, place);
    }

    void bindings(Item &item)
    {
        for (auto binding = item.bindings.begin(); binding != item.bindings.end(); ++binding) {
            const QString place = "the item " + shownValue(item.name) + ": bindings." + binding.key();
            const QVariant sample = condition(binding->reading, place);
            if (!canBind(item, binding.key(), {}))
                m_report.fail(place, QStringLiteral("the item has no such property that can be bound"));
            else if (!canBind(item, binding.key(), sample))
                m_report.fail(place, "the property cannot show a " + variableKindOf(sample)->name);
        }
    }

private:
    void valueFrom(Trigger &trigger, const QString &place)
    {
        const QVariant sample = condition(trigger.valueFrom->reading, place);
        if (trigger.value.isValid())
            m_report.fail(place, QStringLiteral("a trigger has either this or a \"value\""));
        else if (!canTake(m_values.value(trigger.target), sample))
            m_report.fail(place, "the variable cannot take a " + variableKindOf(sample)->name);
    }

    /// Of a trigger or a transition.
    template <typename Listener>
    void cause(Listener &listener, const EventKind &event, const QString &place)
    {
        if (event.needsSource() || (!event.source.isEmpty() && !listener.source.isEmpty()))
            need(listener.source, event.source, place + ".source");
        if (event.name == u"keyPressed" && !listener.name.isEmpty() && keyName(listener.name).isEmpty())
            m_report.refuse(place + ".name", listener.name, QStringLiteral(R"(a key such as "Space" or "Ctrl+S")"));
        for (qsizetype i = 0; i < listener.when.size() && !m_report.failed(); ++i) {
            Condition &each = listener.when[i];
            if (each.test.isEmpty())
                each = {each.source, each.read, testKinds().first().name, true};
            condition(each, placeAt(place, "when", i));
        }
    }

    /// Returns a value of the type that it gives, or nothing if that may be any.
    QVariant condition(Condition &condition, const QString &place)
    {
        const QString kind = m_kinds.value(condition.source);
        if (kind == u"scene" && !readingKindOf(condition.read) && isValueName(condition.read))
            condition.read.prepend(u"variables.");
        const ReadingKind *reading = readingKindOf(condition.read);
        if (condition.source.isEmpty())
            m_report.refuse(place + ".source", QJsonValue::Undefined, QStringLiteral("the id of what is read"));
        else if (!reading && (!condition.read.isEmpty() || (!kind.isEmpty() && !findVariable(condition.source))))
            refuseRead(condition, kind, place + ".read");
        else
            need(condition.source, reading ? reading->source : QStringLiteral("variable"), place + ".source");

        QVariant sample = !reading ? m_values.value(condition.source) : reading->takesName() ? QVariant() : false;
        const TestKind *test = findByName(testKinds(), condition.test);
        if (!test || m_report.failed())
            return sample;
        const VariableKind *held = variableKindOf(sample.isValid() ? sample : condition.value);
        accept(held ? held->field : variableKinds().first().field, condition.value, place + ".value");
        if (test->orders() && held != &variableKinds().first())
            m_report.fail(place + ".test", shownValue(test->name) + " compares only numbers");
        return true;
    }

    bool findVariable(const QString &source) const
    {
        return m_values.contains(source) || m_named.contains({"variable", source});
    }

    void refuseRead(const Condition &condition, const QString &kind, const QString &place)
    {
        QStringList names;
        for (const ReadingKind &each : readingKinds()) {
            if (isOfKind(kind, each.source))
                names.append(each.takesName() ? each.name + "NAME" : each.name);
        }
        m_report.refuse(place, condition.read.isEmpty() ? QJsonValue::Undefined : QJsonValue(condition.read),
                        names.isEmpty() ? QStringLiteral("left out, with a variable as the source") : oneOf(names));
    }

    void checkShape(const Machine &machine, const QString &place)
    {
        if (const QStringList cycle = instantCycleOf(machine); !cycle.isEmpty())
            m_report.fail(place, QStringLiteral("goes round %1 without end: give one of those transitions an "
                                                "\"event\", a \"when\" or an \"after\"")
                                     .arg(shownValue((cycle + cycle.first(1)).join(u" → "))));
        const QStringList lost = unreachableStatesOf(machine);
        for (qsizetype i = 0, next = 0; next < lost.size(); ++i) {
            if (machine.states.at(i).id != lost.at(next))
                continue;
            ++next;
            m_report.warn(placeAt(place, "states", i),
                          "the state " + shownValue(machine.states.at(i).name) + " cannot be reached");
        }
    }

    void accept(const Field &field, QVariant &value, const QString &place)
    {
        if (const auto accepted = acceptValue(field, value))
            value = *accepted;
        else
            m_report.refuse(place, value.isValid() ? QJsonValue::fromVariant(value) : QJsonValue::Undefined,
                            allowedValues(field));
    }

    void need(QString &id, const QString &kind, const QString &place)
    {
        const QString part = kind == u"scene" ? QStringLiteral("component") : kind;
        if (id.isEmpty())
            m_report.warn(place, QStringLiteral("names no %1, so the trigger does nothing").arg(part));
        else if (isOfKind(m_kinds.value(id), kind))
            return;
        else if (const QString named = m_named.value({kind, id}); !named.isEmpty())
            id = named;
        else
            m_report.fail(place, QStringLiteral("no %1 has the id %2").arg(part, shownValue(id)));
    }

    SceneReport &m_report;
    QHash<QString, QString> m_kinds;
    /// From a kind and a name to the id, which is empty if several have that name.
    QHash<std::pair<QString, QString>, QString> m_named;
    /// Of the variables, by id.
    QHash<QString, QVariant> m_values;
};

} // namespace

void linkInteraction(Scene &scene, SceneReport &report)
{
    InteractionLinker linker(scene, report);
    for (qsizetype i = 0; i < scene.items.size() && !report.failed(); ++i)
        linker.bindings(scene.items[i]);
    for (qsizetype i = 0; i < scene.machines.size() && !report.failed(); ++i)
        linker.machine(scene.machines[i], placeAt({}, "machines", i));
    for (qsizetype i = 0; i < scene.triggers.size() && !report.failed(); ++i)
        linker.trigger(scene.triggers[i], placeAt({}, "triggers", i));
}

bool canBind(const Item &item, const QString &property, const QVariant &sample)
{
    using enum Field::Type;
    const ItemKind &kind = kindOf(item);
    if (kind.isComponent && kind.isOwnValue(property))
        return isValueName(property.section(u'.', 1));
    const Field *field = kind.keyableField(property);
    // A picture's path would come from outside the file, and could lead anywhere.
    if (!field || field->type == Asset)
        return false;
    const VariableKind *given = variableKindOf(sample);
    if (!given || given->field.type == field->type || field->type == Text || field->type == Paragraph)
        return true;
    const bool isNumber = field->type == Number || field->type == Integer;
    return isNumber ? given->field.type == Number || given->field.type == Bool
                    : field->type == Font && given->field.type == Text;
}

bool canTake(const QVariant &held, const QVariant &sample)
{
    return !held.isValid() || !sample.isValid() || held.typeId() == QMetaType::QString ||
           variableKindOf(held) == variableKindOf(sample);
}

QStringList sentNames(const Scene &scene)
{
    QStringList names;
    for (const Trigger &trigger : scene.triggers) {
        if (actionOf(trigger).value == ActionKind::Value::Name && trigger.target.isEmpty())
            names.append(trigger.value.toString());
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

QStringList receivedNames(const Scene &scene)
{
    QStringList names;
    const auto note = [&](const auto &listener) {
        if (listener.event == u"received" && listener.source.isEmpty() && !listener.name.isEmpty())
            names.append(listener.name);
    };
    std::ranges::for_each(scene.triggers, note);
    for (const Machine &machine : scene.machines)
        std::ranges::for_each(machine.transitions, note);
    names.removeDuplicates();
    return names;
}

} // namespace pirouette::format
