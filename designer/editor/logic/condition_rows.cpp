#include "editor/logic/condition_rows.h"

#include <QCoreApplication>

namespace pirouette::designer {

namespace {

QString phraseOf(const Readable &readable, bool holds)
{
    return (holds ? u'+' : u'-') + readable.read;
}

} // namespace

ConditionRow rowOfCondition(const NamedParts &parts, const format::Condition &condition, bool mayLackTest)
{
    const Readable read = readableOf(parts, condition);
    ConditionRow row{.source = condition.source, .phrase = phraseOf(read, !read.isFlag() || asksForTrue(condition))};
    QList<Readable> readables = readablesOf(parts, condition.source);
    if (std::ranges::count(readables, read.read, &Readable::read) == 0)
        readables.prepend(read);
    for (const Readable &each : std::as_const(readables)) {
        if (!each.label.isEmpty())
            row.phrases.append(choiceOf(phraseOf(each, true), each.label));
        if (each.isFlag())
            row.phrases.append(choiceOf(phraseOf(each, false), each.oppositeLabel));
    }
    if (read.isFlag())
        return row;
    row.test = condition.test;
    if (mayLackTest)
        row.tests.append(choiceOf(QStringLiteral(""), QCoreApplication::translate("Designer", "as it is")));
    for (const format::TestKind &test : format::testKinds()) {
        if (!test.orders() || read.sample.typeId() == QMetaType::Double)
            row.tests.append(choiceOf(test.name, test.label));
    }
    if (const format::VariableKind *kind = format::variableKindOf(condition.value); kind && !condition.test.isEmpty())
        std::tie(row.valueType, row.value) = std::pair(kind->name, condition.value);
    return row;
}

format::Condition changedCondition(const NamedParts &parts, format::Condition condition, const QString &field,
                                   const QVariant &value)
{
    if (field == u"value") {
        condition.value = storableValue(value);
    } else if (field == u"test") {
        if (condition.test.isEmpty())
            condition = conditionOn(condition.source, readableOf(parts, condition));
        condition.test = value.toString();
        condition.value = condition.test.isEmpty() ? QVariant() : condition.value;
    } else {
        const bool isPhrase = field == u"phrase";
        const QString source = isPhrase ? condition.source : value.toString();
        const QList<Readable> readables = readablesOf(parts, source);
        const auto same =
            std::ranges::find(readables, isPhrase ? value.toString().mid(1) : condition.read, &Readable::read);
        if (same != readables.end() || (!isPhrase && !readables.isEmpty()))
            condition = conditionOn(source, same != readables.end() ? *same : readables.first(),
                                    !isPhrase || value.toString().startsWith(u'+'));
    }
    return condition;
}

QVariantList partsAsChoices(const QList<NamedPart> &parts)
{
    QVariantList choices;
    for (const NamedPart &part : parts)
        choices.append(choiceOf(part.id, part.name, part.kind));
    return choices;
}

QVariant storableValue(const QVariant &value)
{
    const format::VariableKind *kind = format::variableKindOf(value);
    return kind ? format::acceptValue(kind->field, value).value_or(kind->field.defaultValue) : QVariant();
}

} // namespace pirouette::designer
