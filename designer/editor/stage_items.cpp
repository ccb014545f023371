#include "editor/stage_items.h"

#include "document/item_edits.h"
#include "format/item_values.h"

namespace pirouette::designer {

namespace {

bool canBeSeen(const QQuickItem *item, const QQuickItem *canvas)
{
    double opacity = item && item->isVisible() ? 1 : 0;
    for (; item && item != canvas; item = item->parentItem())
        opacity *= item->opacity();
    return opacity > 0.01;
}

} // namespace

QQuickItem *StageItems::live(const QString &id) const
{
    return m_editor.stage() ? m_editor.stage()->itemById(id) : nullptr;
}

QTransform StageItems::toScene(const QQuickItem *item) const
{
    // Going by way of the window would add the zoom's rounding errors.
    QTransform transform;
    for (; item && item->parentItem() && item != m_editor.stage()->canvas(); item = item->parentItem())
        transform *= item->itemTransform(item->parentItem(), nullptr);
    return transform;
}

QPolygonF StageItems::outline(const QString &id) const
{
    const QQuickItem *item = live(id);
    return item ? toScene(item).map(QPolygonF(QPolygonF(QRectF({}, item->size())).first(4))) : QPolygonF();
}

bool StageItems::isLocked(const QString &id) const
{
    return std::ranges::any_of(m_editor.items().lineage(id),
                               [this](const QString &each) { return m_editor.items().find(each)->locked; });
}

QStringList StageItems::movable() const
{
    QStringList ids = outermost(m_editor.scene(), m_editor.selection().items);
    ids.removeIf([this](const QString &id) { return isLocked(id) || !live(id); });
    return ids;
}

QRectF StageItems::bounds(const QStringList &ids) const
{
    QPolygonF corners;
    for (const QString &id : ids)
        corners += outline(id);
    return corners.boundingRect();
}

QStringList StageItems::under(QPointF point) const
{
    QStringList ids;
    QSet<QString> locked;
    // A shape leaves the empty parts of its box to what lies behind.
    const auto isHit = [&](const QQuickItem *item) {
        return !item->containmentMask() || item->contains(toScene(item).inverted().map(point));
    };
    for (const format::Item &item : m_editor.scene().items) {
        if (item.locked || locked.contains(item.parent))
            locked.insert(item.id);
        else if (!format::kindOf(item).holdsItems && outline(item.id).containsPoint(point, Qt::OddEvenFill) &&
                 isHit(live(item.id)) && canBeSeen(live(item.id), m_editor.stage()->canvas()))
            ids.prepend(item.id);
    }
    return ids;
}

QString StageItems::pickable(const QString &leaf) const
{
    const QStringList entered = m_editor.items().lineage(m_editor.currentItem()).mid(1);
    QString picked;
    for (const QString &id : m_editor.items().lineage(leaf)) {
        if (m_editor.isSelected(id))
            return id;
        if (entered.contains(id))
            break;
        picked = id;
    }
    return picked;
}

QStringList StageItems::within(const QRectF &area) const
{
    QStringList ids;
    for (const format::Item &item : m_editor.scene().items) {
        if (item.parent.isEmpty() && !item.locked && outline(item.id).intersects(area) && live(item.id)->isVisible())
            ids.append(item.id);
    }
    return ids;
}

QList<QRectF> StageItems::neighbours() const
{
    const QStringList line = m_editor.items().lineage(m_editor.currentItem());
    QList<QRectF> rects{{{}, m_editor.scene().size}};
    for (const format::Item &item : m_editor.scene().items) {
        const bool nearby = item.parent.isEmpty() || item.parent == line.value(1);
        if (nearby && !m_editor.isSelected(item.id) && !line.contains(item.id) &&
            canBeSeen(live(item.id), m_editor.stage()->canvas()))
            rects.append(outline(item.id).boundingRect());
    }
    return rects;
}

} // namespace pirouette::designer
