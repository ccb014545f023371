#include "panels/timeline/time_canvas.h"

#include <QPainter>

namespace pirouette::designer {

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

void fillPixels(QPainter &painter, const QRectF &area, const QColor &color)
{
    painter.fillRect(area.toRect(), color);
}

void paintKey(QPainter &painter, const LaneStyle &style, QPointF centre, double radius, const QColor &color,
              bool selected)
{
    painter.setPen(selected ? QPen(style.accent, 1.5) : QPen(style.sunken, 1));
    painter.setBrush(selected ? style.text : color);
    painter.drawConvexPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre));
}

void paintMarquee(QPainter &painter, const LaneStyle &style, const QRectF &area)
{
    if (area.isNull())
        return;
    painter.setPen(style.accent);
    painter.setBrush(faded(style.accent, 0.12));
    painter.drawRect(QRectF(area.toRect()).translated(0.5, 0.5));
}

TimeCanvas::TimeCanvas(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setAntialiasing(true);
    setKeepMouseGrab(true);
}

void TimeCanvas::setView(LaneLayout *view)
{
    if (m_view || !view)
        return;
    m_view = view;
    const auto repaint = [this] { update(); };
    if (showsParts())
        connect(view, &LaneLayout::partsChanged, this, repaint);
    connect(view, &LaneLayout::viewChanged, this, repaint);
    emit viewChanged();
}

void TimeCanvas::setTheme(QObject *theme)
{
    if (!theme)
        return;
    m_theme = theme;
    const auto color = [&](const char *name) { return theme->property(name).value<QColor>(); };
    m_style = {.sunken = color("sunken"),
               .panel = color("panel"),
               .line = color("line"),
               .lineStrong = color("lineStrong"),
               .hover = color("hover"),
               .text = color("text"),
               .textMuted = color("textMuted"),
               .textFaint = color("textFaint"),
               .ink = color("ink"),
               .accent = color("accent"),
               .animate = color("animate"),
               .live = color("live"),
               .danger = color("danger"),
               .font = theme->property("smallFont").value<QFont>()};
    emit themeChanged();
    update();
}

double TimeCanvas::frameAt(double x, Qt::KeyboardModifiers modifiers) const
{
    const double time = std::max(0.0, layout().timeAt(x));
    return modifiers & Qt::ControlModifier ? std::round(time) : nearestFrame(time, editor().timeline().frameRate);
}

void TimeCanvas::mousePressEvent(QMouseEvent *event)
{
    // First, so that a field that is being typed in still edits the old selection.
    forceActiveFocus(Qt::MouseFocusReason);
    if (event->button() == Qt::MiddleButton)
        m_panFrom = event->position();
    else if (event->buttons() == event->button())
        press(*event);
}

void TimeCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom)
        pan(event->position() - *std::exchange(m_panFrom, event->position()));
    else
        drag(*event);
}

void TimeCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton)
        m_panFrom.reset();
    else
        release();
}

void TimeCanvas::mouseUngrabEvent()
{
    m_panFrom.reset();
    if (m_view)
        release();
}

void TimeCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier) {
        layout().zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position().x());
        return;
    }
    const QPointF pixels = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.4 : event->pixelDelta();
    pan(event->modifiers() & Qt::ShiftModifier ? QPointF(pixels.x() + pixels.y(), 0) : pixels);
}

bool TimeCanvas::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !isEditing())
        return QQuickPaintedItem::event(event);
    // No shortcut may edit or undo in the middle of a drag, and Escape gives the drag up.
    event->accept();
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        editor().document()->cancelGesture();
        giveUp();
        update();
    }
    return true;
}

void TimeCanvas::pan(QPointF pixels)
{
    layout().setStartTime(layout().startTime() - pixels.x() / layout().pixelsPerMs());
    layout().setScrollY(layout().scrollY() - pixels.y());
}

} // namespace pirouette::designer
