#include "editor/align_actions.h"

#include "document/item_geometry.h"
#include "editor/shown_values.h"
#include "editor/stage_items.h"

namespace pirouette::designer {

namespace {

/// A rectangle along one axis.
struct Extent {
    Extent(const QRectF &rect, Qt::Orientation axis)
        : start(axis == Qt::Horizontal ? rect.x() : rect.y()),
          length(axis == Qt::Horizontal ? rect.width() : rect.height())
    {
    }

    double at(double share) const { return start + share * length; }

    double start;
    double length;
};

} // namespace

void AlignActions::align(Qt::Orientation axis, double share)
{
    const StageItems items(*editor());
    const QStringList ids = items.movable();
    QRectF whole = items.bounds(ids);
    if (ids.size() == 1) {
        const QString group = editor()->items().find(ids.first())->parent;
        whole = group.isEmpty() ? QRectF({}, scene().size) : items.bounds({group});
    }
    Shifts shifts;
    for (const QString &id : ids)
        shifts.append({id, Extent(whole, axis).at(share) - Extent(items.bounds({id}), axis).at(share)});
    shift(tr("Align"), axis, shifts);
}

void AlignActions::distribute(Qt::Orientation axis)
{
    const StageItems items(*editor());
    QList<std::pair<QString, Extent>> row;
    double filled = 0;
    for (const QString &id : items.movable())
        filled += row.emplace_back(id, Extent(items.bounds({id}), axis)).second.length;
    if (row.size() < 3)
        return editor()->inform(tr("Select three or more items that can be moved, then distribute."));
    std::ranges::stable_sort(row, {}, [](const auto &item) { return item.second.at(0.5); });
    double next = row.first().second.start;
    const double gap = (row.last().second.at(1) - next - filled) / static_cast<double>(row.size() - 1);
    Shifts shifts;
    for (const auto &[id, extent] : std::as_const(row)) {
        shifts.append({id, next - extent.start});
        next += extent.length + gap;
    }
    shift(tr("Distribute"), axis, shifts);
}

void AlignActions::shift(const QString &label, Qt::Orientation axis, const Shifts &shifts)
{
    const StageItems items(*editor());
    ItemValues values;
    for (const auto &[id, distance] : shifts) {
        const QQuickItem *item = items.live(id);
        const QTransform intoParent = items.toScene(item->parentItem()).inverted();
        const QPointF way = axis == Qt::Horizontal ? QPointF(distance, 0) : QPointF(0, distance);
        const QPointF wanted = item->position() + intoParent.map(way) - intoParent.map(QPointF());
        values.append({id, frameChanges({item->position(), item->size()}, {wanted, item->size()})});
    }
    setItemValues(*editor(), label, values);
}

} // namespace pirouette::designer
