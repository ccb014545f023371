#pragma once

#include "types/warnings.h"

#include <QJSValue>
#include <QMetaEnum>
#include <QString>

#include <optional>

/// The one way in which bad input is refused: a single warning that names the value and what is allowed.
namespace pirouette {

/// Warns "`name` cannot be `value`: it must be `allowed`", and returns false.
PIROUETTE_EXPORT bool refuse(const QObject *object, const char *name, const QString &value, const QString &allowed);

/// Each of these returns whether the value is good, and has warned if not.
PIROUETTE_EXPORT bool checkFinite(const QObject *object, const char *name, double value);
PIROUETTE_EXPORT bool checkPositive(const QObject *object, const char *name, double value);
/// Both ends are allowed.
PIROUETTE_EXPORT bool checkRange(const QObject *object, const char *name, double value, double lowest, double highest);
/// Milliseconds from 0 to `maxMs`.
PIROUETTE_EXPORT bool checkTime(const QObject *object, const char *name, double ms);
PIROUETTE_EXPORT bool checkChoice(const QObject *object, const char *name, int value, const QMetaEnum &choices);
/// QML lets any integer into a property of an enumeration's type.
template <typename Enum>
bool checkChoice(const QObject *object, const char *name, Enum value)
{
    return checkChoice(object, name, static_cast<int>(value), QMetaEnum::fromType<Enum>());
}

/// Calls a user's function. Empty, after a warning, if it throws. The owner may be destroyed by then.
std::optional<QJSValue> callScript(const QObject *owner, QJSValue function, const QJSValueList &arguments = {});

/// A number as JavaScript prints it, for messages.
PIROUETTE_EXPORT QString numberText(double value);

} // namespace pirouette
