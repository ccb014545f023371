#pragma once

#include <QVariant>

/// For a property of type QVariant, a Behavior and a PropertyAnimation wrap each value in a second QVariant. Qt then
/// fails to convert that to or from a number, and animates to 0. A spring's `to` has that type so that it can hold a
/// colour, and programs put Behaviors on it.
namespace pirouette {

/// Has Qt make those conversions, from now on and for the whole program.
void convertWrappedNumbers();
QVariant unwrapped(const QVariant &value);

} // namespace pirouette
