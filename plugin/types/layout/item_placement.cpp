#include "types/layout/item_placement.h"

#include <QVarLengthArray>

namespace pirouette {
namespace {

QTransform shiftBy(QPointF shift)
{
    return QTransform::fromTranslate(shift.x(), shift.y());
}

/// Makes `size` look like `shown`. A side of no length cannot be stretched.
QTransform stretchTo(QSizeF shown, QSizeF size)
{
    const auto ratio = [](double wanted, double side) { return side > 0 && wanted >= 0 ? wanted / side : 1; };
    return {ratio(shown.width(), size.width()), 0, 0, ratio(shown.height(), size.height()), 0, 0};
}

QPointF centreOf(QSizeF size)
{
    return {size.width() / 2, size.height() / 2};
}

} // namespace

ItemPlacement ItemPlacement::of(const QQuickItem &item)
{
    return {item.parentItem(),           item.position(), item.size(),
            item.transformOriginPoint(), item.scale(),    item.rotation()};
}

QTransform ItemPlacement::pose() const
{
    return shiftBy(origin).scale(scale, scale).rotate(rotation).translate(-origin.x(), -origin.y());
}

PlacementJump PlacementJump::between(const ItemPlacement &from, const ItemPlacement &to, const QTransform &transforms,
                                     const QTransform &parents)
{
    PlacementJump jump{.outer = shiftBy(from.position) * parents * shiftBy(-to.position)};
    if (from.size == to.size && from.scale == to.scale && from.rotation == to.rotation)
        return jump;
    bool invertible = false;
    const QTransform undone = (to.pose() * transforms).inverted(&invertible);
    if (invertible)
        jump.inner = undone * stretchTo(from.size, to.size) * from.pose() * transforms;
    return jump;
}

PlacementJump PlacementJump::fromItem(const QQuickItem &source, const ItemPlacement &to, bool stretch)
{
    return {.outer = shiftBy(-centreOf(to.size)) * (stretch ? stretchTo(source.size(), to.size) : QTransform()) *
                     shiftBy(centreOf(source.size())) * source.itemTransform(to.parent, nullptr) *
                     shiftBy(-to.position)};
}

QTransform sceneMapOf(const QQuickItem &item)
{
    return item.itemTransform(nullptr, nullptr);
}

bool hasPlace(const QQuickItem &item)
{
    // A positioner passes over an item until it has a size, as a picture does once it has loaded.
    return item.parentItem() && item.isVisible() &&
           !(item.size().isEmpty() && item.parentItem()->inherits("QQuickBasePositioner"));
}

void polishLayoutsAbove(const QQuickItem &item)
{
    QVarLengthArray<QPointer<QQuickItem>, 8> layouts;
    for (QQuickItem *above = item.parentItem(); above; above = above->parentItem()) {
        if (above->inherits("QQuickBasePositioner") || above->inherits("QQuickLayout"))
            layouts.append(above);
    }
    const auto polish = [](const QPointer<QQuickItem> &layout) {
        if (layout)
            layout->ensurePolished();
    };
    // The sizes of contents pass outwards, and then the room that there is passes inwards.
    std::for_each(layouts.begin(), layouts.end(), polish);
    std::for_each(layouts.rbegin(), layouts.rend(), polish);
}

void placeAgain(const QQuickItem &item)
{
    QQuickItem *parent = item.parentItem();
    // A positioner's polish and its forceLayout() do nothing unless it knows of a change.
    if (parent && parent->inherits("QQuickBasePositioner"))
        QMetaObject::invokeMethod(parent, "prePositioning");
    else if (parent && parent->inherits("QQuickLayout"))
        parent->ensurePolished();
}

} // namespace pirouette
