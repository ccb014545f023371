#include "panels/stage/stage_tool.h"

#include "engine/timeline/rig.h"

#include <QScopedValueRollback>

#include <array>

namespace pirouette::designer {

namespace {

/// In screen pixels.
constexpr double knobDistance = 22;

constexpr std::array<QPointF, 8> handleGrips{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
constexpr int knobHandle = handleGrips.size();
/// A larger selection shows its box alone, since so many lines are slow to draw.
constexpr qsizetype mostOutlines = 100;

QVariant closedLine(const QPolygonF &corners)
{
    QVariantList points(corners.begin(), corners.end());
    points.append(corners.value(0));
    return points;
}

/// An item with this many times the area of another is its backdrop.
constexpr double backdropRatio = 4;

double boundsArea(const QPolygonF &outline)
{
    const QRectF bounds = outline.boundingRect();
    return bounds.width() * bounds.height();
}

Qt::CursorShape resizeCursor(const QLineF &fromCentre)
{
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return shapes.at(qRound(fromCentre.angle() / 45) % shapes.size());
}

} // namespace

void StageTool::follow(const Change &change)
{
    if (change.touches(Change::Mode | Change::Replaced | Change::ItemSelection))
        m_pivoting = false;
    if (change.touches(Change::Mode | Change::Replaced)) {
        setDrawing({});
        endDrag();
    } else if (change.touches(Change::pose | Change::ItemSelection) && !m_editing) {
        refresh();
    }
}

void StageTool::setZoom(double zoom)
{
    m_zoom = zoom;
    if (editor())
        refresh();
}

void StageTool::setPivoting(bool pivoting)
{
    m_pivoting = pivoting;
    m_cursor = Qt::ArrowCursor;
    leave();
}

void StageTool::setDrawing(const QString &kind)
{
    m_drawing = format::findByName(format::itemKinds(), kind);
    m_cursor = m_drawing ? Qt::CrossCursor : Qt::ArrowCursor;
    leave();
}

QVariantList StageTool::guides() const
{
    QVariantList lines;
    for (const QLineF &guide : m_feedback.guides)
        lines.append(QVariant(QVariantList{guide.p1(), guide.p2()}));
    return lines;
}

void StageTool::hover(QPointF point, int modifiers)
{
    if (m_drawing)
        return;
    const bool onPivot = grabsPivot(point, modifiers);
    const int handle = onPivot ? -1 : handleAt(point);
    const QString hovered = handle < 0 && !onPivot ? itemAt(point) : QString();
    Qt::CursorShape cursor = handle == knobHandle || onPivot ? Qt::CrossCursor : Qt::ArrowCursor;
    if (handle >= 0 && handle < knobHandle) {
        const double turn = QLineF(m_handles[0].toPointF(), m_handles[1].toPointF()).angle();
        QLineF outward({0.5, 0.5}, handleGrips.at(handle));
        outward.setAngle(outward.angle() + turn);
        cursor = resizeCursor(outward);
    }
    if (hovered == m_hovered && cursor == m_cursor)
        return;
    m_hovered = hovered;
    m_cursor = cursor;
    refresh();
}

void StageTool::leave()
{
    m_hovered.clear();
    refresh();
}

void StageTool::press(QPointF point, int modifiers)
{
    m_pressPoint = point;
    m_moved = false;
    m_clickSelection.reset();
    if (m_drawing) {
        editor()->selectItems({});
        m_drag = drawDrag(*editor(), point, *m_drawing);
        return;
    }
    if (grabsPivot(point, modifiers)) {
        m_drag = pivotDrag(*editor(), point);
        m_moved = m_pivoting;
        return drag(point, modifiers);
    }
    if (const int handle = handleAt(point); handle >= 0) {
        editor()->selectItems(editor()->selection().items);
        m_drag =
            handle == knobHandle ? rotateDrag(*editor(), point) : resizeDrag(*editor(), point, handleGrips.at(handle));
        return;
    }
    const QString id = itemAt(point);
    const bool adding = modifiers & Qt::ShiftModifier;
    QStringList ids = editor()->selection().items;
    if (ids.contains(id)) {
        m_clickSelection = adding ? ids : QStringList(id);
        if (adding)
            m_clickSelection->removeAll(id);
    } else if (!adding && grabsCurrentBehind(id, point)) {
        m_clickSelection = QStringList(id);
    } else {
        ids = (adding ? ids : QStringList()) << id;
    }
    editor()->selectItems(ids);
    m_drag = (id.isEmpty() ? marqueeDrag : modifiers & Qt::AltModifier ? copyDrag : moveDrag)(*editor(), point);
}

void StageTool::drag(QPointF point, int modifiers)
{
    m_moved = m_moved || QLineF(m_pressPoint, point).length() * m_zoom > dragThreshold;
    if (!m_drag || !m_moved)
        return;
    m_hovered.clear();
    const QScopedValueRollback editing(m_editing, true);
    m_feedback = m_drag->moveTo(point, Qt::KeyboardModifiers(modifiers),
                                modifiers & Qt::ControlModifier ? 0 : snapReach / m_zoom);
    refresh();
}

void StageTool::release()
{
    const bool draws = m_drag && m_drawing;
    if (const std::unique_ptr<StageDrag> drag = std::move(m_drag); drag && (m_moved || draws))
        drag->finish();
    else if (drag && m_clickSelection)
        editor()->selectItems(*m_clickSelection);
    endDrag();
    if (draws) {
        setDrawing({});
        emit drawn();
    }
}

void StageTool::cancel()
{
    if (m_drag)
        document().cancelGesture();
    endDrag();
}

bool StageTool::enter(QPointF point)
{
    const StageItems items(*editor());
    const QStringList line = editor()->items().lineage(items.under(point).value(0));
    const qsizetype depth = line.indexOf(editor()->currentItem());
    endDrag();
    if (depth > 0)
        editor()->selectItems({line.at(depth - 1)});
    return depth > 0;
}

int StageTool::handleAt(QPointF point) const
{
    if (m_handles.isEmpty())
        return -1;
    // A small item keeps its inside for moving.
    QPolygonF outline;
    for (const QVariant &corner : m_handles.first(4))
        outline.append(corner.toPointF());
    const QSizeF size = outline.boundingRect().size() * m_zoom;
    const bool cramped = std::min(size.width(), size.height()) < 4 * handleReach;
    if (cramped && outline.containsPoint(point, Qt::OddEvenFill))
        return -1;
    for (int handle = 0; handle < m_handles.size(); ++handle) {
        if (QLineF(m_handles[handle].toPointF(), point).length() * m_zoom <= handleReach)
            return handle;
    }
    return -1;
}

bool StageTool::grabsPivot(QPointF point, int modifiers) const
{
    // Without Alt, a drag from the middle of an item moves it. With Alt, a handle resizes from the centre.
    const bool isMeant = modifiers & Qt::AltModifier && m_hasPivot && handleAt(point) < 0;
    return m_pivoting || (isMeant && QLineF(m_pivot, point).length() * m_zoom <= handleReach);
}

QString StageTool::itemAt(QPointF point) const
{
    const StageItems items(*editor());
    // The current item can be dragged even where it is transparent, or lies behind another.
    const QString current = editor()->currentItem();
    const bool onCurrent = items.outline(current).containsPoint(point, Qt::OddEvenFill) && !items.isLocked(current);
    const QString front = items.pickable(items.under(point).value(0));
    if (!onCurrent || front.isEmpty())
        return onCurrent ? current : front;
    return boundsArea(items.outline(front)) > boundsArea(items.outline(current)) ? current : front;
}

bool StageTool::grabsCurrentBehind(const QString &front, QPointF point) const
{
    const StageItems items(*editor());
    const QString current = editor()->currentItem();
    const QPolygonF outline = items.outline(current);
    return outline.containsPoint(point, Qt::OddEvenFill) && !items.isLocked(current) &&
           boundsArea(outline) < backdropRatio * boundsArea(items.outline(front));
}

void StageTool::endDrag()
{
    m_drag.reset();
    m_feedback = {};
    refresh();
}

void StageTool::refresh()
{
    const StageItems items(*editor());
    const QStringList selection = editor()->selection().items;
    m_outlines.clear();
    for (const QString &id : selection.size() <= mostOutlines ? selection : QStringList())
        m_outlines.append(closedLine(items.outline(id)));

    m_highlight.clear();
    if (const QString id = dropping() ? m_feedback.place : m_hovered; items.live(id) && !editor()->isSelected(id))
        m_highlight.append(closedLine(items.outline(id)));

    m_handles.clear();
    const QStringList movable = m_drawing || !m_feedback.marquee.isNull() ? QStringList() : items.movable();
    if (!movable.isEmpty()) {
        const auto [toScene, size] = handleBoxOf(items, movable);
        for (const QPointF grip : handleGrips)
            m_handles.append(toScene.map(pointAt(grip, size)));
        QLineF stalk(m_handles[4].toPointF(), toScene.map(QPointF(size.width() / 2, -1)));
        stalk.setLength(knobDistance / m_zoom);
        m_handles.append(stalk.p2());
        m_pivot = toScene.map(pivotOf(*items.live(movable.first())));
    }
    m_hasPivot = selection.size() == 1 && !movable.isEmpty();
    m_pivoting = m_pivoting && m_hasPivot;
    emit changed();
}

} // namespace pirouette::designer
