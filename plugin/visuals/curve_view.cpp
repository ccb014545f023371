#include "visuals/curve_view.h"

#include "core/curves/curve_trace.h"
#include "types/bad_input.h"
#include "types/curve.h"

#include <QPainter>
#include <QPointer>

namespace pirouette {

CurveView::CurveView(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setImplicitSize(160, 120);
}

void CurveView::setCurve(const QJSValue &curve)
{
    if (curve.strictlyEquals(m_curve.source()) || !m_curve.assign(this, "curve", curve))
        return;
    disconnect(m_shapeChanges);
    if (const auto *object = qobject_cast<const Curve *>(curve.toQObject()))
        m_shapeChanges = connect(object, &Curve::shapeChanged, this, &CurveView::retrace);
    const QPointer<CurveView> alive(this);
    retrace();
    if (alive)
        emit curveChanged();
}

void CurveView::setProgress(double progress)
{
    if (!checkFinite(this, "progress", progress) || std::exchange(m_progress, progress) == progress)
        return;
    update();
    emit progressChanged();
}

void CurveView::setAreaOpacity(double opacity)
{
    if (checkRange(this, "areaOpacity", opacity, 0, 1))
        restyle(m_areaOpacity, opacity);
}

void CurveView::setLineWidth(double width)
{
    if (checkRange(this, "lineWidth", width, 0, 1000))
        restyle(m_lineWidth, width);
}

void CurveView::setPadding(double padding)
{
    if (checkRange(this, "padding", padding, 0, 10000))
        restyle(m_padding, padding);
}

void CurveView::setBound(const char *name, std::optional<double> &bound, std::optional<double> value)
{
    constexpr double limit = curves::Shape::maxValue;
    if ((value && !checkRange(this, name, *value, -limit, limit)) || std::exchange(bound, value) == value)
        return;
    update();
    emit rangeChanged();
}

void CurveView::retrace()
{
    const QPointer<CurveView> alive(this);
    curves::Polyline trace = curves::trace(m_curve.easing(), 5e-4);
    if (!alive)
        return;
    m_trace = std::move(trace);
    const std::pair before(minimum(), maximum());
    m_lowest = 0;
    m_highest = 1;
    for (const curves::Polyline::Point &point : m_trace.points) {
        m_lowest = std::min(m_lowest, point.y);
        m_highest = std::max(m_highest, point.y);
    }
    update();
    if (before != std::pair(minimum(), maximum()))
        emit rangeChanged();
}

QPointF CurveView::place(double x, double value) const
{
    // Far outside the item, QPainter's fixed-point coordinates would overflow.
    const double share = std::clamp((value - minimum()) / (maximum() - minimum()), -16.0, 16.0);
    return {std::lerp(m_padding, width() - m_padding, x), std::lerp(height() - m_padding, m_padding, share)};
}

void CurveView::paint(QPainter *painter)
{
    if (maximum() == minimum() || std::min(width(), height()) <= 2 * m_padding)
        return;

    for (const double value : {0.0, 1.0}) {
        const QPointF left = place(0, value);
        painter->fillRect(QRectF(left.x(), std::floor(left.y()), width() - 2 * m_padding, 1), m_guideColor);
    }

    QPolygonF line;
    for (const curves::Polyline::Point &point : m_trace.points)
        line.append(place(point.x, point.y));

    QColor tint = m_color;
    QLinearGradient fade(place(0, 0), place(0, 1));
    fade.setSpread(QGradient::ReflectSpread);
    tint.setAlphaF(m_color.alphaF() * static_cast<float>(m_areaOpacity));
    fade.setColorAt(1, tint);
    tint.setAlphaF(tint.alphaF() / 8);
    fade.setColorAt(0, tint);
    painter->setPen(Qt::NoPen);
    painter->setBrush(fade);
    painter->drawPolygon(QPolygonF(line) << place(1, 0) << place(0, 0));

    if (m_lineWidth > 0) {
        painter->setPen(QPen(m_color, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
    }
    if (m_progress >= 0) {
        const double x = std::min(m_progress, 1.0);
        const double radius = m_lineWidth + 2.5;
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_color);
        painter->drawEllipse(place(x, m_trace(x)), radius, radius);
    }
}

} // namespace pirouette
