#pragma once

#include "format/scene.h"
#include "format/scene_report.h"

namespace pirouette::format {

/// Reads each part and checks its own fields. What the parts say of each other is left to `linkScene`.
Scene readSceneParts(const QJsonObject &root, SceneReport &report);

} // namespace pirouette::format
