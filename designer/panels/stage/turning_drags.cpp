#include "panels/stage/editing_drag.h"

namespace pirouette::designer {

namespace {

class RotateDrag : public EditingDrag
{
public:
    using EditingDrag::EditingDrag;

    DragFeedback moveTo(QPointF point, Qt::KeyboardModifiers modifiers, double reach) override
    {
        const auto arm = [this](QPointF to) {
            return QLineF(m_item.frame.topLeft() + m_item.pivot, m_item.sceneToParent.map(to));
        };
        // Summed step by step, so that going round twice is 720°. A mirrored item turns the other way.
        const double mirror = (m_item.toScene * m_item.sceneToParent).determinant() < 0 ? -1 : 1;
        m_turned += mirror * std::remainder(arm(point).angleTo(arm(std::exchange(m_start, point))), 360.0);
        const double free = m_item.rotation + m_turned;
        const auto nearest = [free](double step) { return std::round(free / step) * step; };
        double angle = nearest(modifiers & Qt::ShiftModifier ? 15 : 1);
        if (reach > 0 && std::abs(nearest(45) - free) < 3)
            angle = nearest(45);
        apply(tr("Rotate"),
              {{m_item.id, angle == m_item.rotation ? QVariantMap() : QVariantMap{{"rotation", tidy(angle)}}}});
        return {.readout = QStringLiteral("%1°").arg(tidy(angle))};
    }

private:
    GrabbedItem m_item{m_items, m_editor.currentItem()};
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
        const QPointF pivot(shares.x() * size.width(), shares.y() * size.height());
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
