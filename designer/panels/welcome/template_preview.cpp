#include "panels/welcome/template_preview.h"

#include "format/scene_assets.h"
#include "format/scene_file.h"

namespace pirouette::designer {

void TemplatePreview::play(const QUrl &url)
{
    format::Scene scene = format::mapTexts(format::loadScene(url).scene.value_or(format::Scene()),
                                           &format::Field::isSound, [](const QString &) { return QString(); });
    for (format::Timeline &timeline : scene.timelines) {
        for (format::Marker &marker : timeline.markers)
            marker.pauses = false;
    }
    // With no source, that clears it.
    reload();
    setScene(scene, url);
}

} // namespace pirouette::designer
