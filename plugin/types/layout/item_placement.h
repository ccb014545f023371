#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QTransform>

namespace pirouette {

/// What an item's own properties say about where it is drawn.
struct ItemPlacement {
    static ItemPlacement of(const QQuickItem &item);

    /// Its scale and rotation, about its transform origin.
    QTransform pose() const;

    bool operator==(const ItemPlacement &) const = default;

    QPointer<QQuickItem> parent;
    QPointF position;
    QSizeF size;
    QPointF origin;
    double scale = 1;
    double rotation = 0;
};

/// What a change of placement does to the offset that keeps the item where it was shown: the new offset is `inner`,
/// then the old offset, then `outer`.
struct PlacementJump {
    /// `transforms` are the item's own, and `parents` maps from the old parent to the new one.
    static PlacementJump between(const ItemPlacement &from, const ItemPlacement &to, const QTransform &transforms,
                                 const QTransform &parents);
    /// Lays the item's centre on that of `source`, turned and scaled as that is, and with `stretch` at its size too.
    static PlacementJump fromItem(const QQuickItem &source, const ItemPlacement &to, bool stretch);

    bool isNone() const { return inner.isIdentity() && outer.isIdentity(); }

    QTransform inner;
    QTransform outer;
};

QTransform sceneMapOf(const QQuickItem &item);
/// Whether a frame would show the item in a place that has been given to it.
bool hasPlace(const QQuickItem &item);
/// Has the positioners and layouts above the item place their children now, which may run any handler.
void polishLayoutsAbove(const QQuickItem &item);
/// Has the item's parent, if that is a positioner or a layout, undo a move that it has not noticed. Likewise.
void placeAgain(const QQuickItem &item);

} // namespace pirouette
