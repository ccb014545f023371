#pragma once

#include "scene/logic/wiring.h"

namespace pirouette {

/// What the binding gives something that has a value like `present`. Invalid if it has nothing that suits.
QVariant boundValue(const Wiring::Binding &binding, const QVariant &present);

/// Gives the bound property its value. While a state drives the property, that is the value that it goes back to.
/// Warnings name `owner`.
void writeBinding(const Wiring::Binding &binding, const QObject *owner);

} // namespace pirouette
