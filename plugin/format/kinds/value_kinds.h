#pragma once

#include "format/kinds/field.h"

/// The descriptions of what a variable can hold, what a reading can read, and how a condition can test it.
namespace pirouette::format {

/// The version of the format that brings variables, machines, bindings and conditions.
inline constexpr int interactionSince = 2;

struct VariableKind {
    /// Its `type` in a file.
    QString name;
    QString label;
    /// Of its `value`.
    Field field;
    int since = interactionSince;
};

PIROUETTE_EXPORT const QList<VariableKind> &variableKinds();
/// The kind that holds values of that type. Null if there is none.
PIROUETTE_EXPORT const VariableKind *variableKindOf(const QVariant &value);
/// The same value, but text of the form "#rrggbb" or "#aarrggbb" becomes a colour.
PIROUETTE_EXPORT QVariant withColor(const QVariant &value);

/// Whether a variable, or a property of a custom item, may have that name.
PIROUETTE_EXPORT bool isValueName(const QString &name);
/// To follow "must be" in a message.
PIROUETTE_EXPORT QString allowedValueNames();

struct ReadingKind {
    /// Its `read` in a file. One that ends in a dot is followed by a name, and may give any type; the others give a
    /// flag.
    QString name;
    /// The kind of part that has it, as an event's source.
    QString source;
    /// Each follows the source's name: while it is true, and while it is false.
    QString label;
    QString oppositeLabel;

    bool takesName() const { return name.endsWith(u'.'); }
};

PIROUETTE_EXPORT const QList<ReadingKind> &readingKinds();
/// For "hovered" or "winner.label". Null if there is none, as for the empty `read` of a variable.
PIROUETTE_EXPORT const ReadingKind *readingKindOf(const QString &read);

struct TestKind {
    QString name;
    /// Stands between the reading and the value.
    QString label;
    /// Whether it holds for a reading that is less than the value, equal to it, or greater.
    bool less = false;
    bool equal = false;
    bool greater = false;
    int since = interactionSince;

    /// Such a test is for numbers only.
    bool orders() const { return less != greater; }
};

PIROUETTE_EXPORT const QList<TestKind> &testKinds();

/// Text that spells a number counts as one beside a number, since a table's cells are text. Values that cannot be
/// compared pass only "!=".
PIROUETTE_EXPORT bool passes(const TestKind &test, const QVariant &reading, const QVariant &value);

} // namespace pirouette::format
