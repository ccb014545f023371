#include "panels/machines/graph_shapes.h"

#include "document/logic/machine_edits.h"

#include <QLineF>

namespace pirouette::designer {

namespace {

QRectF boxAround(QPointF centre, double margin = 0)
{
    const QPointF half(stateBoxSize.width() / 2 + margin, stateBoxSize.height() / 2 + margin);
    return {centre - half, centre + half};
}

/// `bend` is how far its middle lies to the left of the straight way, or for a loop, which loop it is.
GraphShapes::Arrow arrowBetween(QPointF from, QPointF to, double bend)
{
    QPainterPath whole(from);
    if (const QLineF way(from, to); way.length() < 1) {
        const double reach = 56 + 1.5 * bend;
        whole.cubicTo(from + QPointF(-50, reach), from + QPointF(50, reach), to);
    } else {
        const QLineF normal = way.normalVector().unitVector();
        whole.quadTo(way.center() + 2 * bend * QPointF(normal.dx(), normal.dy()), to);
    }
    // Only what lies between the two boxes shows.
    constexpr int steps = 120;
    QPolygonF points;
    for (int step = 0; step <= steps; ++step) {
        const QPointF point = whole.pointAtPercent(static_cast<double>(step) / steps);
        if (!boxAround(from, 1).contains(point) && !boxAround(to, 2).contains(point))
            points.append(point);
    }
    GraphShapes::Arrow arrow{.label = whole.pointAtPercent(0.5)};
    if (points.size() < 2)
        return arrow;
    arrow.line.addPolygon(points);
    arrow.head << points.last();
    for (const double turn : {-22, 22})
        arrow.head
            << points.last() +
                   QLineF::fromPolar(10, QLineF(points.last(), points.at(points.size() - 2)).angle() + turn).p2();
    return arrow;
}

} // namespace

GraphShapes::GraphShapes(const format::Machine &machine)
{
    const QList<QPointF> places = placesOf(machine);
    for (qsizetype i = 0; i < places.size(); ++i)
        boxes.insert(machine.states.at(i).id, places.at(i));
    QHash<std::pair<QString, QString>, int> counts;
    double heights = 0;
    int fromAny = 0;
    for (const format::Transition &transition : machine.transitions) {
        ++counts[{transition.from, transition.to}];
        heights += transition.from == format::anyState ? boxes.value(transition.to).y() : 0;
        fromAny += transition.from == format::anyState ? 1 : 0;
    }
    if (!places.isEmpty())
        boxes.insert(format::anyState.toString(),
                     {stateBoxSize.width() / 2 + 12, fromAny > 0 ? heights / fromAny : 30});

    constexpr double apart = 26;
    QHash<std::pair<QString, QString>, int> drawn;
    for (const format::Transition &each : machine.transitions) {
        const double first = each.from != each.to && counts.contains({each.to, each.from}) ? 0.7 : 0;
        arrows.append(arrowBetween(boxes.value(each.from), boxes.value(each.to),
                                   apart * (first + drawn[{each.from, each.to}]++)));
        extent = extent.expandedTo({arrows.last().label.x() + 130, arrows.last().label.y() + 30});
    }
    for (const QPointF &centre : std::as_const(boxes))
        extent = extent.expandedTo({boxAround(centre, 24).right(), boxAround(centre, 12).bottom()});
}

QString GraphShapes::boxAt(QPointF point) const
{
    const auto found =
        std::find_if(boxes.begin(), boxes.end(), [&](QPointF centre) { return boxAround(centre, 4).contains(point); });
    return found == boxes.end() ? QString() : found.key();
}

QPointF GraphShapes::freePlace() const
{
    for (int place = 0;; ++place) {
        const int row = place / 2;
        const QPointF centre(590 - 340 * (place % 2), 110 + 90 * row);
        if (std::ranges::none_of(boxes,
                                 [&](QPointF other) { return boxAround(other, 10).intersects(boxAround(centre, 10)); }))
            return centre;
    }
}

} // namespace pirouette::designer
