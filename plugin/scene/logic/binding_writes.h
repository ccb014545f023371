#pragma once

#include "scene/logic/wiring.h"

namespace pirouette {

/// Gives the bound property its value. While a state drives the property, that is the value that it goes back to.
/// Warnings name `owner`.
void writeBinding(const Wiring::Binding &binding, const QObject *owner);

} // namespace pirouette
