#pragma once

#include "format/scene.h"

#include <QPointF>

namespace pirouette::designer {

/// What the stage, the inspector and the menus ask of the timeline's editor in Animate mode.
class AnimationHooks
{
public:
    enum class Command { Cut, Copy, Paste, Duplicate, Delete, SelectAll };

    virtual ~AnimationHooks() = default;

    /// Makes a keyable property have `value` at the playhead. It is called inside an edit, and changes only `scene`.
    virtual void setKey(format::Scene &scene, const QString &itemId, const QString &property,
                        const QVariant &value) = 0;
    /// Whether dropping the actor on that item should make a clip. With an empty `placeId`: whether dropping it
    /// anywhere else should, in which case dropOnPlace() gets the actor's x and y as `offset`.
    virtual bool acceptsDrop(const QString &actorId, const QString &placeId) const = 0;
    /// The items that stand in for references.
    virtual QStringList standIns() const = 0;
    /// An actor was dragged onto a place, and the keys that the drag made have been taken back. `offset` is from the
    /// place's centre to the actor's, in the coordinates of the actor's parent.
    virtual void dropOnPlace(const QString &actorId, const QString &placeId, QPointF offset) = 0;
    /// Offered each command of the Edit menu first. Returns false to leave it to the items.
    virtual bool perform(Command command) = 0;
};

} // namespace pirouette::designer
