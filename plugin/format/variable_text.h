#pragma once

#include "format/scene.h"

#include <QSet>

#include <functional>
#include <optional>

/// Variables inside texts: `{coins}`, or `{price:2}` for two decimals.
namespace pirouette::format {

/// Gives what stands in place of the braces, or nothing to leave them. `decimals` is -1 if the text gives none.
using VariableFiller = std::function<std::optional<QString>(const QString &name, int decimals)>;

/// What is filled in is not searched again.
PIROUETTE_EXPORT QString fillVariables(const QString &text, const VariableFiller &fill);

/// A variable's value as a text shows it. With `decimals` of -1, a number has as many as it needs.
PIROUETTE_EXPORT QString variableText(const QVariant &value, int decimals = -1);

/// The ids of the items that name a variable in their own text, or in a key of it.
PIROUETTE_EXPORT QSet<QString> itemsShowingVariables(const Scene &scene);

/// The ids of the variables that the scene's texts, bindings, triggers and transitions name.
PIROUETTE_EXPORT QSet<QString> variablesUsedBy(const Scene &scene);

} // namespace pirouette::format
