#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

namespace pirouette::designer {

struct StageSnap {
    /// What to add to the moving rectangle's position.
    QPointF shift;
    /// The lines that it then shares with its neighbours, each spanning both.
    QList<QLineF> guides;
};

/// On each axis, pulls the nearest edge or centre of `moving` onto one of a neighbour's, if it is within `reach`.
StageSnap snapToNeighbours(const QRectF &moving, const QList<QRectF> &neighbours, double reach);

} // namespace pirouette::designer
