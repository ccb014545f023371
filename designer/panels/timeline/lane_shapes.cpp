#include "panels/timeline/lane_shapes.h"

#include "document/timeline/timing_edits.h"

#include <QFontMetricsF>
#include <QMap>

namespace pirouette::designer {

namespace {

constexpr double keyReach = 7;
constexpr double longestMarkerName = 140;

} // namespace

QList<LaneShape> shapesOfLane(const format::Timeline &timeline, const LaneLayout &layout, qsizetype lane, double left,
                              double right)
{
    QList<LaneShape> shapes;
    if (lane < 0 || lane >= layout.laneCount())
        return shapes;
    const LaneRow &row = layout.lanes()[lane];
    const double top = layout.topOf(lane);
    const double height = LaneLayout::laneHeight();
    const auto inView = [&](const format::Key &key) {
        return layout.xOf(key.time) > left - keyReach && layout.xOf(key.time) < right + keyReach;
    };
    const auto addDiamond = [&](LaneShape::Kind kind, double time, const QStringList &ids) {
        const QRectF rect(layout.xOf(time) - keyReach, top + height / 2 - keyReach, 2 * keyReach, 2 * keyReach);
        shapes.append({.kind = kind, .rect = rect, .span = {time, time}, .ids = ids});
    };
    const auto addClip = [&](const auto &clip, double shown, LaneShape shape) {
        shape.kind = LaneShape::Clip;
        shape.span = {clip.start, format::endOf(clip)};
        shape.ids = {clip.id};
        shape.rect = {layout.xOf(clip.start), top + 3, std::max(shown * layout.pixelsPerMs(), 4.0), height - 6};
        if (shape.rect.right() >= left && shape.rect.left() <= right)
            shapes.append(shape);
    };

    const format::Track *track =
        row.track >= 0 && row.track < timeline.tracks.size() ? &timeline.tracks[row.track] : nullptr;
    if (track) {
        for (const format::Clip *clip : clipsInOrder(*track))
            addClip(*clip, clip->duration, {.clip = clip});
        for (const format::SoundClip &clip : track->sounds) {
            const double whole = layout.editor()->sounds().soundOf(clip.source).duration() - clip.trim;
            const double open = clip.loop ? layout.editor()->transport()->length() - clip.start : whole;
            // One that cannot be read needs room to say so.
            addClip(clip, clip.duration > 0 ? clip.duration : open > 0 ? open : 500, {.sound = &clip});
        }
        for (const format::NestedClip &clip : track->nested)
            addClip(clip, clip.duration, {.nested = &clip});
        std::ranges::stable_sort(shapes, {}, [](const LaneShape &shape) { return shape.span.start; });
        for (const format::Key &key : track->keys) {
            if (inView(key))
                addDiamond(LaneShape::Key, key.time, {key.id});
        }
    }
    if (row.folded || !track || track->clips.isEmpty()) {
        QMap<double, QStringList> keysByTime;
        for (const qsizetype index : row.children) {
            for (const format::Key &key : timeline.tracks.value(index).keys) {
                if (inView(key))
                    keysByTime[key.time].append(key.id);
            }
        }
        for (auto keys = keysByTime.cbegin(); keys != keysByTime.cend(); ++keys)
            addDiamond(LaneShape::Summary, keys.key(), keys.value());
    }
    return shapes;
}

QList<LaneShape> shapesOfMarkers(const format::Timeline &timeline, const LaneLayout &layout, const QFont &font,
                                 double left, double right)
{
    QList<const format::Marker *> markers;
    for (const format::Marker &marker : timeline.markers)
        markers.append(&marker);
    std::ranges::stable_sort(markers, {}, &format::Marker::time);

    const QFontMetricsF metrics(font);
    QList<LaneShape> shapes;
    for (qsizetype index = 0; index < markers.size(); ++index) {
        const format::Marker &marker = *markers[index];
        const double x = layout.xOf(marker.time);
        if (x > right + keyReach || x < left - longestMarkerName - 3 * keyReach)
            continue;
        double end = x + keyReach + 6 + std::min(metrics.horizontalAdvance(marker.name), longestMarkerName);
        if (index + 1 < markers.size())
            end = std::max(x + keyReach, std::min(end, layout.xOf(markers[index + 1]->time) - keyReach));
        const QRectF rect(QPointF(x - keyReach, 4), QPointF(end, LaneLayout::laneHeight() - 4));
        if (rect.right() >= left) {
            shapes.append({.kind = LaneShape::Marker,
                           .rect = rect,
                           .span = {marker.time, marker.time},
                           .ids = {marker.id},
                           .marker = &marker});
        }
    }
    return shapes;
}

std::optional<StretchGrips> stretchGripsOf(const LaneLayout &layout)
{
    const format::Timeline &timeline = layout.editor()->timeline();
    const PartIds &ids = layout.editor()->selection().parts;
    const TimeSpan span = ids.size() < 2 ? TimeSpan() : stretchableSpan(timeline, ids).value_or(TimeSpan());
    if (sameTime(span.start, span.end))
        return {};
    const auto isHeld = [&](qsizetype track) {
        return track >= 0 && track < timeline.tracks.size() && holdsAny(timeline.tracks.at(track), ids);
    };
    const double height = LaneLayout::laneHeight();
    double top = HUGE_VAL;
    double bottom = -HUGE_VAL;
    for (qsizetype lane = 0; lane < layout.laneCount(); ++lane) {
        const LaneRow &row = layout.lanes().at(lane);
        if (isHeld(row.track) || (row.folded && std::ranges::any_of(row.children, isHeld))) {
            top = std::min(top, std::max(height, layout.topOf(lane)));
            bottom = std::min(layout.topOf(lane) + height, layout.viewport().height());
        }
    }
    // Only markers are selected, or the rows are out of view.
    if (bottom - top < height / 2) {
        top = 0;
        bottom = height;
    }
    const auto bar = [&](double middle) { return QRectF(std::floor(middle) - 1.5, top + 4, 4, bottom - top - 8); };
    const double gap = keyReach + 4;
    return StretchGrips{span, bar(layout.xOf(span.start) - gap), bar(layout.xOf(span.end) + gap)};
}

} // namespace pirouette::designer
