#pragma once

#include <QPainterPath>

#include <optional>

/// A path as the points and handles that a person edits.
namespace pirouette::designer {

struct PathNode {
    QPointF point;
    /// The handles of the curves that come in and go out, counted from `point`. A corner has none.
    QPointF in;
    QPointF out;

    bool isCorner() const { return in.isNull() && out.isNull(); }
    /// Whether its handles lie in one line.
    bool isSmooth() const;
};

/// A connected part of a path.
struct Contour {
    QList<PathNode> nodes;
    bool closed = false;

    /// The node so many places on. An open contour stops at its ends.
    qsizetype beside(qsizetype node, qsizetype places) const;
    qsizetype segmentCount() const { return closed ? nodes.size() : nodes.size() - 1; }
};

using Contours = QList<Contour>;

struct NodeIndex {
    qsizetype contour = 0;
    qsizetype node = 0;

    bool operator==(const NodeIndex &) const = default;
};

/// A place on the segment that leaves a node.
struct OutlineSpot {
    NodeIndex from;
    /// The curve's parameter, from 0 to 1.
    double along = 0;
    QPointF point;
};

/// The visible paths of an icon's SVG as one path text. Any other text comes back as it is.
QString pathTextIn(const QString &text);

/// Arcs and quadratic curves become cubic ones. Empty for text that is no path.
Contours contoursOf(const QString &pathText);
qsizetype nodeCount(const Contours &contours);
QPainterPath shapeOf(const Contours &contours);
/// To a hundredth.
QString pathTextOf(const Contours &contours);
Contours mapped(Contours contours, const QTransform &map);

/// The nearest within `reach`.
std::optional<NodeIndex> nodeNear(const Contours &contours, QPointF point, double reach);
std::optional<OutlineSpot> spotNear(const Contours &contours, QPointF point, double reach);

/// Adds a node that leaves the shape as it is.
NodeIndex insertNode(Contours &contours, const OutlineSpot &spot);
/// A contour that is left with one node goes too.
void removeNode(Contours &contours, NodeIndex index);
/// Gives the node handles along the line between its neighbours.
void smoothNode(Contour &contour, qsizetype node);

} // namespace pirouette::designer
