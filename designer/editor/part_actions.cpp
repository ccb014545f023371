#include "editor/part_actions.h"

#include "document/logic/dangling.h"
#include "document/scene_lookup.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/timing_edits.h"
#include "editor/shown_values.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pirouette::designer {

namespace {

/// Marks the clipboard as holding parts. They name items by id, so they stay in this process.
constexpr auto copiedPartsType = "application/x-pirouette-parts";

} // namespace

void PartActions::follow(const Change &change)
{
    if (!change.touches(Change::PartSelection))
        return;
    m_clipSelected = std::ranges::any_of(timeline().tracks, [this](const format::Track &track) {
        return (!track.clips.isEmpty() || !track.sounds.isEmpty()) && holdsAny(track, selection().parts);
    });
    emit changed();
}

void PartActions::toggleKey(const QString &itemId, const QString &property)
{
    toggleKeys(*editor(), {itemId}, property);
}

void PartActions::addKeys(const QString &itemId, const QStringList &properties)
{
    QList<ItemProperty> wanted;
    for (const QString &property : properties)
        wanted.append({itemId, property});
    editor()->selectParts(keyShownValues(*editor(), wanted));
}

void PartActions::keySelectedItems()
{
    if (selection().items.isEmpty()) {
        editor()->inform(tr("Select an item first, then add a key."));
        return;
    }
    QHash<QString, QStringList> keyed;
    QSet<QString> clipped;
    for (const format::Track &track : timeline().tracks) {
        if (!isMainTrack(track))
            continue;
        if (!track.property.isEmpty())
            keyed[track.target.item].append(track.property);
        else if (!track.clips.isEmpty())
            clipped.insert(track.target.item);
    }
    QList<ItemProperty> wanted;
    for (const QString &id : selection().items) {
        const QStringList usual = clipped.contains(id) ? QStringList{"opacity"} : QStringList{"x", "y"};
        for (const QString &property : keyed.value(id, usual))
            wanted.append({id, property});
    }
    const PartIds keys = keyShownValues(*editor(), wanted);
    if (editor()->partsSelected())
        editor()->selectParts(keys);
}

void PartActions::addClipFor(const QString &itemId)
{
    if (!editor()->items().find(itemId)) {
        editor()->inform(tr("Select an item first, then add a clip."));
        return;
    }
    const double start = editor()->transport()->settle();
    editor()->addParts(tr("Add clip"), [&](format::Scene &scene) {
        return PartIds{addClip(editor()->timelineIn(scene), itemId, start)};
    });
}

void PartActions::addMarkerHere()
{
    const double time = editor()->transport()->settle();
    editor()->addParts(tr("Add marker"),
                       [&](format::Scene &scene) { return PartIds{addMarker(editor()->timelineIn(scene), time)}; });
}

void PartActions::split()
{
    const double time = editor()->transport()->settle();
    PartIds ofItems;
    for (const format::Track &track : timeline().tracks) {
        for (const format::Clip &clip : track.clips) {
            if (selection().items.isEmpty() || editor()->isSelected(track.target.item))
                ofItems.insert(clip.id);
        }
    }
    const auto splitSome = [&](format::Scene &scene) {
        format::Timeline &timeline = editor()->timelineIn(scene);
        const PartIds halves = splitClips(timeline, selection().parts, time);
        return halves.isEmpty() ? splitClips(timeline, ofItems, time) : halves;
    };
    if (!editor()->addParts(tr("Split clip"), splitSome))
        editor()->inform(tr("Put the playhead inside a clip of the selected item, then split."));
}

void PartActions::removeTracks(const QStringList &trackIds)
{
    editor()->editTimeline(tr("Delete track"), [&](format::Timeline &timeline) {
        timeline.tracks.removeIf([&](const format::Track &track) { return trackIds.contains(track.id); });
    });
}

void PartActions::cut()
{
    if (!editor()->partsSelected())
        return;
    copy();
    m_cutTriggers = scene().triggers;
    m_cutTriggers.removeIf(
        [this](const format::Trigger &trigger) { return !selection().parts.contains(trigger.source); });
    document().edit(tr("Cut"), [this](format::Scene &scene) {
        removeParts(editor()->timelineIn(scene), selection().parts);
        dropDangling(scene);
    });
}

void PartActions::copy()
{
    if (!editor()->partsSelected())
        return;
    m_copied = copyParts(timeline(), selection().parts);
    m_cutTriggers.clear();
    auto data = std::make_unique<QMimeData>();
    data->setData(copiedPartsType, timeline().id.toUtf8());
    QGuiApplication::clipboard()->setMimeData(data.release());
}

bool PartActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!editor()->animating() || !data || !data->hasFormat(copiedPartsType))
        return false;
    // During a preview, picking a reference's keys selects the item that shows them, which is not their own.
    QStringList targets = selection().items;
    if (targets == QStringList{editor()->cast().shownItem(m_copied.tracks.value(0).target)})
        targets.clear();
    insert(tr("Paste"), retargetParts(m_copied, editor()->items(), targets), editor()->transport()->settle(),
           m_cutTriggers);
    return true;
}

void PartActions::duplicate()
{
    const std::optional<TimeSpan> span = spanOfParts(timeline(), selection().parts);
    if (!span)
        return;
    const format::Timeline parts = copyParts(timeline(), selection().parts);
    // Without a gap, the copy of the first key would replace the last.
    const bool onlyClips = parts.markers.isEmpty() &&
                           std::ranges::all_of(parts.tracks, [](const auto &track) { return track.keys.isEmpty(); });
    insert(tr("Duplicate"), parts, span->end + (onlyClips ? 0 : 100));
}

void PartActions::remove()
{
    if (!editor()->partsSelected())
        return;
    editor()->remove(tr("Delete"),
                     [&](format::Scene &scene) { removeParts(editor()->timelineIn(scene), selection().parts); },
                     {"tracks", "timeline clips"});
}

void PartActions::selectAll()
{
    editor()->selectParts(allParts(timeline()));
}

void PartActions::insert(const QString &label, const format::Timeline &parts, double time,
                         const QList<format::Trigger> &triggers)
{
    const auto add = [&](format::Scene &scene) {
        format::Timeline &timeline = editor()->timelineIn(scene);
        const qsizetype firstMarker = timeline.markers.size();
        PartIds made = pasteParts(timeline, parts, time);
        for (format::Trigger trigger : triggers) {
            trigger.source = timeline.markers.at(firstMarker + indexOfId(parts.markers, trigger.source)).id;
            if (!findById(scene.triggers, trigger.id))
                scene.triggers.append(trigger);
        }
        dropDangling(scene);
        return made;
    };
    if (!editor()->addParts(label, add))
        editor()->inform(tr("Nothing that was copied fits here. Select an item that has its properties."));
}

} // namespace pirouette::designer
