#pragma once

#include <QStringList>

namespace pirouette::commands {

/// `pirouette entries FILE [OPTION]...`: prints an entry list as it is read, as a JSON array.
/// `arguments` are those after the word `entries`. Returns the exit code.
int runEntries(const QStringList &arguments);

} // namespace pirouette::commands
