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

    const PathNode &held() const { return contours.at(node.contour).nodes.at(node.node); }
    /// With Shift it keeps to steps of 45°, and with Alt a handle leaves the other alone. A point is pulled into line
    /// with the others from within `reach`, and `guides` shows with which.
    Contours draggedTo(QPointF pointer, Qt::KeyboardModifiers modifiers, double reach, QList<QLineF> *guides) const;
};

struct PathHandle {
    NodeIndex node;
    PathGesture::Grip grip;
    /// From its point to its tip.
    QLineF arm;
};

/// The handles that show: the selected point's, and those of its neighbours that face it.
QList<PathHandle> handlesAround(const Contours &contours, std::optional<NodeIndex> selected);

/// Each gives what a press there begins, with any point that it adds. For the pen, that is nothing on its last point.
std::optional<PathGesture> penGesture(const Contours &contours, QPointF point, Qt::KeyboardModifiers modifiers,
                                      double zoom);
std::optional<PathGesture> editGesture(const Contours &contours, std::optional<NodeIndex> selected, QPointF point,
                                       Qt::KeyboardModifiers modifiers, double zoom);

/// Pulls `point` into line with the nodes, other than `except`.
StageSnap snapToNodes(QPointF point, const Contours &contours, double reach, std::optional<NodeIndex> except = {});

/// The part of `way` along the nearest multiple of 45°.
QPointF alongOctant(QPointF way);

} // namespace pirouette::designer
