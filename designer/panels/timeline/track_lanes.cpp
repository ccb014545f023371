#include "panels/timeline/track_lanes.h"

#include "document/timeline/part_edits.h"
#include "document/timeline/timing_edits.h"
#include "panels/timeline/lane_painter.h"

#include <QCursor>
#include <QPainter>

namespace pirouette::designer {

void TrackLanes::paint(QPainter *painter)
{
    if (!view())
        return;
    LanePainter(*painter, layout(), style(), m_hovered).paint(size());
    if (const auto grips = m_gesture && !m_gesture->hit ? std::nullopt : stretchGripsOf(layout())) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(style().accent);
        for (const QRectF &grip : {grips->start, grips->end})
            painter->drawRoundedRect(grip, 2, 2);
    }
    if (!m_gesture)
        return;
    if (m_gesture->guide)
        painter->fillRect(QRectF(std::floor(layout().xOf(*m_gesture->guide)), 0, 1, height()), style().text);
    paintMarquee(*painter, style(), m_gesture->marquee);
}

QRectF TrackLanes::rectOfPart(const QString &id) const
{
    const format::Timeline &timeline = editor().timeline();
    QList<LaneShape> shapes = shapesOfMarkers(timeline, layout(), style().font, -HUGE_VAL, HUGE_VAL);
    for (qsizetype lane = 0; lane < layout().laneCount(); ++lane)
        shapes += shapesOfLane(timeline, layout(), lane, -HUGE_VAL, HUGE_VAL);
    const auto found = std::ranges::find_if(
        shapes, [&](const LaneShape &shape) { return shape.kind != LaneShape::Summary && shape.ids.contains(id); });
    return found == shapes.end() ? QRectF() : found->rect;
}

void TrackLanes::press(const QMouseEvent &event)
{
    const std::optional<Hit> hit = hitAt(event.position());
    const bool extends = event.modifiers().testFlag(Qt::ShiftModifier);
    const PartIds before = editor().selection().parts;
    const PartIds picked = hit ? PartIds(hit->ids.begin(), hit->ids.end()) : PartIds();
    // A press on what is selected keeps the rest, in case a drag follows.
    editor().selectParts(extends || (hit && before.contains(picked)) ? before + picked : picked);
    if (event.button() == Qt::RightButton) {
        emit menuRequested();
        return;
    }
    m_gesture = Gesture{.hit = hit,
                        .pressPoint = event.position(),
                        .pressTime = layout().timeAt(event.position().x()),
                        .pressScroll = layout().scrollY(),
                        .extends = extends,
                        .selectionBefore = before};
}

void TrackLanes::drag(const QMouseEvent &event)
{
    if (!m_gesture || (!m_gesture->moved && (event.position() - m_gesture->pressPoint).manhattanLength() < 4))
        return;
    Gesture &gesture = *m_gesture;
    if (!std::exchange(gesture.moved, true) && gesture.hit) {
        gesture.magnets = partTimes(editor().timeline(), editor().selection().parts);
        gesture.magnets.append(editor().transport()->time());
        std::ranges::sort(gesture.magnets);
    }
    // Beyond an edge the view follows, a little at each move.
    const QPointF point(std::clamp(event.position().x(), 0.0, width()),
                        std::clamp(event.position().y(), 0.0, height()));
    const double time = layout().timeAt(point.x());
    if (gesture.hit)
        dragParts(gesture, *gesture.hit, point.x(), !(event.modifiers() & Qt::ControlModifier));
    else
        dragMarquee(gesture, point);
    layout().revealTime(time);
    if (!gesture.hit && point.y() != event.position().y())
        layout().setScrollY(layout().scrollY() + std::clamp(event.position().y() - point.y(), -12.0, 12.0));
    update();
}

void TrackLanes::release()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    update();
    if (!gesture || gesture->moved)
        return;
    const PartIds picked =
        gesture->hit ? PartIds(gesture->hit->ids.begin(), gesture->hit->ids.end()) : keyAfter(gesture->pressPoint);
    const PartIds &before = gesture->selectionBefore;
    editor().selectParts(!gesture->extends ? picked : before.contains(picked) ? before - picked : before + picked);
}

void TrackLanes::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_gesture.reset();
    const QPointF point = event->position();
    if (const auto hit = hitAt(point)) {
        editor().transport()->seek(hit->span.end);
        return;
    }
    editor().transport()->seek(frameAt(point.x(), event->modifiers()));
    const LaneRow lane = layout().lanes().value(layout().laneAt(point.y()));
    if (point.y() < LaneLayout::laneHeight())
        m_actions->addMarkerHere();
    else if (!lane.property.isEmpty())
        m_actions->addKeys(lane.item, {lane.property});
    else if (!lane.item.isEmpty() && !editor().timeline().tracks.value(lane.track).additive)
        m_actions->addClipFor(lane.item);
}

void TrackLanes::hoverMoveEvent(QHoverEvent *event)
{
    // The panel, too, needs to know that the pointer is over it.
    event->ignore();
    if (m_gesture)
        return;
    const Hit hit = hitAt(event->position()).value_or(Hit());
    setCursor(hit.edge ? Qt::SizeHorCursor : Qt::ArrowCursor);
    setHovered(hit.stretches ? QStringList() : hit.ids);
}

void TrackLanes::hoverLeaveEvent(QHoverEvent * /*event*/)
{
    setHovered({});
}

QList<LaneShape> TrackLanes::shapesAt(double y, double left, double right) const
{
    const format::Timeline &timeline = editor().timeline();
    return y < LaneLayout::laneHeight() ? shapesOfMarkers(timeline, layout(), style().font, left, right)
                                        : shapesOfLane(timeline, layout(), layout().laneAt(y), left, right);
}

std::optional<TrackLanes::Hit> TrackLanes::hitAt(QPointF point) const
{
    constexpr double grip = 5;
    std::optional<Hit> best;
    // Keys come before clips' edges, and edges before bodies, so that a clip under a crossfade can still be trimmed.
    std::pair bestRank(HUGE_VAL, HUGE_VAL);
    for (const LaneShape &shape : shapesAt(point.y(), point.x() - grip, point.x() + grip)) {
        const double toStart = point.x() - shape.rect.left();
        const double toEnd = shape.rect.right() - point.x();
        const double inside = std::min(toStart, toEnd);
        Hit hit{.ids = shape.ids, .span = shape.span};
        std::pair rank(0.0, std::abs(layout().xOf(shape.span.start) - point.x()));
        const bool hasEdges = shape.kind == LaneShape::Clip && (shape.clip || shape.span.end > shape.span.start);
        if (hasEdges && inside >= -2 && inside <= std::min(grip, shape.rect.width() / 4)) {
            hit.edge = toStart < toEnd ? ClipEdge::Start : ClipEdge::End;
            rank = {inside < 0 ? 2 : 1, std::abs(inside)};
        } else if (inside < 0) {
            continue;
        } else if (shape.kind == LaneShape::Clip) {
            rank = {3, 0};
        }
        if (rank <= bestRank) {
            bestRank = rank;
            best = hit;
        }
    }
    // A grip lies over the body of a clip, but leaves keys and edges within reach.
    const std::optional<Hit> end = bestRank.first >= 3 ? gripAt(point) : std::nullopt;
    return end ? end : best;
}

std::optional<TrackLanes::Hit> TrackLanes::gripAt(QPointF point) const
{
    const std::optional<StretchGrips> grips = stretchGripsOf(layout());
    const auto isOn = [&](const QRectF &grip) { return grip.adjusted(-3, 0, 3, 0).contains(point); };
    if (!grips || !(isOn(grips->start) || isOn(grips->end)))
        return {};
    return Hit{.ids = editor().selection().parts.values(),
               .span = grips->span,
               .edge = isOn(grips->start) ? ClipEdge::Start : ClipEdge::End,
               .stretches = true};
}

PartIds TrackLanes::keyAfter(QPointF point) const
{
    if (point.y() < LaneLayout::laneHeight())
        return {};
    const LaneShape *next = nullptr;
    bool anyBefore = false;
    const QList<LaneShape> shapes = shapesAt(point.y(), -HUGE_VAL, HUGE_VAL);
    for (const LaneShape &shape : shapes) {
        if (shape.kind != LaneShape::Key || std::abs(shape.rect.center().y() - point.y()) > 5)
            continue;
        if (shape.rect.x() < point.x())
            anyBefore = true;
        else if (!next || shape.span.start < next->span.start)
            next = &shape;
    }
    return next && anyBefore ? PartIds{next->ids.first()} : PartIds();
}

void TrackLanes::dragParts(Gesture &gesture, const Hit &hit, double x, bool snaps)
{
    const double wanted = layout().timeAt(x) - gesture.pressTime;
    const QList<double> edges = !hit.edge                     ? QList{hit.span.start, hit.span.end}
                                : hit.edge == ClipEdge::Start ? QList{hit.span.start}
                                                              : QList{hit.span.end};
    const double leading = edges.first();
    double delta = snaps ? nearestFrame(leading + wanted, editor().timeline().frameRate) - leading : std::round(wanted);
    gesture.guide.reset();
    for (const double edge : edges) {
        const auto magnet = snaps ? layout().attract(edge + wanted, gesture.magnets) : std::nullopt;
        if (magnet && (!gesture.guide || std::abs(*magnet - edge - wanted) < std::abs(delta - wanted))) {
            gesture.guide = magnet;
            delta = *magnet - edge;
        }
    }

    const PartIds ids = editor().selection().parts;
    const auto change = [&](format::Timeline &timeline) {
        TimeSpan stretched = hit.span;
        (hit.edge == ClipEdge::Start ? stretched.start : stretched.end) += delta;
        if (hit.stretches)
            stretchParts(timeline, ids, hit.span, stretched);
        else if (hit.edge)
            trimClips(timeline, ids, *hit.edge, delta);
        else
            moveParts(timeline, ids, delta);
    };
    const QString label = hit.stretches ? tr("Stretch") : hit.edge ? tr("Trim clip") : tr("Move in time");
    editor().editTimeline(label, change, QStringLiteral("lanes"));
}

void TrackLanes::dragMarquee(Gesture &gesture, QPointF point)
{
    const bool fromMarkers = gesture.pressPoint.y() < LaneLayout::laneHeight();
    const double fromY = gesture.pressPoint.y() + (fromMarkers ? 0 : gesture.pressScroll - layout().scrollY());
    gesture.marquee = QRectF(QPointF(layout().xOf(gesture.pressTime), fromY), point).normalized();

    const format::Timeline &timeline = editor().timeline();
    const QRectF area = gesture.marquee.adjusted(0, 0, 0.5, 0.5);
    QList<LaneShape> shapes;
    if (fromMarkers || point.y() < LaneLayout::laneHeight())
        shapes = shapesOfMarkers(timeline, layout(), style().font, area.left(), area.right());
    // Rows that are scrolled under the markers' row count only if the marquee began in them.
    const double top = std::min(fromMarkers ? HUGE_VAL : fromY, std::max<double>(area.top(), LaneLayout::laneHeight()));
    for (qsizetype lane = layout().laneAt(top); lane <= layout().laneAt(area.bottom()) && top < area.bottom(); ++lane)
        shapes += shapesOfLane(timeline, layout(), lane, area.left(), area.right());

    PartIds ids = gesture.extends ? gesture.selectionBefore : PartIds();
    for (const LaneShape &shape : std::as_const(shapes)) {
        if (shape.rect.intersects(area))
            ids.unite(PartIds(shape.ids.begin(), shape.ids.end()));
    }
    editor().selectParts(ids);
}

void TrackLanes::setHovered(const QStringList &ids)
{
    if (std::exchange(m_hovered, ids) != ids)
        update();
}

} // namespace pirouette::designer
