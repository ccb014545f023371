#include "editor/change.h"

#include "document/scene_lookup.h"
#include "format/kinds/part_kinds.h"
#include "format/nesting.h"
#include "format/scene_links.h"

namespace pirouette::designer {

namespace {

template <typename Part>
bool sameFields(const Part &one, const Part &other)
{
    return std::ranges::all_of(format::describe<Part>().fields,
                               [&](const auto &field) { return field.get(one) == field.get(other); });
}

void compareItems(const QList<format::Item> &before, const QList<format::Item> &after, Change &change)
{
    if (before == after)
        return;
    const auto outline = [](const format::Item &item) {
        return std::tie(item.id, item.name, item.kind, item.parent, item.locked);
    };
    if (!std::ranges::equal(before, after, {}, outline, outline)) {
        change.types |= Change::ItemList;
        return;
    }
    change.types |= Change::ItemValues;
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (before[index] != after[index])
            change.items.insert(after[index].id);
    }
}

Change::Types compareTimelines(const format::Timeline &before, const format::Timeline &after, bool current)
{
    if (before == after)
        return {};
    const auto outline = [](const format::Track &track) {
        return std::tie(track.id, track.kind, track.target.key, track.target.item, track.property, track.additive);
    };
    Change::Types types;
    types.setFlag(Change::TimelineList, before.name != after.name || !sameFields(before, after));
    types.setFlag(Change::Markers, before.markers != after.markers);
    types.setFlag(Change::References, format::standInsByKey(before) != format::standInsByKey(after));
    types.setFlag(Change::TrackList, current && !std::ranges::equal(before.tracks, after.tracks, {}, outline, outline));
    types.setFlag(Change::Parts, current && (before.markers != after.markers || before.tracks != after.tracks));
    return types;
}

} // namespace

Change changeBetween(const format::Scene &before, const format::Scene &after, const QString &timelineId)
{
    Change change{Change::Edited};
    change.types.setFlag(Change::SceneValues, !sameFields(before, after) || before.fonts != after.fonts);
    change.types.setFlag(Change::Variables, before.variables != after.variables);
    change.types.setFlag(Change::Machines, before.machines != after.machines);
    change.types.setFlag(Change::Triggers, before.triggers != after.triggers);
    change.types.setFlag(Change::TimelineList, !std::ranges::equal(before.timelines, after.timelines, {},
                                                                   &format::Timeline::id, &format::Timeline::id));
    compareItems(before.items, after.items, change);
    for (const format::Timeline &timeline : after.timelines) {
        if (const format::Timeline *old = findById(before.timelines, timeline.id))
            change.types |= compareTimelines(*old, timeline, timeline.id == timelineId);
    }
    // What the current timeline plays is a part of it.
    const auto played = [&](const format::Scene &scene) {
        return format::withNested(scene.timelines, timelineId).mid(1);
    };
    if (before.timelines != after.timelines && !change.touches(Change::Parts) && played(before) != played(after))
        change.types |= Change::Parts;
    return change;
}

} // namespace pirouette::designer
