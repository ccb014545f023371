#include "document/path_nodes.h"

#include "document/item_geometry.h"
#include "format/path_shape.h"

#include <QTransform>
#include <QXmlStreamReader>

#include <array>
#include <cmath>

namespace pirouette::designer {

namespace {

double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

QPointF pointBetween(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

/// The segment that leaves a node.
struct PathSegment {
    PathSegment(const Contour &contour, qsizetype node)
    {
        const PathNode &from = contour.nodes.at(node);
        const PathNode &to = contour.nodes.at(contour.beside(node, 1));
        points = {from.point, from.point + from.out, to.point + to.in, to.point};
        isStraight = from.out.isNull() && to.in.isNull();
    }

    /// The node that would cut it there, by de Casteljau's rule.
    PathNode at(double along) const
    {
        if (isStraight)
            return {pointBetween(points[0], points[3], along)};
        const QPointF middle = pointBetween(points[1], points[2], along);
        const QPointF before = pointBetween(pointBetween(points[0], points[1], along), middle, along);
        const QPointF after = pointBetween(middle, pointBetween(points[2], points[3], along), along);
        const QPointF point = pointBetween(before, after, along);
        return {point, before - point, after - point};
    }

    /// Looks at a few places, and then ever more closely round the best.
    double nearestTo(QPointF point) const
    {
        constexpr int places = 16;
        const auto distance = [&](double along) { return lengthOf(at(along).point - point); };
        double best = 0.5;
        for (const double step : {1.0 / 32, 1.0 / 512, 1.0 / 8192}) {
            const double centre = best;
            for (int place = -places; place <= places; ++place)
                best = std::ranges::min(best, std::clamp(centre + place * step, 0.0, 1.0), {}, distance);
        }
        return best;
    }

    std::array<QPointF, 4> points;
    bool isStraight;
};

} // namespace

bool PathNode::isSmooth() const
{
    return !in.isNull() && !out.isNull() && QPointF::dotProduct(in, out) < -0.999 * lengthOf(in) * lengthOf(out);
}

qsizetype Contour::beside(qsizetype node, qsizetype places) const
{
    return closed ? (node + places + nodes.size()) % nodes.size()
                  : std::clamp<qsizetype>(node + places, 0, nodes.size() - 1);
}

QString pathTextIn(const QString &text)
{
    QStringList paths;
    for (QXmlStreamReader svg(text.trimmed()); !svg.atEnd();) {
        if (svg.readNext() != QXmlStreamReader::StartElement || svg.name() != u"path")
            continue;
        const QXmlStreamAttributes own = svg.attributes();
        // Many icons mark their grid with a square that draws nothing.
        if (own.value("fill") == u"none" && (own.value("stroke").isEmpty() || own.value("stroke") == u"none"))
            continue;
        const QString path = own.value("d").toString().simplified();
        paths.append(!paths.isEmpty() && path.startsWith(u'm') ? "M0 0" + path : path);
    }
    return paths.isEmpty() ? text : paths.join(u' ');
}

Contours contoursOf(const QString &pathText)
{
    QString error;
    const QPainterPath shape = format::shapeOfPath(pathText, &error).value_or(QPainterPath());
    Contours contours;
    for (int index = 0; index < shape.elementCount(); ++index) {
        const QPainterPath::Element element = shape.elementAt(index);
        if (element.isMoveTo())
            contours.emplace_back();
        QList<PathNode> &nodes = contours.last().nodes;
        if (element.isCurveTo()) {
            const QPointF end = shape.elementAt(index + 2);
            nodes.last().out = QPointF(element) - nodes.last().point;
            nodes.append({end, QPointF(shape.elementAt(index + 1)) - end});
            index += 2;
        } else {
            nodes.append({element});
        }
    }
    // Icons often end a rounding error away from their start, and then close that gap.
    const double gap = 1e-4 * lengthOf(shape.boundingRect().bottomRight() - shape.boundingRect().topLeft());
    for (Contour &contour : contours) {
        QList<PathNode> &nodes = contour.nodes;
        while (nodes.size() > 2 && lengthOf(nodes.last().point - nodes.first().point) <= gap) {
            const QPointF in = nodes.takeLast().in;
            nodes.first().in = in;
            contour.closed = true;
        }
    }
    contours.removeIf([](const Contour &contour) { return contour.nodes.size() < 2; });
    return contours;
}

qsizetype nodeCount(const Contours &contours)
{
    qsizetype count = 0;
    for (const Contour &contour : contours)
        count += contour.nodes.size();
    return count;
}

QPainterPath shapeOf(const Contours &contours)
{
    QPainterPath shape;
    for (const Contour &contour : contours) {
        shape.moveTo(contour.nodes.first().point);
        for (qsizetype node = 0; node < contour.segmentCount(); ++node) {
            const PathSegment segment(contour, node);
            if (segment.isStraight)
                shape.lineTo(segment.points[3]);
            else
                shape.cubicTo(segment.points[1], segment.points[2], segment.points[3]);
        }
    }
    return shape;
}

QString pathTextOf(const Contours &contours)
{
    const auto pair = [](QPointF point) {
        return QString::number(tidy(point.x()), 'g', 12) + u' ' + QString::number(tidy(point.y()), 'g', 12);
    };
    QString text;
    for (const Contour &contour : contours) {
        text += u'M' + pair(contour.nodes.first().point);
        for (qsizetype node = 0; node < contour.segmentCount(); ++node) {
            const PathSegment segment(contour, node);
            if (!segment.isStraight)
                text +=
                    u'C' + pair(segment.points[1]) + u' ' + pair(segment.points[2]) + u' ' + pair(segment.points[3]);
            else if (node + 1 < contour.nodes.size())
                text += u'L' + pair(segment.points[3]);
        }
        if (contour.closed)
            text += u'Z';
    }
    return text;
}

Contours mapped(Contours contours, const QTransform &map)
{
    for (Contour &contour : contours) {
        for (PathNode &node : contour.nodes) {
            const QPointF point = map.map(node.point);
            node = {point, map.map(node.point + node.in) - point, map.map(node.point + node.out) - point};
        }
    }
    return contours;
}

std::optional<NodeIndex> nodeNear(const Contours &contours, QPointF point, double reach)
{
    std::optional<NodeIndex> found;
    for (qsizetype contour = 0; contour < contours.size(); ++contour) {
        for (qsizetype node = 0; node < contours[contour].nodes.size(); ++node) {
            if (const double distance = lengthOf(contours[contour].nodes[node].point - point); distance < reach) {
                reach = distance;
                found = {contour, node};
            }
        }
    }
    return found;
}

std::optional<OutlineSpot> spotNear(const Contours &contours, QPointF point, double reach)
{
    std::optional<OutlineSpot> found;
    for (qsizetype contour = 0; contour < contours.size(); ++contour) {
        for (qsizetype node = 0; node < contours[contour].segmentCount(); ++node) {
            const PathSegment segment(contours[contour], node);
            const QRectF hull = QPolygonF(QList(segment.points.begin(), segment.points.end())).boundingRect();
            if (!hull.adjusted(-reach, -reach, reach, reach).contains(point))
                continue;
            const double along = segment.nearestTo(point);
            if (const QPointF spot = segment.at(along).point; lengthOf(spot - point) < reach) {
                reach = lengthOf(spot - point);
                found = {{contour, node}, along, spot};
            }
        }
    }
    return found;
}

NodeIndex insertNode(Contours &contours, const OutlineSpot &spot)
{
    Contour &contour = contours[spot.from.contour];
    const PathNode added = PathSegment(contour, spot.from.node).at(spot.along);
    contour.nodes[spot.from.node].out *= spot.along;
    contour.nodes[contour.beside(spot.from.node, 1)].in *= 1 - spot.along;
    contour.nodes.insert(spot.from.node + 1, added);
    return {spot.from.contour, spot.from.node + 1};
}

void removeNode(Contours &contours, NodeIndex index)
{
    contours[index.contour].nodes.removeAt(index.node);
    if (contours[index.contour].nodes.size() < 2)
        contours.removeAt(index.contour);
}

void smoothNode(Contour &contour, qsizetype node)
{
    // With handles of this share of each side, the corners of a square make a circle.
    constexpr double handleShare = 0.39;
    const QPointF before = contour.nodes.at(contour.beside(node, -1)).point;
    const QPointF after = contour.nodes.at(contour.beside(node, 1)).point;
    PathNode &own = contour.nodes[node];
    const QPointF side = own.point - before;
    const QPointF way = before == after ? QPointF(-side.y(), side.x()) : after - before;
    if (way.isNull())
        return;
    own.in = -way * handleShare * lengthOf(side) / lengthOf(way);
    own.out = way * handleShare * lengthOf(after - own.point) / lengthOf(way);
}

} // namespace pirouette::designer
