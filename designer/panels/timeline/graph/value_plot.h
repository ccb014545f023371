#pragma once

#include "panels/timeline/graph/value_curves.h"

#include <QFont>
#include <QRectF>

namespace pirouette::designer {

/// Where the graph's curves, keys and handles are drawn. Curves with the same unit share a scale, which fills the
/// height under the legend.
class ValuePlot
{
public:
    struct Range {
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
    };
    struct KeyPoint {
        qsizetype curve = 0;
        QString id;
        double time = 0;
        QPointF at;
    };
    /// One of the two handles of the curve that leads to the key `id`.
    struct Handle {
        qsizetype curve = 0;
        QString id;
        bool isFirst = true;
        curves::Bezier bezier;
        /// The keys at the two ends, as a time and a value.
        QPointF from;
        QPointF to;
        QPointF at;
        QPointF stem;
    };

    /// With `keepsScales`, as in a drag, no scale changes.
    void refresh(const LaneLayout &layout, const QFont &font, bool keepsScales);
    void toggle(qsizetype curve) { m_curves.toggle(curves().at(curve).name()); }

    const QList<ValueCurve> &curves() const { return m_curves.curves(); }
    bool hasMore() const { return m_curves.hasMore(); }
    QPolygonF lineOf(qsizetype curve) const;
    const QList<KeyPoint> &keys() const { return m_keys; }
    const QList<Handle> &handles() const { return m_handles; }
    /// One for each curve.
    const QList<QRectF> &legend() const { return m_legend; }
    /// The curve whose scale the labels show: that of a selected key, else the first. -1 if none shows.
    qsizetype leading() const { return m_leading; }

    Range rangeOf(qsizetype curve) const { return m_ranges.value(curves().at(curve).field.unit); }
    double yOf(qsizetype curve, double value) const;
    double valueAt(qsizetype curve, double y) const;

private:
    void fitScales();
    void placeKeys(qsizetype curve);
    void addHandles(qsizetype curve, const format::Key &from, const format::Key &to);

    const LaneLayout *m_layout = nullptr;
    ValueCurves m_curves;
    /// By unit.
    QHash<QString, Range> m_ranges;
    QList<KeyPoint> m_keys;
    QList<Handle> m_handles;
    QList<QRectF> m_legend;
    qsizetype m_leading = -1;
    /// By a curve's text, since fitting one takes a while.
    QHash<QString, std::optional<curves::Bezier>> m_beziers;
};

} // namespace pirouette::designer
