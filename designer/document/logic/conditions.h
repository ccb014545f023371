#pragma once

#include "document/logic/named_parts.h"
#include "format/kinds/value_kinds.h"

/// Conditions and readings as people choose them. Each function gives one that a file can hold.
namespace pirouette::designer {

/// One thing that can be read of a source.
struct Readable {
    /// As a condition has it.
    QString read;
    /// A value of its type.
    QVariant sample;
    /// Follows the source's name. A flag also has one for when it is false.
    QString label;
    QString oppositeLabel;

    bool isFlag() const { return sample.typeId() == QMetaType::Bool; }
};

/// Empty for a source that has nothing to read.
QList<Readable> readablesOf(const NamedParts &parts, const QString &source);
/// What the condition reads, even if its component is not at hand.
Readable readableOf(const NamedParts &parts, const format::Condition &condition);

/// A test of it that is likely to be wanted. For a flag, `holds` says which way.
format::Condition conditionOn(const QString &source, const Readable &readable, bool holds = true);
/// Of a condition on a flag: whether it asks for true.
bool asksForTrue(const format::Condition &condition);

/// On the last variable, else on `item`. Nothing if the scene has nothing to read.
std::optional<format::Condition> suggestedCondition(const NamedParts &parts, const QString &item);

/// The other variables, those of components, and the roles of wheels' winners, whose values the variable can take.
QList<format::Condition> readingsFor(const NamedParts &parts, const format::Variable &variable);

/// A binding of the item's property to the reading: as it is where the property can show that, else to a test of it.
/// Nothing if it can show neither.
std::optional<format::Binding> bindingOn(const format::Item &item, const QString &property, const QString &source,
                                         const Readable &readable);

} // namespace pirouette::designer
