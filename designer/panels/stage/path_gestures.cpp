#include "panels/stage/path_gestures.h"

#include <cmath>

namespace pirouette::designer {

Contours PathGesture::draggedTo(QPointF pointer, Qt::KeyboardModifiers modifiers, double reach,
                                QList<QLineF> *guides) const
{
    const bool stepped = modifiers & Qt::ShiftModifier;
    const auto limited = [stepped](QPointF way) { return stepped ? alongOctant(way) : way; };
    Contours result = contours;
    PathNode &own = result[node.contour].nodes[node.node];
    if (grip == Grip::Point || grip == Grip::SmoothPoint) {
        own.point += limited(pointer - start);
        if (!stepped && reach > 0) {
            const StageSnap snap = snapToNodes(own.point, contours, reach, node);
            own.point += snap.shift;
            *guides = snap.guides;
        }
        if (grip == Grip::SmoothPoint)
            smoothNode(result[node.contour], node.node);
    } else if (grip == Grip::BothHandles) {
        own.out = limited(pointer - own.point);
        own.in = -own.out;
    } else {
        const bool turnsOther = own.isSmooth() && !(modifiers & Qt::AltModifier);
        QPointF &held = grip == Grip::InHandle ? own.in : own.out;
        QPointF &other = grip == Grip::InHandle ? own.out : own.in;
        held = limited(held + pointer - start);
        if (turnsOther && !held.isNull())
            other = -held * std::hypot(other.x(), other.y()) / std::hypot(held.x(), held.y());
    }
    return result;
}

StageSnap snapToNodes(QPointF point, const Contours &contours, double reach, std::optional<NodeIndex> except)
{
    QList<QRectF> others;
    for (qsizetype contour = 0; contour < contours.size(); ++contour) {
        for (qsizetype node = 0; node < contours[contour].nodes.size(); ++node) {
            if (except != NodeIndex{contour, node})
                others.append({contours[contour].nodes[node].point, QSizeF(0, 0)});
        }
    }
    return snapToNeighbours({point, point}, others, reach);
}

QPointF alongOctant(QPointF way)
{
    const QPointF unit = QLineF::fromPolar(1, std::round(QLineF({}, way).angle() / 45) * 45).p2();
    return unit * QPointF::dotProduct(way, unit);
}

} // namespace pirouette::designer
