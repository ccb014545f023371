#include "panels/stage/motion_path.h"

#include "document/scene_lookup.h"
#include "panels/timeline/timeline_controller.h"

namespace pirouette::designer {

namespace {

constexpr int mostPathBeats = 120;
constexpr int mostPathStops = 200;

/// Each point becomes a `command`, its coordinates and a `suffix`.
QString svgOfPoints(const QPolygonF &points, char16_t command, QStringView suffix)
{
    QString data;
    for (const QPointF point : points) {
        data += data.isEmpty() ? u'M' : command;
        data += QString::number(point.x(), 'f', 2) + u' ' + QString::number(point.y(), 'f', 2);
        data += suffix;
    }
    return data;
}

/// A stroke with round caps draws a very short line as a dot.
QString svgOfDots(const QPolygonF &points)
{
    return svgOfPoints(points, u'M', u"h0.05");
}

} // namespace

MotionPath::MotionPath(TimelineController &controller) : QObject(&controller), m_controller(controller) {}

QString MotionPath::line() const
{
    return svgOfPoints(m_line, u'L', {});
}

QString MotionPath::beats() const
{
    return svgOfDots(m_beats);
}

QString MotionPath::stops() const
{
    return svgOfDots(m_stops);
}

void MotionPath::refresh()
{
    const Inputs now = inputs();
    if (std::exchange(m_inputs, now) == now)
        return;

    const QList<double> stops = partTimes(now.tracks);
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

    m_line = times.isEmpty() ? QPolygonF() : m_controller.preview().trace(now.tracks, now.item, times);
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

MotionPath::Inputs MotionPath::inputs() const
{
    Inputs inputs{.item = m_controller.editor()->currentItem(),
                  .items = m_controller.scene().items,
                  .cast = m_controller.references()->cast()};
    QStringList holders;
    for (const format::Item *item = findById(inputs.items, inputs.item); item;
         item = findById(inputs.items, item->parent))
        holders.append(item->id);

    static const QStringList ownShifts{"", "x", "y", "width", "height"};
    static const QStringList holderShifts{"rotation", "scale", "xScale", "yScale", "xRotation", "yRotation"};
    for (const format::Track &track : m_controller.timeline().tracks) {
        const qsizetype level = holders.indexOf(m_controller.references()->shownItem(track.target));
        if (level >= 0 && (ownShifts.contains(track.property) || (level > 0 && holderShifts.contains(track.property))))
            inputs.tracks.tracks.append(track);
    }
    return inputs;
}

} // namespace pirouette::designer
