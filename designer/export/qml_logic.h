#pragma once

#include "export/qml_lines.h"
#include "format/scene.h"

namespace pirouette::designer {

/// Whether the scene has more than the triggers of format 1: then its export has MotionScene's members for that.
bool isInteractive(const format::Scene &scene);

/// Writes the variables, bindings, machines and triggers, as the parts of a MotionTriggers.
void writeLogic(QmlLines &out, const format::Scene &scene, const QmlIds &ids);

} // namespace pirouette::designer
