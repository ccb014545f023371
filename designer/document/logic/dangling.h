#pragma once

#include "document/work.h"

/// What goes with a part that is deleted.
namespace pirouette::designer {

/// Removes the triggers, transitions and bindings that name what is gone. One that lost a condition would act where it
/// did not before, so it goes whole. A state loses a timeline that is gone, and a trigger such a reference.
void dropDangling(format::Scene &scene);

/// What `after` lacks of `before`, such as "2 triggers and 1 track". The lists named in `apartFrom`, as a file names
/// them, are left out. Empty if there is nothing to tell.
QString lossesBetween(const Work &before, const Work &after, const QStringList &apartFrom);

} // namespace pirouette::designer
