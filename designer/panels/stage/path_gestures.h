#pragma once

#include "document/path_nodes.h"
#include "panels/stage/snapping.h"

namespace pirouette::designer {

/// One drag of a path's point or handle. Points are in the scene's coordinates.
struct PathGesture {
    enum class Grip {
        Point,
        /// A point that keeps handles to suit its neighbours.
        SmoothPoint,
        InHandle,
        OutHandle,
        /// Pulls the handle that goes out from the point, and the other opposite to it.
        BothHandles,
    };

    /// As they were at the press.
    Contours contours;
    NodeIndex node;
    Grip grip = Grip::Point;
    QPointF start;
    /// Of its undo step.
    QString label;

    /// With Shift it keeps to steps of 45°, and with Alt a handle leaves the other alone. A point is pulled into line
    /// with the others from within `reach`, and `guides` shows with which.
    Contours draggedTo(QPointF pointer, Qt::KeyboardModifiers modifiers, double reach, QList<QLineF> *guides) const;
};

/// Pulls `point` into line with the nodes, other than `except`.
StageSnap snapToNodes(QPointF point, const Contours &contours, double reach, std::optional<NodeIndex> except = {});

/// The part of `way` along the nearest multiple of 45°.
QPointF alongOctant(QPointF way);

} // namespace pirouette::designer
