#include "panels/stage/path_marks.h"

#include "panels/stage/motion_path.h"

namespace pirouette::designer {

void PathMarks::setTool(PathTool *tool)
{
    if (m_tool || !tool)
        return;
    m_tool = tool;
    connect(tool, &PathTool::changed, this, &PathMarks::refresh);
    refresh();
}

void PathMarks::refresh()
{
    const QTransform zoom = QTransform::fromScale(m_tool->zoom(), m_tool->zoom());
    const auto dots = [&](const QPolygonF &points) { return linesOfDots(zoom.map(points)); };
    const auto lines = [&](const QList<QLineF> &given) {
        QList<QPolygonF> polygons;
        for (const QLineF &line : given)
            polygons.append(zoom.map(QPolygonF{line.p1(), line.p2()}));
        return QVariant::fromValue(polygons);
    };
    Contours contours = m_tool->contours();
    QPolygonF points;
    for (const Contour &contour : std::as_const(contours)) {
        for (const PathNode &node : contour.nodes)
            points.append(node.point);
    }
    m_points = dots(points);
    const auto selected = m_tool->selected();
    m_selected = dots(selected ? QPolygonF{contours[selected->contour].nodes[selected->node].point} : QPolygonF());

    QList<QLineF> arms;
    QPolygonF tips;
    for (const PathHandle &handle : handlesAround(contours, selected))
        tips.append(arms.emplace_back(handle.arm).p2());
    m_arms = lines(arms);
    m_handles = dots(tips);
    m_guides = lines(m_tool->guides());

    const auto aim = m_tool->aim();
    m_aim = dots(aim ? QPolygonF{*aim} : QPolygonF());
    if (aim && m_tool->task() == PathTool::Drawing && !contours.isEmpty()) {
        Contour &drawn = contours.last();
        drawn.closed = *aim == drawn.nodes.first().point;
        if (!drawn.closed)
            drawn.nodes.append({*aim});
    }
    m_outline = QVariant::fromValue(shapeOf(contours).toSubpathPolygons(zoom));
    emit changed();
}

} // namespace pirouette::designer
