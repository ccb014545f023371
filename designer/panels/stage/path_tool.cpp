#include "panels/stage/path_tool.h"

#include "panels/stage/stage_drag.h"

namespace pirouette::designer {

using Grip = PathGesture::Grip;

namespace {

qsizetype nodeCount(const Contours &contours)
{
    qsizetype count = 0;
    for (const Contour &contour : contours)
        count += contour.nodes.size();
    return count;
}

} // namespace

void PathTool::follow(const Change &change)
{
    const bool isLeft = change.touches(Change::ItemSelection | Change::PartSelection | Change::ItemList) &&
                        selectedPathId(*editor()) != m_id && (m_task != Drawing || editor()->items().find(m_id));
    if (m_task != Off && (change.touches(Change::Mode | Change::Replaced) || (isLeft && !m_gesture)))
        finish();
    else if (m_task != Off && !m_gesture && change.touches(Change::pose))
        read();
    if (change.touches(Change::ItemSelection | Change::PartSelection | Change::ItemList | Change::Parts))
        emit taskChanged();
}

void PathTool::setZoom(double zoom)
{
    m_zoom = zoom;
    emit changed();
}

PathTool::Task PathTool::offer() const
{
    const QString id = editor() ? selectedPathId(*editor()) : QString();
    if (id.isEmpty())
        return Off;
    return editor()->items().find(id) ? Editing : Bending;
}

QList<std::pair<NodeIndex, Grip>> PathTool::shownHandles() const
{
    if (!m_selected)
        return {};
    const auto [contour, node] = *m_selected;
    const Contour &own = m_contours.at(contour);
    QList<std::pair<NodeIndex, Grip>> handles{{*m_selected, Grip::InHandle},
                                              {*m_selected, Grip::OutHandle},
                                              {{contour, own.beside(node, -1)}, Grip::OutHandle},
                                              {{contour, own.beside(node, 1)}, Grip::InHandle}};
    handles.removeIf([this](const auto &handle) { return armOf(handle.first, handle.second).isNull(); });
    return handles;
}

QLineF PathTool::armOf(NodeIndex index, Grip grip) const
{
    const PathNode &node = m_contours.at(index.contour).nodes.at(index.node);
    return {node.point, node.point + (grip == Grip::InHandle ? node.in : node.out)};
}

void PathTool::draw()
{
    finish();
    editor()->selectItems({});
    begin(Drawing, Document::freshId(QStringLiteral("path")));
}

void PathTool::edit()
{
    const Task wanted = offer();
    begin(wanted, selectedPathId(*editor()));
    if (m_task != wanted) {
        editor()->inform(wanted == Bending ? tr("This clip ends where it begins, so it has no way to bend.")
                                           : tr("This path has no points."));
    }
}

void PathTool::finish()
{
    begin(Off, {});
}

void PathTool::begin(Task task, const QString &id)
{
    m_task = task;
    m_id = id;
    m_gesture.reset();
    m_selected.reset();
    m_contours.clear();
    m_cursor = task == Drawing ? Qt::CrossCursor : Qt::ArrowCursor;
    read();
    emit taskChanged();
}

void PathTool::read()
{
    m_subject = m_task == Off       ? nullptr
                : m_task == Drawing ? drawnSubject(*editor(), m_id)
                                    : pathSubject(*editor(), m_id);
    if (!m_subject && m_task != Off)
        return finish();
    const Contours before = std::exchange(m_contours, m_subject ? m_subject->contours() : Contours());
    // No item holds the pen's first point.
    if (m_contours.isEmpty() && nodeCount(before) == 1)
        m_contours = before;
    if (m_task == Drawing && !m_contours.isEmpty()) {
        QList<PathNode> &nodes = m_contours.last().nodes;
        nodes.first().in = -nodes.first().out;
        nodes.last().out = -nodes.last().in;
        m_selected = {m_contours.size() - 1, nodes.size() - 1};
    } else if (m_selected && (nodeCount(before) != nodeCount(m_contours) ||
                              m_selected->node >= m_contours.value(m_selected->contour).nodes.size())) {
        m_selected.reset();
    }
    leave();
}

void PathTool::write(const QString &label, const Contours &contours)
{
    // A command must not revise the step that the subject was read from.
    if (!m_gesture)
        document().endGesture();
    m_contours = contours;
    editor()->together([&] {
        m_subject->write(label, nodeCount(contours) > 1 ? contours : Contours());
        if (m_task == Drawing)
            editor()->selectItems({m_id});
    });
    if (!m_gesture)
        read();
    emit changed();
}

std::optional<PathGesture> PathTool::gestureAt(QPointF point, int modifiers) const
{
    if (m_task == Off)
        return {};
    const Qt::KeyboardModifiers keys(modifiers);
    return m_task == Drawing ? penGesture(point, keys) : editGesture(point, keys);
}

std::optional<PathGesture> PathTool::penGesture(QPointF point, Qt::KeyboardModifiers modifiers) const
{
    PathGesture gesture{m_contours.isEmpty() ? Contours(1) : m_contours, {}, Grip::BothHandles, point, tr("Draw path")};
    Contour &drawn = gesture.contours.last();
    gesture.node.contour = gesture.contours.size() - 1;
    const auto near = nodeNear({drawn}, point, handleReach / m_zoom);
    if (near && near->node == drawn.nodes.size() - 1)
        return {};
    if (near && near->node == 0) {
        drawn.closed = true;
        return gesture;
    }
    if (modifiers & Qt::ShiftModifier && !drawn.nodes.isEmpty())
        point = drawn.nodes.last().point + alongOctant(point - drawn.nodes.last().point);
    else if (!(modifiers & Qt::ControlModifier))
        point += snapToNodes(point, m_contours, snapReach / m_zoom).shift;
    gesture.node.node = drawn.nodes.size();
    drawn.nodes.append({point});
    return gesture;
}

std::optional<PathGesture> PathTool::editGesture(QPointF point, Qt::KeyboardModifiers modifiers) const
{
    double reach = handleReach / m_zoom;
    std::optional<PathGesture> found;
    if (const auto node = nodeNear(m_contours, point, reach)) {
        const bool pulls = modifiers & Qt::AltModifier;
        found = {m_contours, *node, pulls ? Grip::BothHandles : Grip::Point, point,
                 pulls ? tr("Move handle") : tr("Move point")};
        reach = QLineF(armOf(*node, Grip::Point).p1(), point).length();
    }
    for (const auto &[node, grip] : shownHandles()) {
        if (const double distance = QLineF(armOf(node, grip).p2(), point).length(); distance < reach) {
            found = {m_contours, node, grip, point, tr("Move handle")};
            reach = distance;
        }
    }
    if (const auto spot = found ? std::nullopt : spotNear(m_contours, point, reach)) {
        Contours contours = m_contours;
        const NodeIndex added = insertNode(contours, *spot);
        const bool bends = m_task == Bending && contours[added.contour].nodes[added.node].isCorner();
        found = {contours, added, bends ? Grip::SmoothPoint : Grip::Point, point, tr("Add point")};
    }
    return found;
}

void PathTool::hover(QPointF point, int modifiers)
{
    const auto gesture = gestureAt(point, modifiers);
    m_aim.reset();
    m_guides.clear();
    if (gesture && gesture->grip != Grip::InHandle && gesture->grip != Grip::OutHandle)
        m_aim = gesture->contours[gesture->node.contour].nodes[gesture->node.node].point;
    const bool adds = gesture && nodeCount(gesture->contours) > nodeCount(m_contours);
    if (m_aim && adds && m_task == Drawing)
        m_guides = snapToNodes(*m_aim, m_contours, 0).guides;
    m_cursor = adds ? Qt::CrossCursor : gesture ? Qt::PointingHandCursor : Qt::ArrowCursor;
    emit changed();
}

void PathTool::leave()
{
    m_aim.reset();
    m_guides.clear();
    emit changed();
}

void PathTool::press(QPointF point, int modifiers)
{
    m_gesture = gestureAt(point, modifiers);
    m_moved = false;
    m_pressesSinceAdding = std::min(m_pressesSinceAdding + 1, 2);
    if (!m_gesture) {
        if (m_task == Drawing || !std::exchange(m_selected, {}))
            finish();
        return leave();
    }
    const PathGesture gesture = *m_gesture;
    if (gesture.grip != Grip::InHandle && gesture.grip != Grip::OutHandle)
        m_selected = gesture.node;
    if (m_task == Drawing || nodeCount(gesture.contours) > nodeCount(m_contours)) {
        m_pressesSinceAdding = 0;
        write(gesture.label, gesture.contours);
    }
    leave();
}

void PathTool::drag(QPointF point, int modifiers)
{
    if (!m_gesture)
        return;
    const PathGesture gesture = *m_gesture;
    m_moved = m_moved || QLineF(gesture.start, point).length() * m_zoom > dragThreshold;
    const bool isHeld = gesture.grip == Grip::Point && m_pressesSinceAdding > 0 && m_subject->isFixed(gesture.node);
    if (!m_moved || isHeld)
        return;
    const double reach = modifiers & Qt::ControlModifier ? 0 : snapReach / m_zoom;
    m_guides.clear();
    write(gesture.label, gesture.draggedTo(point, Qt::KeyboardModifiers(modifiers), reach, &m_guides));
}

void PathTool::release()
{
    if (!std::exchange(m_gesture, {}))
        return;
    if (m_task == Drawing && m_contours.last().closed)
        finish();
    else
        read();
}

void PathTool::cancel()
{
    if (!std::exchange(m_gesture, {}))
        return;
    document().cancelGesture();
    read();
}

void PathTool::doubleClick()
{
    const auto gesture = std::exchange(m_gesture, {});
    if (gesture && gesture->grip == Grip::Point && m_pressesSinceAdding > 1)
        toggleSmooth();
    else
        m_gesture = gesture;
}

void PathTool::toggleSmooth()
{
    if (!m_selected || m_task == Drawing)
        return;
    Contours contours = m_contours;
    Contour &contour = contours[m_selected->contour];
    PathNode &node = contour.nodes[m_selected->node];
    const bool smoothes = node.isCorner();
    if (smoothes)
        smoothNode(contour, m_selected->node);
    else
        node = {node.point};
    write(smoothes ? tr("Make smooth") : tr("Make a corner"), contours);
}

void PathTool::removePoint()
{
    if (!m_selected)
        return;
    if (m_subject->isFixed(*m_selected))
        return editor()->inform(tr("A way's ends are the clip's two places."));
    Contours contours = m_contours;
    removeNode(contours, *m_selected);
    if (contours.isEmpty() && m_task == Editing)
        return editor()->inform(tr("A path needs two points. To delete all of it, press Esc first."));
    if (contours.isEmpty() && m_selected->node > 0)
        contours = {{{m_contours.first().nodes.first()}}};
    m_selected.reset();
    write(tr("Delete point"), contours);
}

void PathTool::nudge(QPointF by)
{
    if (!m_selected || m_subject->isFixed(*m_selected))
        return;
    Contours contours = m_contours;
    contours[m_selected->contour].nodes[m_selected->node].point += by;
    write(tr("Move point"), contours);
}

} // namespace pirouette::designer
