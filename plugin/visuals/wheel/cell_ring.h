#pragma once

#include "core/export.h"

#include <QList>
#include <QRectF>

namespace pirouette {

struct CellRing {
    /// Clockwise from the top left.
    QList<QRectF> cells;
    QRectF middle;
};

/// Lays any number of cells round the edge of an area, with no gap: where the number is odd, the bottom row has one
/// cell fewer than the top.
PIROUETTE_EXPORT CellRing layOutRing(int cells, QSizeF area);

} // namespace pirouette
