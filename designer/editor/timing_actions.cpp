#include "editor/timing_actions.h"

#include "document/item_geometry.h"
#include "document/timeline/reverse_edits.h"
#include "document/timeline/timing_edits.h"

namespace pirouette::designer {

void TimingActions::follow(const Change &change)
{
    if (change.touches(Change::Parts | Change::PartSelection | Change::ItemSelection))
        emit changed();
}

double TimingActions::timelineLength() const
{
    return editor() ? stretchableSpan(timeline(), allParts(timeline())).value_or(TimeSpan()).end : 0;
}

void TimingActions::stretchTimeline(double length)
{
    const auto stretch = [&](format::Timeline &timeline) {
        const PartIds all = allParts(timeline);
        stretchParts(timeline, all, {0, stretchableSpan(timeline, all).value_or(TimeSpan()).end}, {0, length});
    };
    editor()->editTimeline(tr("Stretch the timeline"), stretch, QStringLiteral("timelineLength"));
}

double TimingActions::selectionLength() const
{
    const TimeSpan span = editor() ? stretchableSpan(timeline(), selectedParts()).value_or(TimeSpan()) : TimeSpan();
    return span.end - span.start;
}

void TimingActions::stretchSelection(double length)
{
    const auto stretch = [&, ids = selectedParts()](format::Timeline &timeline) {
        const TimeSpan span = stretchableSpan(timeline, ids).value_or(TimeSpan());
        stretchParts(timeline, ids, span, {span.start, span.start + length});
    };
    editor()->editTimeline(tr("Stretch"), stretch, QStringLiteral("selectionLength"));
}

void TimingActions::reverse()
{
    const PartIds ids = selectedParts();
    if (selectionLength() == 0)
        return editor()->inform(tr("Select keys, clips or an item that moves, then reverse."));
    editor()->addParts(tr("Reverse"),
                       [&](format::Scene &scene) { return reverseParts(editor()->timelineIn(scene), ids); });
    if (std::ranges::any_of(format::nestedClipsOf(timeline()), [&](const auto &clip) { return ids.contains(clip.id); }))
        editor()->inform(tr("A timeline clip still plays forwards. Open that timeline to reverse it too."));
}

void TimingActions::stagger(double step, Order order)
{
    const QHash<QString, PartIds> parts = partsByItem();
    QList<std::pair<double, QString>> places;
    for (const QString &id : selection().items) {
        // Where they rest: the items of an entrance may all be waiting at one spot.
        const QPointF centre =
            sceneTransform(editor()->items(), id).map(QRectF({}, frameOf(*editor()->items().find(id)).size()).center());
        if (parts.contains(id))
            places.append({order == LeftToRight ? centre.x() : order == TopToBottom ? centre.y() : 0, id});
    }
    if (places.size() < 2)
        return editor()->inform(tr("Select two or more items that move in this timeline, then stagger."));
    std::ranges::stable_sort(places, {}, &std::pair<double, QString>::first);
    QList<PartIds> groups;
    for (const auto &place : std::as_const(places))
        groups.append(parts.value(place.second));
    editor()->editTimeline(tr("Stagger"), [&](format::Timeline &timeline) { staggerParts(timeline, groups, step); });
}

void TimingActions::insertTime(double length)
{
    const double time = editor()->transport()->settle();
    editor()->editTimeline(tr("Insert time"),
                           [&](format::Timeline &timeline) { designer::insertTime(timeline, time, length); });
}

void TimingActions::removeTime(double length)
{
    const double time = editor()->transport()->settle();
    editor()->editTimeline(tr("Remove time"),
                           [&](format::Timeline &timeline) { designer::removeTime(timeline, {time, time + length}); });
}

QHash<QString, PartIds> TimingActions::partsByItem() const
{
    QHash<QString, PartIds> parts;
    for (const format::Track &track : timeline().tracks) {
        format::forEachPart(track, [&]<typename Part>(const Part &part) {
            QString item = editor()->cast().shownItem(track.target);
            // A timeline that is played on one item is a motion of that item.
            if constexpr (std::is_same_v<Part, format::NestedClip>)
                item = part.references.size() == 1 ? editor()->cast().shownItem(part.references.first()) : QString();
            if (editor()->partsSelected() ? selection().parts.contains(part.id) : editor()->isSelected(item))
                parts[item].insert(part.id);
        });
    }
    return parts;
}

PartIds TimingActions::selectedParts() const
{
    if (editor()->partsSelected())
        return selection().parts;
    PartIds all;
    for (const PartIds &parts : partsByItem())
        all += parts;
    return all;
}

} // namespace pirouette::designer
