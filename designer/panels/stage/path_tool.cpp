#include "panels/stage/path_tool.h"

#include "panels/stage/stage_drag.h"

namespace pirouette::designer {

using Grip = PathGesture::Grip;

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
    if (m_task == Drawing)
        return penGesture(m_contours, point, keys, m_zoom);
    auto gesture = editGesture(m_contours, m_selected, point, keys, m_zoom);
    const bool bends = gesture && m_task == Bending && nodeCount(gesture->contours) > nodeCount(m_contours) &&
                       gesture->held().isCorner();
    if (bends)
        gesture->grip = Grip::SmoothPoint;
    return gesture;
}

void PathTool::hover(QPointF point, int modifiers)
{
    const auto gesture = gestureAt(point, modifiers);
    m_aim.reset();
    m_guides.clear();
    if (gesture && gesture->grip != Grip::InHandle && gesture->grip != Grip::OutHandle)
        m_aim = gesture->held().point;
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
