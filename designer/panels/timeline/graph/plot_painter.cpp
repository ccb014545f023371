#include "panels/timeline/graph/plot_painter.h"

#include <QPainter>

namespace pirouette::designer {

namespace {

QColor colorOfCurve(const LaneStyle &style, qsizetype curve)
{
    const QList<QColor> colors{style.danger, style.live, style.accent, style.animate};
    const QColor color = colors.at(curve % colors.size());
    // Further rounds lie between those hues.
    const auto round = static_cast<int>(curve / colors.size());
    return QColor::fromHsv((color.hue() + 35 * round) % 360, color.saturation(), color.value());
}

void paintScale(QPainter &painter, const ValuePlot &plot, QSizeF size, const LaneStyle &style)
{
    const qsizetype curve = plot.leading();
    const QString unit = plot.curves().at(curve).field.unit;
    const double factor = unit == u"%" ? 100 : 1;
    const double step = roundStep(std::abs(plot.valueAt(curve, 0) - plot.valueAt(curve, 28)));
    const double lowest = std::ceil(plot.valueAt(curve, size.height()) / step);
    painter.setPen(faded(colorOfCurve(style, curve), 0.75));
    for (int line = 0; line * 28 < size.height(); ++line) {
        const double value = (lowest + line) * step;
        const double y = std::floor(plot.yOf(curve, value));
        if (y < LaneLayout::laneHeight() + 12)
            break;
        fillPixels(painter, QRectF(0, y, size.width(), 1), style.line);
        painter.drawText(QRectF(0, y - 14, size.width() - LaneLayout::margin, 14), Qt::AlignRight,
                         QLocale().toString(value * factor + 0.0, 'g', 8) + (unit.size() > 1 ? u' ' + unit : unit));
    }
}

void paintValueLine(QPainter &painter, QPolygonF line, const QColor &color, double height, bool bold)
{
    for (QPointF &point : line)
        point.setY(std::clamp(point.y(), -height, 2 * height));
    painter.setPen(QPen(color, 1));
    painter.drawPolyline(line);
    // Qt draws two lines of one pixel far more quickly than a wider one.
    if (bold)
        painter.drawPolyline(line.translated(0.5, 0.5));
}

void paintLegend(QPainter &painter, const ValuePlot &plot, double width, const LaneStyle &style)
{
    const double height = LaneLayout::laneHeight();
    fillPixels(painter, QRectF(0, 0, width, height), style.sunken);
    fillPixels(painter, QRectF(0, height - 1, width, 1), style.line);
    for (qsizetype index = 0; index < plot.curves().size(); ++index) {
        const ValueCurve &curve = plot.curves().at(index);
        const QRectF room = plot.legend().at(index).adjusted(20, 0, -4, 0);
        painter.setPen(QPen(colorOfCurve(style, index), 1.5));
        painter.setBrush(curve.hidden ? QBrush() : QBrush(colorOfCurve(style, index)));
        painter.drawEllipse(QPointF(room.left() - 10, height / 2), 3.5, 3.5);
        painter.setPen(curve.hidden ? style.textFaint : style.text);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(curve.label, Qt::ElideLeft, static_cast<int>(room.width())));
    }
    painter.setPen(style.textFaint);
    if (plot.hasMore())
        painter.drawText(QRectF(plot.legend().last().right(), 0, width, height), Qt::AlignVCenter,
                         Editor::tr("and more"));
}

} // namespace

void paintPlot(QPainter &painter, const ValuePlot &plot, const LaneLayout &layout, const LaneStyle &style)
{
    const QSizeF size = layout.viewport();
    if (plot.leading() >= 0)
        paintScale(painter, plot, size, style);
    for (qsizetype curve = 0; curve < plot.curves().size(); ++curve) {
        if (!plot.curves().at(curve).hidden)
            paintValueLine(painter, plot.lineOf(curve), colorOfCurve(style, curve), size.height(),
                           plot.curves().size() <= 4 || curve == plot.leading());
    }
    const QRectF view = QRectF({}, size).adjusted(-8, -8, 8, 8);
    for (const ValuePlot::Handle &handle : plot.handles()) {
        painter.setPen(QPen(style.textMuted, 1));
        painter.setBrush(style.sunken);
        painter.drawLine(handle.stem, handle.at);
        painter.setPen(QPen(style.text, 1.5));
        painter.drawEllipse(handle.at, 3.5, 3.5);
    }
    QPointF last;
    for (const ValuePlot::KeyPoint &key : plot.keys()) {
        // Zoomed far out, thousands of keys fall on the same pixels.
        if (view.contains(key.at) && (key.at - last).manhattanLength() >= 3) {
            paintKey(painter, style, key.at, 5.5, colorOfCurve(style, key.curve),
                     layout.editor()->selection().parts.contains(key.id));
            last = key.at;
        }
    }
    paintLegend(painter, plot, size.width(), style);
}

} // namespace pirouette::designer
