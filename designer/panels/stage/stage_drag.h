#pragma once

#include "editor/stage_items.h"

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
/// Resizes the current item by the handle at `grip` (0, 0.5 or 1 on each axis); with Shift in proportion, with Alt
/// about its centre. A group is scaled instead, so that what it holds grows with it.
std::unique_ptr<StageDrag> resizeDrag(Editor &editor, QPointF start, QPointF grip);
/// Turns the current item; with Shift in steps of 15°.
std::unique_ptr<StageDrag> rotateDrag(Editor &editor, QPointF start);
/// Puts the current item's pivot under the pointer, while the item stays where it is.
std::unique_ptr<StageDrag> pivotDrag(Editor &editor, QPointF start);

} // namespace pirouette::designer
