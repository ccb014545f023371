#include "panels/timeline/lane_layout.h"

#include "document/scene_lookup.h"
#include "format/item_properties.h"
#include "panels/timeline/property_labels.h"
#include "panels/timeline/timeline_controller.h"

namespace pirouette::designer {

LaneLayout::LaneLayout(TimelineController &controller) : QObject(&controller), m_controller(controller)
{
    connect(this, &LaneLayout::viewChanged, this, &LaneLayout::playheadXChanged);
    connect(controller.transport(), &Transport::timeChanged, this, [this] {
        revealTime(m_controller.transport()->time());
        emit playheadXChanged();
    });
}

void LaneLayout::setViewport(QSizeF size)
{
    if (size == m_viewport || size.width() <= 4 * margin)
        return;
    m_viewport = size;
    if (m_fitted)
        m_pixelsPerMs = (size.width() - 2 * margin) / *m_fitted;
    setScrollY(m_scrollY);
    emit lanesChanged();
}

QVariantList LaneLayout::visibleLanes() const
{
    const format::Timeline &timeline = m_controller.timeline();
    QVariantList rows;
    const qsizetype last = std::min(laneAt(m_viewport.height()), m_lanes.size() - 1);
    for (qsizetype index = laneAt(laneHeight()); index <= last; ++index) {
        const LaneRow &lane = m_lanes[index];
        const format::Item *item = findById(m_controller.scene().items, lane.item);
        QStringList tracks;
        for (const qsizetype track : lane.children + QList{lane.track}) {
            if (track >= 0)
                tracks.append(timeline.tracks.value(track).id);
        }
        rows.append(QVariantMap{{"index", index},
                                {"group", lane.group},
                                {"item", lane.item},
                                {"label", lane.label},
                                {"property", lane.property},
                                {"icon", lane.reference || !item ? "reference" : format::kindName(item->kind)},
                                {"nested", lane.nested},
                                {"reference", lane.reference},
                                {"foldable", !lane.children.isEmpty()},
                                {"folded", lane.folded},
                                {"selected", lane.selected},
                                {"tracks", tracks}});
    }
    return rows;
}

void LaneLayout::setScrollY(double y)
{
    const auto shown = [this] { return std::pair(laneAt(laneHeight()), laneAt(m_viewport.height())); };
    const auto before = shown();
    m_scrollY = std::round(std::max(0.0, std::min(y, (laneCount() + 1.5) * laneHeight() - m_viewport.height())));
    if (shown() != before)
        emit lanesChanged();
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
    return std::max(m_controller.transport()->length() * 1.1, m_startTime + visibleTime());
}

double LaneLayout::playheadX() const
{
    return xOf(m_controller.transport()->time());
}

qsizetype LaneLayout::laneAt(double y) const
{
    return static_cast<qsizetype>(std::floor((y + m_scrollY) / laneHeight())) - 1;
}

double LaneLayout::gridStep() const
{
    const double least = 64 / m_pixelsPerMs;
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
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
    const double length = m_controller.transport()->length();
    m_fitted = length > 0 ? std::max(length * 1.15, 500.0) : 2000;
    m_pixelsPerMs = (m_viewport.width() - 2 * margin) / *m_fitted;
    setStartTime(0);
}

void LaneLayout::zoom(double factor, double x)
{
    const double anchor = timeAt(x);
    const double widest = std::max(m_controller.transport()->length() * 4, 120'000.0);
    m_pixelsPerMs = std::min(std::max(m_pixelsPerMs * factor, m_viewport.width() / widest), 8.0);
    m_fitted.reset();
    setStartTime(anchor - (x - margin) / m_pixelsPerMs);
}

void LaneLayout::toggleFold(const QString &group)
{
    if (!m_folded.remove(group))
        m_folded.insert(group);
    refresh();
}

void LaneLayout::revealTime(double time)
{
    if (time < m_startTime)
        setStartTime(time);
    else if (time > m_startTime + visibleTime())
        setStartTime(m_controller.transport()->playing() ? time : time - visibleTime());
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

void LaneLayout::refresh()
{
    const format::Timeline &timeline = m_controller.timeline();
    m_empty = timeline.markers.isEmpty() && std::ranges::all_of(timeline.tracks, [](const format::Track &track) {
                  return track.clips.isEmpty() && track.keys.isEmpty();
              });
    const QList<LaneRow> before = m_lanes;
    const Inputs inputs{m_controller.scene().items, m_controller.selectedItems(), m_controller.references()->cast(),
                        m_folded};
    // The labels hold the ids of tracks, which each revision of a drag on the stage may make anew.
    const bool newTracks = !sameTracks(std::exchange(m_tracks, timeline.tracks), timeline.tracks);
    if (std::exchange(m_inputs, inputs) != inputs || newTracks)
        m_lanes = buildLanes();
    if (newTracks || before != m_lanes)
        emit lanesChanged();
    setScrollY(m_scrollY);
    if (m_lanes.size() > before.size() && !m_controller.hasAttention())
        revealItem(m_controller.editor()->currentItem());
}

void LaneLayout::reset()
{
    setScrollY(0);
    fit();
}

QList<LaneRow> LaneLayout::buildLanes() const
{
    const QStringList selection = m_controller.selectedItems();
    const QSet<QString> selected(selection.begin(), selection.end());
    QList<QList<LaneRow>> groups;
    QHash<QString, qsizetype> groupIndex;
    const auto groupOf = [&](const format::Operand &target) -> QList<LaneRow> & {
        const QString name = target.key.isEmpty() ? target.item : u':' + target.key;
        const qsizetype index = groupIndex.value(name, groups.size());
        if (index == groups.size()) {
            groupIndex.insert(name, index);
            groups.append({LaneRow{.group = name,
                                   .item = target.item,
                                   .label = m_controller.nameOf(target),
                                   .reference = !target.key.isEmpty(),
                                   .folded = m_folded.contains(name),
                                   .selected = selected.contains(m_controller.references()->shownItem(target))}});
        }
        return groups[index];
    };

    const QList<format::Track> &tracks = m_controller.timeline().tracks;
    QSet<QString> listed;
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        const format::Track &track = tracks[index];
        QList<LaneRow> &group = groupOf(track.target);
        LaneRow &head = group.first();
        if (head.selected)
            listed.insert(m_controller.references()->shownItem(track.target));
        if (track.property.isEmpty() && head.track < 0) {
            head.track = index;
            continue;
        }
        head.children.append(index);
        if (!head.folded) {
            group.append({.group = head.group,
                          .item = head.item,
                          .label = track.property.isEmpty() ? tr("More clips") : propertyLabel(track.property),
                          .property = track.property,
                          .track = index,
                          .nested = true,
                          .selected = head.selected});
        }
    }
    // A selected item has a row before it has a track, so that there is somewhere to add one.
    for (const QString &id : selection) {
        if (!listed.contains(id))
            groupOf({.item = id});
    }

    QList<LaneRow> lanes;
    for (const QList<LaneRow> &group : std::as_const(groups))
        lanes += group;
    return lanes;
}

} // namespace pirouette::designer
