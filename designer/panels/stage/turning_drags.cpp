#include "panels/stage/editing_drag.h"

namespace pirouette::designer {

namespace {

class RotateDrag : public EditingDrag
{
public:
    using EditingDrag::EditingDrag;

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const bool alone = m_grabbed.size() == 1;
        const GrabbedItem &first = m_grabbed.first();
        const QPointF centre = alone ? first.pivotInScene() : m_middle;
        // One item's angle is measured in its parent, which may be squeezed.
        const QTransform view = alone ? first.sceneToParent : QTransform();
        const auto arm = [&](QPointF to) { return view.map(QLineF(centre, to)); };
        // A mirrored item turns the other way.
        const auto wayOf = [&](const GrabbedItem &item) {
            return (item.toScene * view).determinant() < 0 ? -1.0 : 1.0;
        };
        // Summed step by step, so that going round twice is 720°.
        m_turned += std::remainder(arm(point).angleTo(arm(std::exchange(m_start, point))), 360.0);
        const double angle = snapped(alone ? first.rotation + wayOf(first) * m_turned : m_turned, modifiers, reach);

        ItemValues values;
        for (const GrabbedItem &item : std::as_const(m_grabbed)) {
            const QPointF pivot = centre + QTransform().rotate(angle).map(item.pivotInScene() - centre);
            QVariantMap changes = alone ? QVariantMap() : item.changesFor(item.frameAround(pivot, item.frame.size()));
            if (const double turn = alone ? angle : item.rotation + wayOf(item) * angle; turn != item.rotation)
                changes.insert("rotation", tidy(turn));
            values.append({item.id, changes});
        }
        apply(tr("Rotate"), values);
        return {.readout = QStringLiteral("%1°").arg(tidy(angle))};
    }

private:
    static double snapped(double angle, Qt::KeyboardModifiers modifiers, double reach)
    {
        const auto nearest = [angle](double step) { return std::round(angle / step) * step; };
        if (reach > 0 && std::abs(nearest(45) - angle) < 3)
            return nearest(45);
        return nearest(modifiers & Qt::ShiftModifier ? 15 : 1);
    }

    QList<GrabbedItem> m_grabbed = grabSelection();
    QPointF m_middle = m_items.bounds(m_items.movable()).center();
    double m_turned = 0;
};

class PivotDrag : public EditingDrag
{
public:
    using EditingDrag::EditingDrag;

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers, double reach) override
    {
        const QSizeF size = m_item.frame.size();
        const QPointF own = m_item.toScene.inverted().map(point);
        DragFeedback feedback;
        // `unit` is one step along the axis, and `side` spans the item across it.
        const auto shareOn = [&](QPointF unit, double length, QPointF side, double old) {
            if (length == 0)
                return old;
            const double share = QPointF::dotProduct(own, unit) / length;
            const double line = std::clamp(std::round(2 * share) / 2, 0.0, 1.0);
            if (m_item.toScene.map(QLineF(own, own + unit * (line - share) * length)).length() >= reach)
                return tidyShare(share);
            feedback.guides.append(m_item.toScene.map(QLineF({}, side).translated(unit * line * length)));
            return line;
        };
        const QPointF shares(shareOn({1, 0}, size.width(), {0, size.height()}, m_item.pivotShares.x()),
                             shareOn({0, 1}, size.height(), {size.width(), 0}, m_item.pivotShares.y()));
        const QPointF pivot = pointAt(shares, size);
        QVariantMap values = m_item.changesFor({(m_item.toScene * m_item.sceneToParent).map(pivot) - pivot, size});
        if (shares != m_item.pivotShares)
            values.insert({{"pivotX", shares.x()}, {"pivotY", shares.y()}});
        apply(tr("Move pivot"), {{m_item.id, values}});
        feedback.readout = QStringLiteral("%1%, %2%").arg(qRound(shares.x() * 100)).arg(qRound(shares.y() * 100));
        return feedback;
    }

private:
    GrabbedItem m_item{m_items, m_editor.currentItem()};
};

} // namespace

std::unique_ptr<StageDrag> rotateDrag(Editor &editor, QPointF start)
{
    return std::make_unique<RotateDrag>(editor, start);
}

std::unique_ptr<StageDrag> pivotDrag(Editor &editor, QPointF start)
{
    return std::make_unique<PivotDrag>(editor, start);
}

} // namespace pirouette::designer
