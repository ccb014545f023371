#include "panels/stage/motion_path.h"

#include "editor/stage_items.h"

namespace pirouette::designer {

namespace {

constexpr int mostPathBeats = 120;
constexpr int mostPathStops = 200;

} // namespace

QPolygonF traceCentre(Editor &editor, const format::Timeline &tracks, const QString &itemId, const QList<double> &times)
{
    QPolygonF points;
    if (const QQuickItem *item = StageItems(editor).live(itemId); item && !times.isEmpty()) {
        editor.sample(tracks, times, [&] {
            points.append(item->mapToItem(editor.stage()->canvas(), QRectF({}, item->size()).center()));
        });
    }
    return points;
}

QVariant linesOfDots(const QPolygonF &points)
{
    QList<QPolygonF> lines;
    for (const QPointF point : points)
        lines.append(QPolygonF{point, point + QPointF(0.05, 0)});
    return QVariant::fromValue(lines);
}

QVariant MotionPath::line() const
{
    return QVariant::fromValue(m_line.isEmpty() ? QList<QPolygonF>() : QList<QPolygonF>{m_line});
}

QVariant MotionPath::beats() const
{
    return linesOfDots(m_beats);
}

QVariant MotionPath::stops() const
{
    return linesOfDots(m_stops);
}

void MotionPath::follow(const Change &change)
{
    const Change::Types staging = Change::ItemList | Change::ItemValues | Change::Cast | Change::Mode | Change::Stage;
    if (!editor()->animating() || !change.touches(staging | Change::Parts | Change::ItemSelection))
        return;
    const QString lastItem = std::exchange(m_item, editor()->currentItem());
    const format::Timeline lastTracks = std::exchange(m_tracks, movingTracks());
    if (lastItem != m_item || lastTracks != m_tracks || change.touches(staging))
        trace();
}

void MotionPath::trace()
{
    const QList<double> stops = partTimes(m_tracks);
    QList<double> beats;
    QList<double> times;
    if (stops.size() > 1) {
        const double length = stops.last() - stops.first();
        const auto count = static_cast<int>(std::clamp<double>(length / 25, 8, mostPathBeats));
        // A short path has few beats, so its line needs points between them to look round.
        const int pointsPerBeat = mostPathBeats / count;
        for (int point = 0; point <= count * pointsPerBeat; ++point) {
            times.append(stops.first() + length * point / (count * pointsPerBeat));
            if (point % pointsPerBeat == 0)
                beats.append(times.last());
        }
    }
    const QList<double> shownStops = stops.size() > 1 && stops.size() <= mostPathStops ? stops : QList<double>();
    times += shownStops;
    std::ranges::sort(times);

    m_line = traceCentre(*editor(), m_tracks, m_item, times);
    const QRectF bounds = m_line.boundingRect();
    if (bounds.width() + bounds.height() < 1)
        m_line.clear();
    m_beats.clear();
    m_stops.clear();
    for (qsizetype index = 0; index < m_line.size(); ++index) {
        const bool stop = std::ranges::binary_search(shownStops, times[index]);
        QPolygonF &dots = stop ? m_stops : m_beats;
        if ((stop || std::ranges::binary_search(beats, times[index])) &&
            (dots.isEmpty() || dots.last() != m_line[index]))
            dots.append(m_line[index]);
    }
    emit changed();
}

format::Timeline MotionPath::movingTracks() const
{
    const QStringList holders = editor()->items().lineage(m_item);
    format::Timeline moving;
    static const QStringList ownShifts{"", "x", "y", "width", "height", "pivotX", "pivotY"};
    static const QStringList holderShifts{"rotation", "scale", "xScale", "yScale", "xRotation", "yRotation"};
    // An item that turns about another point than its centre moves that too.
    const format::Item *item = editor()->items().find(m_item);
    const bool swings = item && (item->properties.contains("pivotX") || item->properties.contains("pivotY"));
    for (const format::Track &track : timeline().tracks) {
        const qsizetype level = holders.indexOf(editor()->cast().shownItem(track.target));
        if (level >= 0 &&
            (ownShifts.contains(track.property) || ((level > 0 || swings) && holderShifts.contains(track.property))))
            moving.tracks.append(track);
    }
    return moving;
}

} // namespace pirouette::designer
