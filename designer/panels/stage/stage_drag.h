#pragma once

#include "editor/stage_items.h"
#include "format/item_values.h"

#include <QLineF>

#include <memory>

namespace pirouette::designer {

// In screen pixels.
constexpr double handleReach = 7;
constexpr double snapReach = 6;
constexpr double dragThreshold = 3;

/// What the stage draws while something is dragged.
struct DragFeedback {
    QList<QLineF> guides;
    QRectF marquee;
    /// The item that a release would make a clip to.
    QString place;
    QString readout;
};

inline QPointF pointAt(QPointF shares, QSizeF size)
{
    return {shares.x() * size.width(), shares.y() * size.height()};
}

/// What has the handles: the one item that can be moved, or the upright rectangle round several.
struct HandleBox {
    QTransform toScene;
    QSizeF size;
};

HandleBox handleBoxOf(const StageItems &items, const QStringList &ids);

/// One drag on the stage, from the press to the release. Points are in the scene's coordinates.
class StageDrag
{
public:
    virtual ~StageDrag() = default;

    /// `reach` is how far snapping pulls; 0 with Ctrl.
    virtual DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) = 0;
    virtual void finish() {}
};

/// Selects what a rectangle touches, besides what is selected already.
std::unique_ptr<StageDrag> marqueeDrag(Editor &editor, QPointF start);
/// Moves the selection; with Shift along one axis.
std::unique_ptr<StageDrag> moveDrag(Editor &editor, QPointF start);
/// The same for a copy of the selection, whose motion goes along in every mode.
std::unique_ptr<StageDrag> copyDrag(Editor &editor, QPointF start);
/// Resizes the selection by the handle at `grip` (0, 0.5 or 1 on each axis); with Shift in proportion, with Alt about
/// its centre. A group is scaled instead, so that what it holds grows with it.
std::unique_ptr<StageDrag> resizeDrag(Editor &editor, QPointF start, QPointF grip);
/// Adds an item of that kind between the press and the pointer; with Shift a square, with Alt from its centre. With no
/// move, finish() adds it there at its usual size.
std::unique_ptr<StageDrag> drawDrag(Editor &editor, QPointF start, const format::ItemKind &kind);
/// Turns one item about its pivot, or several about their middle; with Shift in steps of 15°.
std::unique_ptr<StageDrag> rotateDrag(Editor &editor, QPointF start);
/// Puts the current item's pivot under the pointer, while the item stays where it is.
std::unique_ptr<StageDrag> pivotDrag(Editor &editor, QPointF start);

} // namespace pirouette::designer
