#include "panels/play/scene_player.h"

#include "document/logic/trigger_edits.h"
#include "format/item_values.h"

namespace pirouette::designer {

void ScenePlayer::start(MotionScene *stage)
{
    m_timelineNames.clear();
    emit started();
    stage->setDesignMode(true);
    stage->setPreviewsAllowed(editor()->previewsAllowed());
    stage->setDrafts(document().work().drafts);
    stage->setScene(scene(), document().baseUrl());
    stage->setDesignMode(false);
    for (const format::Timeline &timeline : scene().timelines)
        m_timelineNames.append(timeline.name);
    const auto actsAlone = [](const format::Item &item) {
        return format::kindOf(item).hasEntries || format::kindOf(item).isComponent || !item.bindings.isEmpty();
    };
    m_inert = scene().triggers.isEmpty() && scene().machines.isEmpty() && scene().variables.isEmpty() &&
              std::ranges::none_of(scene().items, actsAlone);
    emit started();
}

void ScenePlayer::addStartTrigger()
{
    document().edit(tr("Add trigger"), [this](format::Scene &scene) {
        scene.triggers.append(suggestedTrigger(scene, {}, editor()->timelineId()));
    });
}

} // namespace pirouette::designer
