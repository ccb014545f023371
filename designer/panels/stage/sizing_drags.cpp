#include "document/item_edits.h"
#include "panels/stage/editing_drag.h"
#include "panels/stage/snapping.h"

namespace pirouette::designer {

namespace {

QString sizeReadout(QSizeF size)
{
    return QStringLiteral("%1 × %2").arg(tidy(size.width())).arg(tidy(size.height()));
}

class ResizeDrag : public EditingDrag
{
public:
    ResizeDrag(Editor &editor, QPointF start, QPointF grip) : EditingDrag(editor, start), m_grip(grip) {}

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const QSizeF old = m_box.size;
        const QPointF handle = m_box.toScene.map(pointAt(m_grip, old)) + (point - m_start).toPoint();
        const bool upright = !m_box.toScene.isRotating() && reach > 0;
        const StageSnap snap = upright ? snapToNeighbours({handle, handle}, m_neighbours, reach) : StageSnap();
        const QPointF fixed = modifiers & Qt::AltModifier ? QPointF(0.5, 0.5) : QPointF(1, 1) - m_grip;
        const QPointF span = m_box.toScene.inverted().map(handle + snap.shift) - pointAt(fixed, old);
        const QPointF share = m_grip - fixed;
        QSizeF size(share.x() == 0 ? old.width() : std::max(1.0, span.x() / share.x()),
                    share.y() == 0 ? old.height() : std::max(1.0, span.y() / share.y()));
        double growth = 1;
        if ((modifiers & Qt::ShiftModifier || keepsProportions()) && !old.isEmpty()) {
            growth = std::max(share.x() == 0 ? 0 : size.width() / old.width(),
                              share.y() == 0 ? 0 : size.height() / old.height());
            size = old * growth;
        }
        const bool scalesOne = isAlone() && kindOf(m_grabbed.first()).holdsItems;
        if (snap.shift.isNull() && isAlone() && !scalesOne)
            size = size.toSize();

        ItemValues values;
        for (const GrabbedItem &item : std::as_const(m_grabbed)) {
            const QRectF shares = sharesOf(item);
            const QPointF pivot = m_box.toScene.map(pointAt(fixed, old) + pointAt(shares.topLeft() - fixed, size));
            const bool scales = kindOf(item).holdsItems;
            const QSizeF own(shares.width() * size.width(), shares.height() * size.height());
            QVariantMap changes = item.changesFor(item.frameAround(pivot, scales ? item.frame.size() : own));
            if (scales)
                changes.insert("scale", tidyShare(item.scale * growth));
            values.append({item.id, changes});
        }
        apply(tr("Resize"), values);
        return {.guides = snap.guides,
                .readout = scalesOne ? QStringLiteral("%1%").arg(qRound(m_grabbed.first().scale * growth * 100))
                                     : sizeReadout(size)};
    }

private:
    bool isAlone() const { return m_grabbed.size() == 1; }
    const format::ItemKind &kindOf(const GrabbedItem &item) const
    {
        return format::kindOf(*m_editor.items().find(item.id));
    }

    /// A turned item among others would have to be skewed otherwise.
    bool keepsProportions() const
    {
        return m_editor.proportionsLocked() || std::ranges::any_of(m_grabbed, [this](const GrabbedItem &item) {
                   return kindOf(item).holdsItems || kindOf(item).keepsShape ||
                          (!isAlone() && item.toScene.isRotating());
               });
    }

    /// The place of the item's pivot, and its size, as shares of the box.
    QRectF sharesOf(const GrabbedItem &item) const
    {
        if (isAlone())
            return {item.pivotShares, QSizeF(1, 1)};
        const auto of = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
        const QPointF pivot = m_box.toScene.inverted().map(item.pivotInScene());
        const QSizeF box = m_box.size;
        return {of(pivot.x(), box.width()), of(pivot.y(), box.height()), of(item.frame.width(), box.width()),
                of(item.frame.height(), box.height())};
    }

    QPointF m_grip;
    QList<GrabbedItem> m_grabbed = grabSelection();
    HandleBox m_box = handleBoxOf(m_items, m_items.movable());
    QList<QRectF> m_neighbours = m_items.neighbours();
};

class DrawDrag : public EditingDrag
{
public:
    DrawDrag(Editor &editor, QPointF start, const format::ItemKind &kind)
        : EditingDrag(editor, start), m_item(newItem(editor.scene(), kind))
    {
    }

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const auto snapOf = [&](QPointF corner) {
            return reach > 0 ? snapToNeighbours({corner, corner}, m_neighbours, reach) : StageSnap();
        };
        const QPointF first = m_start.toPoint() + snapOf(m_start.toPoint()).shift;
        const StageSnap snap = snapOf(point.toPoint());
        QPointF way = point.toPoint() + snap.shift - first;
        if (const double side = std::max(std::abs(way.x()), std::abs(way.y())); modifiers & Qt::ShiftModifier)
            way = {std::copysign(side, way.x()), std::copysign(side, way.y())};
        QRectF frame = QRectF(modifiers & Qt::AltModifier ? first - way : first, first + way).normalized();
        frame.setSize(frame.size().expandedTo({1, 1}));
        addAt(frame);
        return {.guides = snap.guides, .readout = sizeReadout(frame.size())};
    }

    void finish() override
    {
        if (const QRectF usual = frameOf(m_item); !m_editor.items().find(m_item.id))
            addAt(usual.translated((m_start - usual.center()).toPoint()));
    }

private:
    void addAt(const QRectF &frame)
    {
        setFrame(m_item, frame);
        applyAndSelect(tr("Add %1").arg(m_item.kind), [&](format::Scene &scene) { scene.items.append(m_item); },
                       {m_item.id});
    }

    format::Item m_item;
    QList<QRectF> m_neighbours = m_items.neighbours();
};

} // namespace

HandleBox handleBoxOf(const StageItems &items, const QStringList &ids)
{
    if (ids.size() == 1)
        return {items.toScene(items.live(ids.first())), items.live(ids.first())->size()};
    const QRectF bounds = items.bounds(ids);
    return {QTransform::fromTranslate(bounds.x(), bounds.y()), bounds.size()};
}

std::unique_ptr<StageDrag> resizeDrag(Editor &editor, QPointF start, QPointF grip)
{
    return std::make_unique<ResizeDrag>(editor, start, grip);
}

std::unique_ptr<StageDrag> drawDrag(Editor &editor, QPointF start, const format::ItemKind &kind)
{
    return std::make_unique<DrawDrag>(editor, start, kind);
}

} // namespace pirouette::designer
