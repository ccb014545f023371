#include "panels/timeline/part_commands.h"

#include "document/scene_lookup.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/reference_edits.h"
#include "document/trigger_edits.h"
#include "format/item_properties.h"
#include "format/scene_links.h"
#include "panels/timeline/timeline_controller.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pirouette::designer {

namespace {

/// Marks the clipboard as holding parts. They name items by id, so they stay in this process.
constexpr auto copiedPartsType = "application/x-pirouette-parts";

double areaOfItem(const format::Item &item)
{
    return format::propertyValue(item, "width").toDouble() * format::propertyValue(item, "height").toDouble();
}

/// What the stage shows as a value that a key may have. A curve that overshoots can leave a property's range.
QVariant keyableValue(const format::Item &item, const QString &property, const QVariant &shown)
{
    const format::ItemProperty &rule = *format::findProperty(item.kind, property);
    QVariant value = shown;
    if (rule.type == format::ItemProperty::Type::Number || rule.type == format::ItemProperty::Type::Integer)
        value = std::clamp(std::round(shown.toDouble() * 1000) / 1000, rule.minimum, rule.maximum);
    return format::acceptValue(rule, value).value_or(format::propertyValue(item, property));
}

} // namespace

PartCommands::PartCommands(TimelineController &controller) : QObject(&controller), m_controller(controller) {}

void PartCommands::setKey(format::Scene &scene, const QString &itemId, const QString &property, const QVariant &value)
{
    const format::Item *item = findById(scene.items, itemId);
    if (!item || !canKey(*item, property))
        return;
    if (const auto accepted = format::acceptValue(*format::findProperty(item->kind, property), value)) {
        m_controller.references()->yieldToEdit(itemId);
        designer::setKey(m_controller.timelineIn(scene), itemId, property, stoppedTime(), *accepted,
                         format::propertyValue(*item, property));
    }
}

bool PartCommands::acceptsDrop(const QString &actorId, const QString &placeId) const
{
    const format::Timeline &timeline = m_controller.timeline();
    const format::Item *actor = findById(m_controller.scene().items, actorId);
    const format::Item *place = findById(m_controller.scene().items, placeId);
    if (!place)
        return hasClips(actorId);
    if (!actor || place->kind == format::Item::Kind::Locator || !operandFor(timeline, placeId).key.isEmpty())
        return actor != nullptr;
    // A backdrop, or a panel that the actor slides across, is not a place.
    const QSizeF stage = m_controller.scene().size;
    return areaOfItem(*place) <= std::min(8 * areaOfItem(*actor), stage.width() * stage.height() / 4);
}

QStringList PartCommands::standIns() const
{
    return format::standInsByKey(m_controller.timeline()).values();
}

void PartCommands::dropOnPlace(const QString &actorId, const QString &placeId, QPointF offset)
{
    const format::Item *actor = findById(m_controller.scene().items, actorId);
    const format::Item *place = findById(m_controller.scene().items, placeId);
    if (!actor)
        return;
    if (!place)
        offset -= {format::propertyValue(*actor, "x").toDouble(), format::propertyValue(*actor, "y").toDouble()};
    constexpr double nearEnough = 16;
    offset = std::hypot(offset.x(), offset.y()) < nearEnough ? QPointF() : QPointF(offset.toPoint());
    const bool takesPose = place && place->kind == format::Item::Kind::Locator;
    const double start = stoppedTime();
    QString id;
    m_controller.references()->yieldToEdit(placeId);
    m_controller.edit(tr("Add clip"), [&](format::Timeline &timeline) {
        id = addClipTo(timeline, actorId, start, placeId, offset, takesPose);
    });
    // So the actor is seen where it was dropped, and the next drag goes on from there.
    m_controller.transport()->seek(start + newClipDuration);
    m_controller.select({id});
}

bool PartCommands::perform(Command command)
{
    const format::Timeline timeline = m_controller.timeline();
    const PartIds selection = m_controller.selection();
    if (command == Command::Paste) {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        if (!data || !data->hasFormat(copiedPartsType))
            return false;
        // During a preview, picking a reference's keys selects the item that shows them, which is not their own.
        QStringList targets = m_controller.selectedItems();
        if (targets == QStringList{m_controller.references()->shownItem(m_copied.tracks.value(0).target)})
            targets.clear();
        insert(tr("Paste"), retargetParts(m_copied, m_controller.scene().items, targets), stoppedTime());
        return true;
    }
    // Pressing Delete once too often in the timeline must not delete the item.
    if (!m_controller.hasAttention() || (selection.isEmpty() && command != Command::SelectAll))
        return m_controller.hasAttention();

    if (command == Command::SelectAll) {
        PartIds all;
        forEachPart(timeline, [&](const QString &id, TimeSpan) { all.insert(id); });
        m_controller.select(all);
    } else if (command == Command::Duplicate) {
        const format::Timeline parts = copyParts(timeline, selection);
        // Without a gap, the copy of the first key would replace the last.
        const bool onlyClips = parts.markers.isEmpty() && std::ranges::all_of(parts.tracks, [](const auto &track) {
                                   return track.keys.isEmpty();
                               });
        insert(tr("Duplicate"), parts,
               spanOfParts(timeline, selection).value_or(TimeSpan()).end + (onlyClips ? 0 : 100));
    }
    if (command == Command::Copy || command == Command::Cut) {
        m_copied = copyParts(timeline, selection);
        auto data = std::make_unique<QMimeData>();
        data->setData(copiedPartsType, timeline.id.toUtf8());
        QGuiApplication::clipboard()->setMimeData(data.release());
    }
    if (command == Command::Cut || command == Command::Delete)
        removeSelection();
    return true;
}

PartCommands::KeyState PartCommands::keyState(const QString &itemId, const QString &property) const
{
    const qsizetype track = findTrack(m_controller.timeline(), itemId, property);
    if (track < 0 || itemId.isEmpty() || property.isEmpty())
        return NotKeyed;
    return keyAt(m_controller.timeline().tracks[track], m_controller.transport()->time()) ? KeyedHere : KeyedElsewhere;
}

void PartCommands::toggleKeys(const QString &leadId, const QStringList &itemIds, const QString &property)
{
    const double time = stoppedTime();
    const format::Timeline &shown = m_controller.timeline();
    QList<std::pair<QString, QString>> wanted;
    PartIds present;
    for (const QString &id : itemIds) {
        wanted.append({id, property});
        if (keyState(id, property) == KeyedHere)
            present.insert(keyAt(shown.tracks.at(findTrack(shown, id, property)), time)->id);
    }
    if (keyState(leadId, property) == KeyedHere)
        m_controller.edit(tr("Delete key"), [&](format::Timeline &timeline) { removeParts(timeline, present); });
    else
        keyShownValues(wanted, false);
}

void PartCommands::addKeys(const QString &itemId, const QStringList &properties)
{
    QList<std::pair<QString, QString>> wanted;
    for (const QString &property : properties)
        wanted.append({itemId, property});
    keyShownValues(wanted, true);
}

void PartCommands::keySelectedItems()
{
    QList<std::pair<QString, QString>> wanted;
    for (const QString &id : m_controller.selectedItems()) {
        const qsizetype before = wanted.size();
        for (const format::Track &track : m_controller.timeline().tracks) {
            if (track.target.item == id && !track.property.isEmpty())
                wanted.append({id, track.property});
        }
        if (wanted.size() == before && hasClips(id))
            wanted.append({id, "opacity"});
        else if (wanted.size() == before)
            wanted.append({{id, "x"}, {id, "y"}});
    }
    if (wanted.isEmpty())
        m_controller.editor()->inform(tr("Select an item first, then add a key."));
    keyShownValues(wanted, m_controller.hasSelection());
}

void PartCommands::addClipFor(const QString &itemId)
{
    if (!findById(m_controller.scene().items, itemId)) {
        m_controller.editor()->inform(tr("Select an item first, then add a clip."));
        return;
    }
    const double start = stoppedTime();
    QString id;
    m_controller.edit(tr("Add clip"), [&](format::Timeline &timeline) { id = addClip(timeline, itemId, start); });
    m_controller.select({id});
    m_controller.layout()->revealTime(start + newClipDuration);
}

void PartCommands::addMarkerHere()
{
    const double time = stoppedTime();
    QString id;
    m_controller.edit(tr("Add marker"), [&](format::Timeline &timeline) { id = addMarker(timeline, time); });
    m_controller.select({id});
}

void PartCommands::split()
{
    const double time = stoppedTime();
    const QStringList items = m_controller.selectedItems();
    PartIds ofItems;
    PartIds all;
    for (const format::Track &track : m_controller.timeline().tracks) {
        for (const format::Clip &clip : track.clips) {
            all.insert(clip.id);
            if (items.contains(track.target.item))
                ofItems.insert(clip.id);
        }
    }
    PartIds halves;
    m_controller.edit(tr("Split clip"), [&](format::Timeline &timeline) {
        for (const PartIds &clips : {m_controller.selection(), items.isEmpty() ? all : ofItems}) {
            if (halves.isEmpty())
                halves = splitClips(timeline, clips, time);
        }
    });
    if (halves.isEmpty())
        m_controller.editor()->inform(tr("Put the playhead inside a clip of the selected item, then split."));
    else
        m_controller.select(halves);
}

void PartCommands::removeTracks(const QStringList &trackIds)
{
    m_controller.edit(tr("Delete track"), [&](format::Timeline &timeline) {
        timeline.tracks.removeIf([&](const format::Track &track) { return trackIds.contains(track.id); });
    });
}

double PartCommands::stoppedTime()
{
    m_controller.transport()->setPlaying(false);
    return m_controller.transport()->time();
}

void PartCommands::keyShownValues(const QList<std::pair<QString, QString>> &itemsAndProperties, bool selects)
{
    if (itemsAndProperties.isEmpty())
        return;
    const double time = stoppedTime();
    m_controller.references()->endPreview();
    PartIds keys;
    m_controller.edit(tr("Add key"), [&](format::Timeline &timeline) {
        for (const auto &[id, property] : itemsAndProperties) {
            const format::Item *item = findById(m_controller.scene().items, id);
            if (!item || !canKey(*item, property))
                continue;
            const QVariant value = keyableValue(*item, property, m_controller.preview().shownValue(id, property));
            keys.insert(designer::setKey(timeline, id, property, time, value, format::propertyValue(*item, property)));
        }
    });
    if (selects)
        m_controller.select(keys);
}

void PartCommands::removeSelection()
{
    m_controller.editor()->document()->edit(tr("Delete"), [&](format::Scene &scene) {
        removeParts(m_controller.timelineIn(scene), m_controller.selection());
        dropDanglingTriggers(scene);
    });
}

void PartCommands::insert(const QString &label, const format::Timeline &parts, double time)
{
    PartIds ids;
    m_controller.edit(label, [&](format::Timeline &timeline) { ids = pasteParts(timeline, parts, time); });
    if (const auto span = spanOfParts(m_controller.timeline(), ids)) {
        m_controller.select(ids);
        m_controller.layout()->revealTime(span->end);
    } else {
        m_controller.editor()->inform(tr("Nothing that was copied fits here. Select an item that has its properties."));
    }
}

bool PartCommands::hasClips(const QString &itemId) const
{
    const format::Timeline &timeline = m_controller.timeline();
    const qsizetype index = findTrack(timeline, itemId, {});
    return index >= 0 && !timeline.tracks[index].clips.isEmpty();
}

} // namespace pirouette::designer
