#pragma once

#include "core/export.h"

#include <QPainterPath>

/// The geometry of the scene's shapes.
namespace pirouette {

/// What a shape's outline may fill, so that the outer edge of its border touches the item's sides.
PIROUETTE_EXPORT QRectF outlineArea(QSizeF size, double borderWidth);

/// These begin at the top, and go clockwise.
QPainterPath ellipseOutline(const QRectF &area);
/// Its tips lie on that ellipse. An `innerRadius` of 1 makes a polygon, and a `rounding` of 1 leaves no straight side.
QPainterPath starOutline(const QRectF &area, int points, double innerRadius, double rounding);

/// Lays `bounds` in the middle of `area`, as large as fits. It can be inverted unless `area` is flat and `bounds` not.
PIROUETTE_EXPORT QTransform fitInto(const QRectF &bounds, const QRectF &area, bool keepsShape);

/// What lies between two shares of its length, as straight pieces that stray by about `tolerance` at most.
QPainterPath trimmedOutline(const QPainterPath &outline, double from, double to, double tolerance);

} // namespace pirouette
