#include "panels/stage/clip_drop.h"

#include "document/item_geometry.h"
#include "document/timeline/clip_edits.h"
#include "format/item_values.h"

namespace pirouette::designer {

bool acceptsDrop(const Editor &editor, const QString &actorId, const QString &placeId)
{
    const format::Item *actor = editor.items().find(actorId);
    const format::Item *place = editor.items().find(placeId);
    if (!place)
        return !editor.timeline().tracks.value(findTrack(editor.timeline(), actorId, {})).clips.isEmpty();
    if (!actor || format::kindOf(*place).isPlace || !editor.cast().standIns.key(placeId).isEmpty())
        return actor != nullptr;
    // A backdrop, or a panel that the actor slides across, is not a place.
    const auto area = [](QSizeF size) { return size.width() * size.height(); };
    return area(frameOf(*place).size()) <= std::min(8 * area(frameOf(*actor).size()), area(editor.scene().size) / 4);
}

void dropOnPlace(Editor &editor, const QString &actorId, const QString &placeId, QPointF offset)
{
    const format::Item *actor = editor.items().find(actorId);
    const format::Item *place = editor.items().find(placeId);
    if (!actor)
        return;
    if (!place)
        offset -= frameOf(*actor).topLeft();
    constexpr double nearEnough = 16;
    offset = std::hypot(offset.x(), offset.y()) < nearEnough ? QPointF() : QPointF(offset.toPoint());
    const bool takesPose = place && format::kindOf(*place).isPlace;
    editor.together([&] {
        const double start = editor.transport()->settle();
        if (editor.cast().swaps(placeId))
            editor.setSubstitutes({});
        QString id;
        editor.editTimeline(Editor::tr("Add clip"), [&](format::Timeline &timeline) {
            id = addClipTo(timeline, actorId, start, placeId, offset, takesPose);
        });
        // So the actor is seen where it was dropped, and the next drag goes on from there.
        editor.transport()->seek(start + newClipDuration);
        editor.selectParts({id});
    });
}

} // namespace pirouette::designer
