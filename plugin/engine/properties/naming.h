#pragma once

#include <QStringList>

class QJSValue;
class QObject;

/// How messages name things: as QML does, and never by a C++ type.
namespace pirouette {

/// The type's name, and the object's name if it has one.
QString describe(const QObject &object);
/// An object as `describe` gives it, and anything else as JavaScript does; cut short if it is long.
QString describeScript(const QJSValue &value);

QStringList writableNames(const QObject &object);
/// `; did you mean "opacity"?` for the name that is nearest to a wrong one. Empty if none is near.
QString hintFor(const QString &wrong, const QStringList &names);
/// Whether it names an angle, which `rotationDirection` turns.
bool isAngle(const QString &property);

} // namespace pirouette
