#pragma once

#include <QString>

namespace pirouette::designer {

/// What the inspector calls a property, in words that need no row or section around them. An application's own
/// property keeps its name.
QString propertyLabel(const QString &property);

} // namespace pirouette::designer
