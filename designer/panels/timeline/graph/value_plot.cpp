#include "panels/timeline/graph/value_plot.h"

#include "controls/curves/curve_fitting.h"

#include <QFontMetricsF>
#include <QPolygonF>

namespace pirouette::designer {

namespace {

/// Above the highest value and below the lowest.
constexpr double plotMargin = 18;

} // namespace

void ValuePlot::refresh(const LaneLayout &layout, const QFont &font, bool keepsScales)
{
    m_layout = &layout;
    m_curves.refresh(layout);
    if (!keepsScales) {
        fitScales();
        m_beziers.removeIf([](decltype(m_beziers)::iterator fit) { return fit.key().startsWith(u"cubic-bezier"); });
    }
    m_keys.clear();
    m_handles.clear();
    m_legend.clear();
    m_leading = -1;
    const double widest =
        (layout.viewport().width() - LaneLayout::margin) / static_cast<double>(curves().size() + (hasMore() ? 1 : 0));
    for (qsizetype curve = 0; curve < curves().size(); ++curve) {
        const double left = m_legend.isEmpty() ? LaneLayout::margin : m_legend.last().right();
        const double width = std::min(QFontMetricsF(font).horizontalAdvance(curves().at(curve).label) + 32, widest);
        m_legend.append({left, 0, width, static_cast<double>(LaneLayout::laneHeight())});
        if (!curves().at(curve).hidden)
            placeKeys(curve);
    }
}

QPolygonF ValuePlot::lineOf(qsizetype curve) const
{
    QPolygonF line;
    const QList<double> &values = curves().at(curve).values;
    for (qsizetype index = 0; index < values.size(); ++index)
        line.append({m_layout->xOf(m_curves.times().at(index)), yOf(curve, values.at(index))});
    return line;
}

double ValuePlot::yOf(qsizetype curve, double value) const
{
    const Range range = rangeOf(curve);
    const double bottom = m_layout->viewport().height() - plotMargin;
    return std::lerp(bottom, LaneLayout::laneHeight() + plotMargin, (value - range.low) / (range.high - range.low));
}

double ValuePlot::valueAt(qsizetype curve, double y) const
{
    const Range range = rangeOf(curve);
    return std::lerp(range.low, range.high,
                     (y - yOf(curve, range.low)) / (yOf(curve, range.high) - yOf(curve, range.low)));
}

void ValuePlot::fitScales()
{
    m_ranges.clear();
    for (const ValueCurve &curve : curves()) {
        Range &range = m_ranges[curve.field.unit];
        QList<double> values = curve.values;
        for (const format::Key &key : curve.keys)
            values.append(key.value.value.toDouble());
        for (const double value : curve.hidden ? QList<double>() : values)
            range = {std::min(range.low, value), std::max(range.high, value)};
    }
    for (const ValueCurve &curve : curves()) {
        // A level curve needs room to be dragged in.
        Range &range = m_ranges[curve.field.unit];
        if (const double middle = range.low > range.high ? 0 : range.low; range.high - range.low < 1e-6)
            range = {middle - 50 * curve.field.step, middle + 50 * curve.field.step};
    }
}

void ValuePlot::placeKeys(qsizetype curve)
{
    const PartIds &selected = m_layout->editor()->selection().parts;
    const QList<format::Key> &keys = curves().at(curve).keys;
    m_leading = m_leading < 0 ? curve : m_leading;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const format::Key &key = keys.at(index);
        const QPointF at(m_layout->xOf(key.time), yOf(curve, key.value.value.toDouble()));
        m_keys.append({curve, key.id, key.time, at});
        if (selected.contains(key.id))
            m_leading = curve;
        if (index > 0 && (selected.contains(key.id) || selected.contains(keys.at(index - 1).id)))
            addHandles(curve, keys.at(index - 1), key);
    }
}

void ValuePlot::addHandles(qsizetype curve, const format::Key &from, const format::Key &to)
{
    const QPointF first(from.time, from.value.value.toDouble());
    const QPointF last(to.time, to.value.value.toDouble());
    // No curve bends a level stretch, and handles would hide the keys of a short one.
    if (first.y() == last.y() || m_layout->xOf(last.x()) - m_layout->xOf(first.x()) < 16)
        return;
    if (!m_beziers.contains(to.curve.text))
        m_beziers.insert(to.curve.text, closeBezier(to.curve.easing));
    const std::optional<curves::Bezier> bezier = m_beziers.value(to.curve.text);
    if (!bezier)
        return;
    const auto place = [&](double x, double y) {
        return QPointF(m_layout->xOf(std::lerp(first.x(), last.x(), x)), yOf(curve, std::lerp(first.y(), last.y(), y)));
    };
    // One that overshoots far stays within reach, at the edge.
    const auto inView = [&](QPointF point) {
        return QPointF(point.x(), std::max(LaneLayout::laneHeight() + 5.0,
                                           std::min(point.y(), m_layout->viewport().height() - 5)));
    };
    m_handles.append({curve, to.id, true, *bezier, first, last, inView(place(bezier->x1, bezier->y1)), place(0, 0)});
    m_handles.append({curve, to.id, false, *bezier, first, last, inView(place(bezier->x2, bezier->y2)), place(1, 1)});
}

} // namespace pirouette::designer
