#pragma once

#include "editor/editor.h"

/// In Animate mode, dragging an actor onto a place makes a clip that goes there. The empty `placeId` is the bare stage.
namespace pirouette::designer {

/// Whether the drop should make a clip. Otherwise the drag sets keys.
bool acceptsDrop(const Editor &editor, const QString &actorId, const QString &placeId);

/// `offset` is from the place's centre to the actor's; on the bare stage, it is the actor's position.
void dropOnPlace(Editor &editor, const QString &actorId, const QString &placeId, QPointF offset);

} // namespace pirouette::designer
