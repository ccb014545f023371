#include "panels/stage/path_gestures.h"

#include "panels/stage/stage_drag.h"

#include <cmath>

namespace pirouette::designer {

using Grip = PathGesture::Grip;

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
        QPointF &pulled = grip == Grip::InHandle ? own.in : own.out;
        QPointF &other = grip == Grip::InHandle ? own.out : own.in;
        pulled = limited(pulled + pointer - start);
        if (turnsOther && !pulled.isNull())
            other = -pulled * std::hypot(other.x(), other.y()) / std::hypot(pulled.x(), pulled.y());
    }
    return result;
}

QList<PathHandle> handlesAround(const Contours &contours, std::optional<NodeIndex> selected)
{
    if (!selected)
        return {};
    const Contour &contour = contours.at(selected->contour);
    QList<PathHandle> handles;
    for (const auto &[places, grip] :
         {std::pair{0, Grip::InHandle}, {0, Grip::OutHandle}, {-1, Grip::OutHandle}, {1, Grip::InHandle}}) {
        const NodeIndex index{selected->contour, contour.beside(selected->node, places)};
        const PathNode &node = contour.nodes.at(index.node);
        if (const QPointF arm = grip == Grip::InHandle ? node.in : node.out; !arm.isNull())
            handles.append({index, grip, {node.point, node.point + arm}});
    }
    return handles;
}

std::optional<PathGesture> penGesture(const Contours &contours, QPointF point, Qt::KeyboardModifiers modifiers,
                                      double zoom)
{
    PathGesture gesture{
        contours.isEmpty() ? Contours(1) : contours, {}, Grip::BothHandles, point, Editor::tr("Draw path")};
    Contour &drawn = gesture.contours.last();
    gesture.node.contour = gesture.contours.size() - 1;
    const auto hit = nodeNear({drawn}, point, handleReach / zoom);
    if (hit && hit->node == drawn.nodes.size() - 1)
        return {};
    if (hit && hit->node == 0) {
        drawn.closed = true;
        return gesture;
    }
    if (modifiers & Qt::ShiftModifier && !drawn.nodes.isEmpty())
        point = drawn.nodes.last().point + alongOctant(point - drawn.nodes.last().point);
    else if (!(modifiers & Qt::ControlModifier))
        point += snapToNodes(point, contours, snapReach / zoom).shift;
    gesture.node.node = drawn.nodes.size();
    drawn.nodes.append({point});
    return gesture;
}

std::optional<PathGesture> editGesture(const Contours &contours, std::optional<NodeIndex> selected, QPointF point,
                                       Qt::KeyboardModifiers modifiers, double zoom)
{
    double reach = handleReach / zoom;
    std::optional<PathGesture> found;
    if (const auto node = nodeNear(contours, point, reach)) {
        const bool pulls = modifiers & Qt::AltModifier;
        found = {contours, *node, pulls ? Grip::BothHandles : Grip::Point, point,
                 pulls ? Editor::tr("Move handle") : Editor::tr("Move point")};
        reach = QLineF(found->held().point, point).length();
    }
    for (const auto &[node, grip, arm] : handlesAround(contours, selected)) {
        if (const double distance = QLineF(arm.p2(), point).length(); distance < reach) {
            found = {contours, node, grip, point, Editor::tr("Move handle")};
            reach = distance;
        }
    }
    if (const auto spot = found ? std::nullopt : spotNear(contours, point, reach)) {
        found = {contours, {}, Grip::Point, point, Editor::tr("Add point")};
        found->node = insertNode(found->contours, *spot);
    }
    return found;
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
