#pragma once

#include "document/item_index.h"

#include <QRectF>
#include <QTransform>

/// Where items stand at rest.
namespace pirouette::designer {

/// x, y, width and height, in the parent's coordinates.
QRectF frameOf(const format::Item &item);
void setFrame(format::Item &item, const QRectF &frame);

/// What the item turns and scales about, in the parent's coordinates.
QPointF pivotInParent(const format::Item &item);

/// From the item's coordinates to its parent's. Flips and tilts in depth are left out.
QTransform parentTransform(const format::Item &item);

/// From the item's coordinates to the scene's. The empty id is the scene itself.
QTransform sceneTransform(const ItemIndex &items, const QString &id);

/// Rewrites the pose, so that the item stays where it is when `change` maps its old parent's coordinates to its new
/// parent's.
void keepPose(format::Item &item, const QTransform &change);

/// Makes `box`, given in the item's own coordinates, its frame, so that what it draws there stays in place. A pivot in
/// the centre goes to the new centre, and any other stays where it is.
void setBox(format::Item &item, const QRectF &box);

/// The centre nearest to `area`'s at which something of that size lies inside `area` and covers no top-level item
/// but a backdrop. The centre of `area` if there is no such room.
QPointF freeCentre(const format::Scene &scene, const QRectF &area, QSizeF size);

/// To a hundredth, which keeps files free of rounding noise.
double tidy(double number);
/// The same for what shows as a percentage.
double tidyShare(double share);

} // namespace pirouette::designer
