#include "panels/stage/snapping.h"

#include <array>
#include <cmath>

namespace pirouette::designer {

namespace {

/// The centre is first, so that it wins a tie.
std::array<double, 3> snapLines(const QRectF &rect, Qt::Orientation axis)
{
    if (axis == Qt::Horizontal)
        return {rect.center().x(), rect.left(), rect.right()};
    return {rect.center().y(), rect.top(), rect.bottom()};
}

double snapShift(const QRectF &moving, const QList<QRectF> &neighbours, Qt::Orientation axis, double reach)
{
    double shift = 0;
    for (const double own : snapLines(moving, axis)) {
        for (const QRectF &neighbour : neighbours) {
            for (const double line : snapLines(neighbour, axis)) {
                if (std::abs(line - own) < reach) {
                    shift = line - own;
                    reach = std::abs(shift);
                }
            }
        }
    }
    return shift;
}

void addGuides(QList<QLineF> &guides, const QRectF &rect, const QList<QRectF> &neighbours, Qt::Orientation axis)
{
    const Qt::Orientation other = axis == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
    for (const double own : snapLines(rect, axis)) {
        double from = snapLines(rect, other)[1];
        double to = snapLines(rect, other)[2];
        bool shared = false;
        for (const QRectF &neighbour : neighbours) {
            if (std::ranges::any_of(snapLines(neighbour, axis),
                                    [own](double line) { return std::abs(line - own) < 0.01; })) {
                from = std::min(from, snapLines(neighbour, other)[1]);
                to = std::max(to, snapLines(neighbour, other)[2]);
                shared = true;
            }
        }
        if (shared)
            guides.append(axis == Qt::Horizontal ? QLineF(own, from, own, to) : QLineF(from, own, to, own));
    }
}

} // namespace

StageSnap snapToNeighbours(const QRectF &moving, const QList<QRectF> &neighbours, double reach)
{
    StageSnap snap{
        {snapShift(moving, neighbours, Qt::Horizontal, reach), snapShift(moving, neighbours, Qt::Vertical, reach)}};
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical})
        addGuides(snap.guides, moving.translated(snap.shift), neighbours, axis);
    return snap;
}

} // namespace pirouette::designer
