#include "panels/timeline/lane_rows.h"

#include "editor/part_labels.h"
#include "editor/shown_values.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"

namespace pirouette::designer {

namespace {

QString nestedLabel(const Editor &editor, const format::Track &track)
{
    if (track.property.isEmpty())
        return track.additive ? Editor::tr("Effects") : Editor::tr("More clips");
    return track.additive ? Editor::tr("Added to %1").arg(labelOf(editor, track)) : labelOf(editor, track);
}

/// Rising in the order of the item tree: the frontmost first, and a group before what it holds.
QList<qsizetype> placeInTree(const ItemIndex &items, const QString &id)
{
    QList<qsizetype> place;
    for (const QString &each : items.lineage(id))
        place.prepend(-items.indexOf(each));
    return place.isEmpty() ? QList<qsizetype>{1} : place;
}

/// Rising in the order of the inspector, which has x beside y. Clips come first, and what is added last.
std::pair<bool, qsizetype> placeAmongTracks(const Editor &editor, const LaneRow &lane)
{
    const format::Track &track = editor.timeline().tracks.at(lane.track);
    const format::Item *item = editor.items().find(lane.item);
    if (!item || track.property.isEmpty())
        return {track.additive, -1};
    const QList<format::Field> &fields = format::kindOf(*item).fields;
    return {track.additive, std::ranges::find(fields, track.property, &format::Field::name) - fields.begin()};
}

} // namespace

QList<LaneRow> lanesOf(const Editor &editor, const QSet<QString> &folded)
{
    QList<QList<LaneRow>> groups;
    QHash<QString, qsizetype> groupIndex;
    const auto groupOf = [&](const format::Operand &target) -> QList<LaneRow> & {
        const QString name = target.key.isEmpty() ? target.item : u':' + target.key;
        const qsizetype index = groupIndex.value(name, groups.size());
        if (index == groups.size()) {
            groupIndex.insert(name, index);
            groups.append({LaneRow{.group = name,
                                   .item = target.item,
                                   .label = labelOf(editor, target),
                                   .reference = !target.key.isEmpty(),
                                   .folded = folded.contains(name),
                                   .selected = editor.isSelected(editor.cast().shownItem(target))}});
        }
        return groups[index];
    };

    const QList<format::Track> &tracks = editor.timeline().tracks;
    QSet<QString> listed;
    QList<LaneRow> loose;
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        const format::Track &track = tracks[index];
        if (!format::kindOf(track).hasTarget) {
            const bool sounds = track.kind == format::Track::Kind::Sound;
            loose.append(
                {.group = track.id, .label = sounds ? Editor::tr("Sounds") : Editor::tr("Timelines"), .track = index});
            continue;
        }
        QList<LaneRow> &group = groupOf(track.target);
        LaneRow &head = group.first();
        if (head.selected)
            listed.insert(editor.cast().shownItem(track.target));
        if (track.property.isEmpty() && !track.additive && head.track < 0) {
            head.track = index;
            continue;
        }
        head.children.append(index);
        if (!head.folded) {
            group.append({.group = head.group,
                          .item = head.item,
                          .label = nestedLabel(editor, track),
                          .property = track.additive ? QString() : track.property,
                          .track = index,
                          .nested = true,
                          .selected = head.selected});
        }
    }
    // A selected item has a row before it has a track, so that there is somewhere to add one.
    for (const QString &id : editor.selection().items) {
        if (!listed.contains(id))
            groupOf({.item = id});
    }

    QList<std::pair<QList<qsizetype>, qsizetype>> order;
    for (qsizetype index = 0; index < groups.size(); ++index)
        order.append({placeInTree(editor.items(), groups.at(index).first().item), index});
    std::ranges::sort(order, std::less());
    QList<LaneRow> lanes;
    for (const auto &each : std::as_const(order)) {
        QList<LaneRow> &group = groups[each.second];
        std::ranges::stable_sort(group.begin() + 1, group.end(), {},
                                 [&](const LaneRow &lane) { return placeAmongTracks(editor, lane); });
        lanes += group;
    }
    return lanes + loose;
}

LaneLabelRow labelOfLane(const Editor &editor, const LaneRow &lane, int index)
{
    const format::Item *item = editor.items().find(lane.item);
    QStringList trackIds;
    for (const qsizetype track : lane.children + QList{lane.track}) {
        if (track >= 0)
            trackIds.append(editor.timeline().tracks.value(track).id);
    }
    const format::TrackKind &kind = format::kindOf(editor.timeline().tracks.value(lane.track));
    return {.lane = index,
            .group = lane.group,
            .itemId = lane.item,
            .propertyName = lane.property,
            .label = lane.label,
            .iconName = !kind.hasTarget           ? kind.name
                        : lane.reference || !item ? QStringLiteral("reference")
                                                  : item->kind,
            .trackIds = trackIds,
            .keying = keyingOf(editor, {lane.item, lane.property}),
            .isItem = !lane.nested && kind.hasTarget,
            .nested = lane.nested,
            .reference = lane.reference,
            .foldable = !lane.children.isEmpty(),
            .folded = lane.folded,
            .selected = lane.selected};
}

} // namespace pirouette::designer
