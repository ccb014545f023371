#pragma once

#include "format/scene.h"

namespace pirouette::designer {

/// QML that shows the scene file `fileName`, and says how to reach its timelines, keys, markers and wheels.
QString loadingSnippet(const format::Scene &scene, const QString &fileName);

} // namespace pirouette::designer
