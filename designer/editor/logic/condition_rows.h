#pragma once

#include "controls/row_model.h"
#include "document/logic/conditions.h"

namespace pirouette::designer {

/// A condition, for a ConditionEditor. `phrases` and `tests` are choices, as for a ChoiceField.
struct ConditionRow {
    Q_GADGET
    Q_PROPERTY(QString source MEMBER source)
    Q_PROPERTY(QString phrase MEMBER phrase)
    Q_PROPERTY(QVariantList phrases MEMBER phrases)
    Q_PROPERTY(QString test MEMBER test)
    Q_PROPERTY(QVariantList tests MEMBER tests)
    Q_PROPERTY(QString valueType MEMBER valueType)
    Q_PROPERTY(QVariant value MEMBER value)

public:
    bool operator==(const ConditionRow &) const = default;

    QString source;
    /// What is read, and of a flag, which way. There are none for a variable that is no flag.
    QString phrase;
    QVariantList phrases;
    /// There are none for a flag.
    QString test;
    QVariantList tests;
    /// Empty while there is no value to give.
    QString valueType;
    QVariant value;
};

/// With `mayLackTest`, as in a binding, the tests begin with none.
ConditionRow rowOfCondition(const NamedParts &parts, const format::Condition &condition, bool mayLackTest);

/// `field` is "source", "phrase", "test" or "value", as in the row.
format::Condition changedCondition(const NamedParts &parts, format::Condition condition, const QString &field,
                                   const QVariant &value);

/// A choice for each, with its kind's icon.
QVariantList partsAsChoices(const QList<NamedPart> &parts);

/// A control's value as a file would give it back: a number as a double, and a colour with eight bits a channel.
QVariant storableValue(const QVariant &value);

} // namespace pirouette::designer
