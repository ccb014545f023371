#include "document/item_copies.h"
#include "document/item_links.h"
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

/// Carries the selection, or a copy of it.
class SlidingDrag : public EditingDrag
{
public:
    using EditingDrag::EditingDrag;

protected:
    /// Its `shift` is the whole way from the press.
    StageSnap slideTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) const
    {
        const QPointF by = (point - m_start).toPoint();
        QPointF free(1, 1);
        if (modifiers & Qt::ShiftModifier)
            free = std::abs(by.x()) > std::abs(by.y()) ? QPointF(1, 0) : QPointF(0, 1);
        const auto limit = [&](QPointF way) { return QPointF(way.x() * free.x(), way.y() * free.y()); };
        const StageSnap snap = snapToNeighbours(m_bounds.translated(limit(by)), m_neighbours, reach);
        return {limit(by + snap.shift), reach > 0 ? snap.guides : QList<QLineF>()};
    }

    QPointF inParentOf(const GrabbedItem &item, QPointF way) const
    {
        return item.sceneToParent.map(m_start + way) - item.sceneToParent.map(m_start);
    }

    QList<GrabbedItem> m_grabbed = grabSelection();
    QList<QRectF> m_neighbours = m_items.neighbours();
    QRectF m_bounds = m_items.bounds(m_items.movable());
};

class MoveDrag : public SlidingDrag
{
public:
    using SlidingDrag::SlidingDrag;

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const auto [by, guides] = slideTo(point, modifiers, reach);
        ItemValues values;
        for (const GrabbedItem &item : std::as_const(m_grabbed)) {
            m_frame = item.frame.translated(inParentOf(item, by));
            values.append({item.id, item.changesFor(m_frame)});
        }
        m_place = reach > 0 ? placeAt(point, m_bounds.translated(by)) : QString();
        apply(tr("Move"), values);
        DragFeedback feedback{.guides = guides, .place = m_place};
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

    QRectF m_frame;
    QString m_place;
};

class CopyDrag : public SlidingDrag
{
public:
    CopyDrag(Editor &editor, QPointF start) : SlidingDrag(editor, start) { m_neighbours.append(m_bounds); }

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        // Made once, so that the copies keep their ids through the drag.
        if (m_copies.isEmpty()) {
            m_copies = duplicateItems(m_copied, m_items.movable(), {});
            m_index = ItemIndex(m_copied.items);
        }
        const StageSnap slide = slideTo(point, modifiers, reach);
        const auto place = [&](format::Scene &scene) {
            scene = m_copied;
            ItemMoves moves;
            for (qsizetype index = 0; index < m_copies.size(); ++index) {
                format::Item &copy = scene.items[m_index.indexOf(m_copies.at(index))];
                shiftItem(copy, inParentOf(m_grabbed.at(index), slide.shift));
                moves.insert(copy.id, {*m_index.find(copy.id), copy});
            }
            carryMotion(scene, moves);
        };
        applyAndSelect(tr("Duplicate"), place, m_copies);
        return {.guides = slide.guides};
    }

private:
    format::Scene m_copied = m_editor.scene();
    ItemIndex m_index;
    /// One for each grabbed item.
    QStringList m_copies;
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

std::unique_ptr<StageDrag> copyDrag(Editor &editor, QPointF start)
{
    return std::make_unique<CopyDrag>(editor, start);
}

} // namespace pirouette::designer
