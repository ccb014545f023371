#pragma once

#include "core/export.h"

#include <QVariant>

/// The values that JavaScript gives a wheel or a draw: elements of models, indexes and counts.
namespace pirouette {

/// Unlike plainValue(), it keeps null apart from undefined.
QVariant withoutJsWrapper(const QVariant &value);
/// A `list<Prize>` property as a plain list.
QVariant withoutListWrapper(const QVariant &value);
/// Null if it holds none.
QObject *objectIn(const QVariant &value);

/// The roles of one element of an array, guarded. A plain value is its label.
QVariantMap entryFromElement(const QVariant &element);
/// With each object, at any depth, as a QPointer, so that the entry can be kept.
QVariantMap withGuardedObjects(const QVariantMap &entry);
/// The reverse, with the objects as they are now.
PIROUETTE_EXPORT QVariantMap withLiveObjects(const QVariantMap &entry);

/// For a message.
QString describeModelValue(const QVariant &value);
bool isWholeBelow(const QVariant &value, qsizetype limit);
/// Whether `value` is a whole number below `count`; warns if not.
bool checkEntryIndex(const QObject *object, const QVariant &value, qsizetype count);
/// The same for a whole number from `lowest` to `highest`. `reason` ends the warning.
bool checkWholeNumber(const QObject *object, const char *name, const QVariant &value, qsizetype lowest,
                      qsizetype highest, const QString &reason = {});

} // namespace pirouette
