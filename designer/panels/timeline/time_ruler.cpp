#include "panels/timeline/time_ruler.h"

#include <QCursor>
#include <QPainter>

namespace pirouette::designer {

namespace {

constexpr double loopBarHeight = 7;

QString rulerLabel(double time, double step)
{
    if (time == 0 || (time < 1000 && step < 1000))
        return QString::number(time);
    return TimeRuler::tr("%1 s").arg(QLocale().toString(time / 1000, 'g', 12));
}

} // namespace

void TimeRuler::paint(QPainter *painter)
{
    if (!view())
        return;
    const Transport &transport = *editor().transport();
    painter->fillRect(boundingRect(), style().panel);
    painter->setPen(Qt::NoPen);
    if (transport.looping() && transport.range().end > transport.range().start) {
        const double left = std::max(layout().xOf(transport.range().start), -10.0);
        const double right = std::min(layout().xOf(transport.range().end), width() + 10);
        painter->fillRect(QRectF(left, 0, std::max(right - left, 0.0), height()), faded(style().accent, 0.12));
        painter->fillRect(QRectF(left, 0, std::max(right - left, 0.0), 3), style().accent);
        painter->setBrush(style().accent);
        for (const double x : {left, right})
            painter->drawRoundedRect(QRectF(x - 3, -2, 6, loopBarHeight + 3), 2, 2);
    }

    const double step = layout().gridStep();
    constexpr int ticksPerStep = 5;
    painter->setFont(style().font);
    painter->setPen(style().textFaint);
    auto tick = std::max<qint64>(0, static_cast<qint64>(layout().timeAt(0) / step) * ticksPerStep);
    for (double x = 0; x < width(); ++tick) {
        const double time = static_cast<double>(tick) * step / ticksPerStep;
        const bool labelled = tick % ticksPerStep == 0;
        const double length = labelled ? 12 : 4;
        x = std::floor(layout().xOf(time));
        painter->fillRect(QRectF(x, height() - length, 1, length), style().lineStrong);
        if (labelled)
            painter->drawText(QPointF(x + 5, height() - 8), rulerLabel(time, step));
    }
    painter->fillRect(QRectF(0, height() - 1, width(), 1), style().line);
}

void TimeRuler::press(const QMouseEvent &event)
{
    m_pressed = event.button() == Qt::LeftButton;
    m_magnets = partTimes(editor().timeline());
    m_rangeAnchor = farEndOfRange(event.position());
    if (event.modifiers() & Qt::ShiftModifier)
        m_rangeAnchor = frameAt(event.position().x(), event.modifiers());
    drag(event);
}

void TimeRuler::drag(const QMouseEvent &event)
{
    if (!m_pressed)
        return;
    // Beyond an edge the view follows, a little at each move.
    const double x = std::clamp(event.position().x(), 0.0, width());
    double time = frameAt(x, event.modifiers());
    if (!(event.modifiers() & Qt::ControlModifier))
        time = layout().attract(layout().timeAt(x), m_magnets).value_or(time);

    Transport &transport = *editor().transport();
    if (!m_rangeAnchor)
        transport.seek(time);
    else if (sameTime(time, *m_rangeAnchor))
        transport.setRange({});
    else
        transport.setRange(TimeSpan{std::min(time, *m_rangeAnchor), std::max(time, *m_rangeAnchor)});
}

void TimeRuler::release()
{
    m_pressed = false;
}

void TimeRuler::hoverMoveEvent(QHoverEvent *event)
{
    event->ignore();
    setCursor(farEndOfRange(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

std::optional<double> TimeRuler::farEndOfRange(QPointF point) const
{
    const TimeSpan range = editor().transport()->range();
    if (!editor().transport()->looping() || point.y() > loopBarHeight + 3)
        return {};
    const auto isAt = [&](double time) { return std::abs(layout().xOf(time) - point.x()) <= 6; };
    if (isAt(range.end))
        return range.start;
    return isAt(range.start) ? std::optional(range.end) : std::nullopt;
}

} // namespace pirouette::designer
