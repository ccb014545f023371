#pragma once

#include "export/frame_sink.h"
#include "export/render_plan.h"

namespace pirouette::designer {

/// Told after each frame how many are done, and how many there are.
using RenderProgress = std::function<void(int done, int total)>;

/// Renders the scene, whose file is at `sceneUrl`, to `request.output`. Returns the error, or empty. After an error
/// or a cancellation the output is as it was. Qt Quick must be set to draw in software.
QString renderScene(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request,
                    const RenderProgress &progress, const CancelCheck &cancelled);

} // namespace pirouette::designer
