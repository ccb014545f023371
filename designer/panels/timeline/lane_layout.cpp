#include "panels/timeline/lane_layout.h"

namespace pirouette::designer {

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

LaneLayout::LaneLayout(QObject *parent) : EditorClient(parent)
{
    connect(this, &LaneLayout::viewChanged, this, &LaneLayout::playheadXChanged);
    connect(this, &LaneLayout::editorChanged, this,
            [this] { connect(editor()->transport(), &Transport::rangeChanged, this, &LaneLayout::viewChanged); });
}

void LaneLayout::follow(const Change &change)
{
    m_unseen = m_unseen || change.touches(Change::Replaced | Change::CurrentTimeline);
    if (!editor()->animating())
        return;
    m_playhead = editor()->playhead();
    if (std::exchange(m_length, editor()->transport()->length()) != editor()->transport()->length())
        emit viewChanged();

    const qsizetype laneCountBefore = m_lanes.size();
    const Change::Types rows =
        Change::Mode | Change::ItemList | Change::TrackList | Change::ItemSelection | Change::Cast;
    if (change.touches(rows))
        rebuild();
    else if (change.touches(Change::Parts | Change::Playhead))
        showLabels();
    if (change.touches(rows | Change::Parts)) {
        m_empty = timeline().markers.isEmpty() && std::ranges::none_of(timeline().tracks, format::partCount);
        emit lanesChanged();
    }
    if (change.touches(rows | Change::Parts | Change::PartSelection | Change::Sounds | Change::ItemValues))
        emit partsChanged();

    if (std::exchange(m_unseen, false)) {
        setScrollY(0);
        fit();
    }
    if (change.touches(Change::Playhead | Change::Mode)) {
        revealTime(m_playhead);
        emit playheadXChanged();
    }
    // Parts that come selected have just been added.
    if (change.types.testFlags(Change::Parts | Change::PartSelection) && editor()->partsSelected())
        revealAdded();
    if (!editor()->partsSelected() && (change.touches(Change::ItemSelection) || m_lanes.size() > laneCountBefore))
        revealItem(editor()->currentItem());
}

void LaneLayout::setViewport(QSizeF size)
{
    if (size == m_viewport || size.width() <= 4 * margin)
        return;
    m_viewport = size;
    if (m_fitted)
        m_pixelsPerMs = (size.width() - 2 * margin) / *m_fitted;
    setScrollY(m_scrollY);
}

void LaneLayout::setScrollY(double y)
{
    m_scrollY = std::round(std::max(0.0, std::min(y, (laneCount() + 1.5) * laneHeight() - m_viewport.height())));
    showLabels();
    emit viewChanged();
}

void LaneLayout::setStartTime(double time)
{
    m_startTime = std::max(0.0, time);
    emit viewChanged();
}

double LaneLayout::visibleTime() const
{
    return (m_viewport.width() - 2 * margin) / m_pixelsPerMs;
}

double LaneLayout::reachableTime() const
{
    return std::max(m_length * 1.1, m_startTime + visibleTime());
}

double LaneLayout::playheadX() const
{
    return xOf(m_playhead);
}

qsizetype LaneLayout::laneAt(double y) const
{
    return static_cast<qsizetype>(std::floor((y + m_scrollY) / laneHeight())) - 1;
}

double LaneLayout::gridStep() const
{
    return roundStep(64 / m_pixelsPerMs);
}

std::optional<double> LaneLayout::attract(double time, const QList<double> &magnets) const
{
    const double reach = 6 / m_pixelsPerMs;
    std::optional<double> nearest;
    for (auto magnet = std::ranges::lower_bound(magnets, time - reach);
         magnet != magnets.end() && *magnet <= time + reach; ++magnet) {
        if (!nearest || std::abs(*magnet - time) < std::abs(*nearest - time))
            nearest = *magnet;
    }
    return nearest;
}

void LaneLayout::fit()
{
    m_fitted = m_length > 0 ? std::max(m_length * 1.15, 500.0) : 2000;
    m_pixelsPerMs = (m_viewport.width() - 2 * margin) / *m_fitted;
    setStartTime(0);
}

void LaneLayout::zoom(double factor, double x)
{
    const double anchor = timeAt(x);
    const double widest = std::max(m_length * 4, 120'000.0);
    m_pixelsPerMs = std::min(std::max(m_pixelsPerMs * factor, m_viewport.width() / widest), 8.0);
    m_fitted.reset();
    setStartTime(anchor - (x - margin) / m_pixelsPerMs);
}

void LaneLayout::toggleFold(const QString &group)
{
    if (!m_folded.remove(group))
        m_folded.insert(group);
    rebuild();
    emit lanesChanged();
}

void LaneLayout::pickItem(const QString &itemId, bool toggle)
{
    QStringList items = toggle ? selection().items : QStringList();
    if (items.removeAll(itemId) == 0)
        items.append(itemId);
    editor()->select({.items = items, .inTimeline = true});
}

void LaneLayout::revealTime(double time)
{
    if (time < m_startTime)
        setStartTime(time);
    else if (time > m_startTime + visibleTime())
        setStartTime(editor()->transport()->playing() ? time : time - visibleTime());
}

void LaneLayout::revealItem(const QString &itemId)
{
    const auto first = std::ranges::find(m_lanes, itemId, &LaneRow::item);
    if (first == m_lanes.end() || itemId.isEmpty())
        return;
    const auto top = static_cast<double>((first - m_lanes.begin()) * laneHeight());
    const auto rows = static_cast<double>(2 + (first->folded ? 0 : first->children.size()));
    setScrollY(std::min(top, std::max(m_scrollY, top + rows * laneHeight() - m_viewport.height())));
}

void LaneLayout::revealAdded()
{
    // Of a part that is longer than the view, the start matters more.
    const TimeSpan span = spanOfParts(timeline(), selection().parts).value_or(TimeSpan());
    revealTime(span.end);
    revealTime(span.start);
    const auto lane = std::ranges::find_if(m_lanes, [this](const LaneRow &row) {
        return holdsAny(timeline().tracks.value(row.track), selection().parts);
    });
    const auto top = static_cast<double>((lane - m_lanes.begin()) * laneHeight());
    if (lane != m_lanes.end())
        setScrollY(std::min(top, std::max(m_scrollY, top + 2 * laneHeight() - m_viewport.height())));
}

void LaneLayout::rebuild()
{
    m_lanes = lanesOf(*editor(), m_folded);
    setScrollY(m_scrollY);
}

void LaneLayout::showLabels()
{
    QList<LaneLabelRow> labels;
    const qsizetype last = std::min(laneAt(m_viewport.height()), m_lanes.size() - 1);
    for (qsizetype index = laneAt(laneHeight()); index <= last; ++index)
        labels.append(labelOfLane(*editor(), m_lanes.at(index), static_cast<int>(index)));
    m_labels.show(labels);
}

} // namespace pirouette::designer
