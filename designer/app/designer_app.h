#pragma once

#include <QString>

namespace pirouette::designer {

/// Shows the designer until its window closes, and returns the exit code. Needs a QGuiApplication.
/// With an empty `file` it begins at the welcome page.
int runDesigner(const QString &file);

} // namespace pirouette::designer
