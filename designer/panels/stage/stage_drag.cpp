#include "panels/stage/stage_drag.h"

#include "document/item_edits.h"
#include "format/item_values.h"
#include "panels/stage/clip_drop.h"
#include "panels/stage/editing_drag.h"
#include "panels/stage/snapping.h"

namespace pirouette::designer {

namespace {

class MarqueeDrag : public EditingDrag
{
public:
    using EditingDrag::EditingDrag;

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers, double) override
    {
        const QRectF area = QRectF(m_start, point).normalized();
        m_editor.selectItems(m_kept + m_items.within(area));
        return {.marquee = area};
    }

private:
    QStringList m_kept = m_editor.selection().items;
};

class MoveDrag : public EditingDrag
{
public:
    MoveDrag(Editor &editor, QPointF start) : EditingDrag(editor, start)
    {
        for (const QString &id : outermost(editor.scene(), editor.selection().items)) {
            if (!m_items.isLocked(id)) {
                m_grabbed.append({m_items, id});
                m_bounds |= m_items.outline(id).boundingRect();
            }
        }
    }

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        QPointF by = (point - m_start).toPoint();
        QPointF free(1, 1);
        if (modifiers & Qt::ShiftModifier)
            free = std::abs(by.x()) > std::abs(by.y()) ? QPointF(1, 0) : QPointF(0, 1);
        const auto limit = [&](QPointF way) { return QPointF(way.x() * free.x(), way.y() * free.y()); };
        const StageSnap snap = snapToNeighbours(m_bounds.translated(limit(by)), m_neighbours, reach);
        by = limit(by + snap.shift);

        ItemValues values;
        for (const GrabbedItem &item : std::as_const(m_grabbed)) {
            m_frame = item.frame.translated(item.sceneToParent.map(m_start + by) - item.sceneToParent.map(m_start));
            values.append({item.id, item.changesFor(m_frame)});
        }
        m_place = reach > 0 ? placeAt(point, m_bounds.translated(by)) : QString();
        apply(tr("Move"), values);
        DragFeedback feedback{.guides = reach > 0 ? snap.guides : QList<QLineF>(), .place = m_place};
        if (const format::Item *place = m_editor.items().find(m_place))
            feedback.readout = tr("Clip to %1 · hold Ctrl to set keys instead").arg(place->name);
        else if (m_grabbed.size() == 1)
            feedback.readout = QStringLiteral("%1, %2").arg(tidy(m_frame.x())).arg(tidy(m_frame.y()));
        return feedback;
    }

    void finish() override
    {
        if (!mayDrop() || (m_place.isEmpty() && !acceptsDrop(m_editor, m_grabbed.first().id, {})))
            return;
        const GrabbedItem &actor = m_grabbed.first();
        QPointF offset = m_frame.topLeft();
        // The place is measured once it is back where the timeline has it without this drag.
        m_editor.document()->cancelGesture();
        if (const QQuickItem *place = m_items.live(m_place))
            offset =
                m_frame.topLeft() + actor.pivot - (m_items.toScene(place) * actor.sceneToParent).map(pivotOf(*place));
        dropOnPlace(m_editor, actor.id, m_place, {tidy(offset.x()), tidy(offset.y())});
    }

private:
    bool mayDrop() const { return m_editor.animating() && m_grabbed.size() == 1; }

    QString placeAt(QPointF point, const QRectF &bounds) const
    {
        if (!mayDrop())
            return {};
        const QString actor = m_grabbed.first().id;
        for (const QString &leaf : m_items.under(point)) {
            const QString place = m_items.pickable(leaf);
            // What lay under the actor all along is its backdrop.
            const bool backdrop = m_items.outline(place).containsPoint(m_start, Qt::OddEvenFill);
            if (place != actor && !backdrop && acceptsDrop(m_editor, actor, place))
                return place;
        }
        // An attacker stops against its victim, with the pointer still outside it.
        for (const QString &place : m_editor.cast().standIns) {
            const QRectF area = m_items.outline(place).boundingRect();
            if (area.intersects(bounds) && !area.intersects(m_bounds) &&
                !m_editor.items().lineage(place).contains(actor))
                return place;
        }
        return {};
    }

    QList<GrabbedItem> m_grabbed;
    QList<QRectF> m_neighbours = m_items.neighbours();
    QRectF m_bounds;
    QRectF m_frame;
    QString m_place;
};

class ResizeDrag : public EditingDrag
{
public:
    ResizeDrag(Editor &editor, QPointF start, QPointF grip) : EditingDrag(editor, start), m_grip(grip) {}

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const QSizeF old = m_item.frame.size();
        const auto at = [](QPointF share, QSizeF size) {
            return QPointF(share.x() * size.width(), share.y() * size.height());
        };
        const QPointF handle = m_item.toScene.map(at(m_grip, old)) + (point - m_start).toPoint();
        const bool upright = !m_item.toScene.isRotating() && reach > 0;
        const StageSnap snap = upright ? snapToNeighbours({handle, handle}, m_neighbours, reach) : StageSnap();

        const QPointF fixed = modifiers & Qt::AltModifier ? QPointF(0.5, 0.5) : QPointF(1, 1) - m_grip;
        const QPointF span = m_item.toScene.inverted().map(handle + snap.shift) - at(fixed, old);
        const QPointF share = m_grip - fixed;
        QSizeF size(share.x() == 0 ? old.width() : std::max(1.0, span.x() / share.x()),
                    share.y() == 0 ? old.height() : std::max(1.0, span.y() / share.y()));
        const bool scales = m_kind.holdsItems;
        double growth = 1;
        if ((scales || m_kind.keepsShape || (modifiers & Qt::ShiftModifier)) && !old.isEmpty()) {
            growth = std::max(share.x() == 0 ? 0 : size.width() / old.width(),
                              share.y() == 0 ? 0 : size.height() / old.height());
            size = old * growth;
        }
        if (snap.shift.isNull() && !scales)
            size = size.toSize();

        QRectF frame({}, scales ? old : size);
        const QPointF pivot = at(fixed, old) + at(m_item.pivotShares - fixed, size);
        frame.moveTo((m_item.toScene * m_item.sceneToParent).map(pivot) - at(m_item.pivotShares, frame.size()));
        QVariantMap values = m_item.changesFor(frame);
        if (scales)
            values.insert("scale", tidyShare(m_item.scale * growth));
        apply(tr("Resize"), {{m_item.id, values}});
        return {.guides = snap.guides,
                .readout = scales ? QStringLiteral("%1%").arg(qRound(m_item.scale * growth * 100))
                                  : QStringLiteral("%1 × %2").arg(tidy(size.width())).arg(tidy(size.height()))};
    }

private:
    QPointF m_grip;
    GrabbedItem m_item{m_items, m_editor.currentItem()};
    const format::ItemKind &m_kind = format::kindOf(*m_editor.items().find(m_item.id));
    QList<QRectF> m_neighbours = m_items.neighbours();
};

} // namespace

std::unique_ptr<StageDrag> marqueeDrag(Editor &editor, QPointF start)
{
    return std::make_unique<MarqueeDrag>(editor, start);
}

std::unique_ptr<StageDrag> moveDrag(Editor &editor, QPointF start)
{
    return std::make_unique<MoveDrag>(editor, start);
}

std::unique_ptr<StageDrag> resizeDrag(Editor &editor, QPointF start, QPointF grip)
{
    return std::make_unique<ResizeDrag>(editor, start, grip);
}

} // namespace pirouette::designer
