#include "format/interaction_reader.h"

#include "core/nanos.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"
#include "format/scene_links.h"

namespace pirouette::format {

namespace {

/// A number, a flag or a text. Invalid if it is absent.
QVariant readPlainValue(FieldReader &in, const QString &name)
{
    const QVariant given = in.read({name, Field::Type::Data}).value_or(QVariant());
    const VariableKind *kind = variableKindOf(given);
    const auto accepted = kind ? acceptValue(kind->field, given) : std::nullopt;
    if (given.isValid() && !accepted)
        in.refuse(name, QJsonValue::fromVariant(given),
                  allowedValues(kind ? kind->field : Field{{}, Field::Type::Data}));
    return accepted.value_or(QVariant());
}

Condition readCondition(FieldReader &in)
{
    Condition condition{.source = in.text(QStringLiteral("source")), .read = in.text(QStringLiteral("read"))};
    const bool tests = in.object().contains(u"test");
    const TestKind *test = tests ? in.kind(QStringLiteral("test"), testKinds()) : &testKinds().first();
    condition.value = readPlainValue(in, QStringLiteral("value"));
    if (test && (tests || condition.value.isValid()))
        condition.test = test->name;
    return condition;
}

Conditions readConditions(FieldReader &in)
{
    const QString name = QStringLiteral("when");
    const QJsonArray members = in.knows(name, interactionSince) ? in.array(name) : QJsonArray();
    if (members.size() > sceneLimits::conditions)
        in.fail(name, QStringLiteral("a list may have at most %1 conditions").arg(sceneLimits::conditions));
    Conditions conditions;
    for (qsizetype i = 0; i < members.size() && !in.failed(); ++i) {
        FieldReader member = in.member(name, i, members.at(i));
        conditions.append(readCondition(member));
        member.refuseOthers();
    }
    return conditions;
}

Binding readBinding(FieldReader in)
{
    Binding binding{readCondition(in)};
    for (const PartField<Binding> &field : describe<Binding>().fields)
        field.set(binding, in.read(field).value_or(field.defaultValue));
    in.refuseOthers();
    return binding;
}

void readOwnValues(FieldReader &in, Item &item, const ItemKind &kind)
{
    FieldReader values = in.inner(kind.ownValues);
    if (values.object().size() > sceneLimits::ownValues)
        in.fail(kind.ownValues, QStringLiteral("an item may have at most %1 of these").arg(sceneLimits::ownValues));
    for (const QString &name : values.object().keys()) {
        if (!isValueName(name))
            values.fail(name, "its name must be " + allowedValueNames());
        const QVariant value = readPlainValue(values, name);
        // A component's variable has its type from its own file.
        item.properties.insert(kind.ownValueName(name), kind.isComponent ? value : withColor(value));
    }
}

} // namespace

void readVariableValue(FieldReader &in, Variable &variable)
{
    const QString type = QStringLiteral("type");
    if (!in.object().contains(type)) {
        const QVariant given = withColor(readPlainValue(in, QStringLiteral("value")));
        variable.value = given.isValid() ? given : variable.value;
    } else if (const VariableKind *kind = in.kind(type, variableKinds())) {
        variable.value = in.read(kind->field).value_or(kind->field.defaultValue);
    }
}

void readTrigger(FieldReader &in, Trigger &trigger)
{
    if (const EventKind *event = in.kind(QStringLiteral("event"), eventKinds()))
        trigger.event = event->name;
    trigger.source = in.text(QStringLiteral("source"));
    trigger.when = readConditions(in);
    if (const ActionKind *action = in.kind(QStringLiteral("action"), actionKinds()))
        trigger.action = action->name;
    trigger.target = in.text(QStringLiteral("target"));
    // Beside any other event or action, a field of these names is its author's own.
    if (eventOf(trigger).isNamed())
        trigger.name = in.text(QStringLiteral("name"));
    if (actionOf(trigger).value == ActionKind::Value::OfTarget)
        trigger.value = readPlainValue(in, QStringLiteral("value"));
    else if (actionOf(trigger).value == ActionKind::Value::Name)
        trigger.value = in.text(sentNameField(trigger));
    if (actionOf(trigger).value == ActionKind::Value::OfTarget && in.object().contains(u"valueFrom"))
        trigger.valueFrom = readBinding(in.inner(QStringLiteral("valueFrom")));
    if (actionOf(trigger).value == ActionKind::Value::Sound) {
        trigger.value = in.read(triggerSoundField()).value_or(QString());
        trigger.volume = in.read(triggerVolumeField()).value_or(trigger.volume).toDouble();
    }
    trigger.references = in.texts(QStringLiteral("references"), QStringLiteral("an item's id"));
}

void readTransitionCause(FieldReader &in, Transition &transition)
{
    transition.from = in.text(QStringLiteral("from"), anyState.toString());
    transition.to = in.text(QStringLiteral("to"));
    if (const EventKind *event = in.object().contains(u"event") ? in.kind("event", eventKinds()) : nullptr) {
        transition.event = event->name;
        transition.source = event->source.isEmpty() ? QString() : in.text(QStringLiteral("source"));
        transition.name = event->isNamed() ? in.text(QStringLiteral("name")) : QString();
    }
    transition.when = readConditions(in);
    const QString name = QStringLiteral("after");
    const QVariant after = in.read({name, Field::Type::Data}).value_or(QVariant());
    const auto time = acceptValue(Field{}.within(0, maxMs), after);
    if (after.isValid() && !time && after.toString() != afterFinished)
        in.refuse(name, QJsonValue::fromVariant(after), QStringLiteral("milliseconds from 0, or \"finished\""));
    transition.after = time.value_or(after);
}

void readItemInteraction(FieldReader &in, Item &item)
{
    if (!kindOf(item).ownValues.isEmpty())
        readOwnValues(in, item, kindOf(item));
    const QString name = QStringLiteral("bindings");
    if (!in.knows(name, interactionSince) || !in.object().contains(name))
        return;
    FieldReader bindings = in.inner(name);
    if (bindings.object().size() > 2 * sceneLimits::ownValues)
        in.fail(name, QStringLiteral("an item may have at most %1 of these").arg(2 * sceneLimits::ownValues));
    for (const QString &property : bindings.object().keys()) {
        item.bindings.insert(fullPropertyName(kindOf(item), property), readBinding(bindings.inner(property)));
    }
}

} // namespace pirouette::format
