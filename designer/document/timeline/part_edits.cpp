#include "document/timeline/part_edits.h"

#include "document/document.h"
#include "document/scene_lookup.h"
#include "document/timeline/reference_edits.h"
#include "format/curve_text.h"
#include "format/item_properties.h"
#include "format/scene_links.h"

namespace pirouette::designer {

namespace {

template <typename Part>
bool hasAnyOf(const QList<Part> &parts, const PartIds &ids)
{
    return std::any_of(parts.begin(), parts.end(), [&](const Part &part) { return ids.contains(part.id); });
}

/// Lets the `arrivals` replace the keys that they lie on, and keeps the file in order of time.
void settleKeys(QList<format::Key> &keys, const PartIds &arrivals)
{
    std::stable_sort(keys.begin(), keys.end(), [](const auto &a, const auto &b) { return a.time < b.time; });
    for (qsizetype index = 1; index < keys.size(); ++index) {
        const bool arrived = arrivals.contains(keys[index].id);
        if (sameTime(keys[index - 1].time, keys[index].time) && arrived != arrivals.contains(keys[index - 1].id)) {
            keys.removeAt(arrived ? index - 1 : index);
            index = std::max<qsizetype>(index - 2, 0);
        }
    }
}

/// Keys on x and y keep their distance from the rest pose, so that items given one motion do not end on one spot.
void shiftPositionKeys(format::Track &track, const format::Item &from, const format::Item &to)
{
    if (track.property != u"x" && track.property != u"y")
        return;
    const double shift =
        format::propertyValue(to, track.property).toDouble() - format::propertyValue(from, track.property).toDouble();
    for (format::Key &key : track.keys) {
        if (key.value.value.isValid())
            key.value.value = key.value.value.toDouble() + shift;
    }
}

} // namespace

void moveParts(format::Timeline &timeline, const PartIds &ids, double delta)
{
    const auto span = spanOfParts(timeline, ids);
    delta = span ? std::max(delta, -span->start) : 0;
    if (sameTime(delta, 0))
        return;
    const auto shift = [&](double &time) { time = std::max(0.0, tidyTime(time + delta, timeline.frameRate)); };
    editParts(timeline, &format::Track::clips, ids, [&](format::Clip &clip, const auto &) { shift(clip.start); });
    editParts(timeline, &format::Track::keys, ids, [&](format::Key &key, const auto &) { shift(key.time); });
    editMarkers(timeline, ids, [&](format::Marker &marker) { shift(marker.time); });
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (hasAnyOf(timeline.tracks.at(index).keys, ids))
            settleKeys(timeline.tracks[index].keys, ids);
    }
}

void removeParts(format::Timeline &timeline, const PartIds &ids)
{
    const auto listed = [&](const auto &part) { return ids.contains(part.id); };
    timeline.markers.removeIf(listed);
    timeline.tracks.removeIf([&](const format::Track &track) {
        return !track.keys.isEmpty() && std::all_of(track.keys.begin(), track.keys.end(), listed);
    });
    for (format::Track &track : timeline.tracks) {
        track.clips.removeIf(listed);
        track.keys.removeIf(listed);
    }
}

format::Timeline copyParts(const format::Timeline &timeline, const PartIds &ids)
{
    const auto unlisted = [&](const auto &part) { return !ids.contains(part.id); };
    format::Timeline parts = timeline;
    parts.markers.removeIf(unlisted);
    for (format::Track &track : parts.tracks) {
        track.clips.removeIf(unlisted);
        track.keys.removeIf(unlisted);
    }
    parts.tracks.removeIf([](const format::Track &track) { return track.clips.isEmpty() && track.keys.isEmpty(); });
    moveParts(parts, ids, -format::lengthOf(parts));
    return parts;
}

PartIds pasteParts(format::Timeline &timeline, const format::Timeline &parts, double time)
{
    PartIds ids;
    const auto renew = [&](QString &id, double &at, const char *kind) {
        id = Document::freshId(QLatin1String(kind));
        ids.insert(id);
        at = tidyTime(at + time, timeline.frameRate);
    };
    // Which items are references is each timeline's own affair.
    const auto adopt = [&](format::Operand &operand) {
        if (!operand.item.isEmpty())
            operand = operandFor(timeline, operand.item);
    };
    for (format::Track source : parts.tracks) {
        // A track without a stand-in has only its id to be known by.
        const qsizetype index = source.target.item.isEmpty()
                                    ? indexOfId(timeline.tracks, source.id)
                                    : ensureTrack(timeline, source.target.item, source.property);
        if (index < 0)
            continue;
        for (format::Clip &clip : source.clips) {
            renew(clip.id, clip.start, "clip");
            adopt(clip.from);
            adopt(clip.to);
        }
        for (format::Key &key : source.keys)
            renew(key.id, key.time, "key");
        format::Track &track = timeline.tracks[index];
        track.clips += source.clips;
        track.keys += source.keys;
        settleKeys(track.keys, ids);
    }
    for (format::Marker marker : parts.markers) {
        renew(marker.id, marker.time, "marker");
        timeline.markers.append(marker);
    }
    return ids;
}

qsizetype ensureTrack(format::Timeline &timeline, const QString &item, const QString &property)
{
    if (const qsizetype index = findTrack(timeline, item, property); index >= 0)
        return index;

    // An item's tracks stand together, its clips first: so its keys always show over its clips.
    qsizetype place = timeline.tracks.size();
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (timeline.tracks.at(index).target.item != item)
            continue;
        place = property.isEmpty() ? std::min(place, index) : index + 1;
    }
    const auto kind = property.isEmpty() ? format::Track::Kind::Transform : format::Track::Kind::Property;
    timeline.tracks.insert(place, format::Track{.id = Document::freshId(QStringLiteral("track")),
                                                .kind = kind,
                                                .target = operandFor(timeline, item),
                                                .property = property});
    return place;
}

QString setKey(format::Timeline &timeline, const QString &item, const QString &property, double time,
               const QVariant &value, const QVariant &restValue)
{
    format::Track &track = timeline.tracks[ensureTrack(timeline, item, property)];
    if (track.keys.isEmpty() && restValue.isValid() && !sameTime(time, 0))
        track.keys.append({.id = Document::freshId(QStringLiteral("key")), .time = 0, .value = {.value = restValue}});
    for (format::Key &key : track.keys) {
        if (sameTime(key.time, time)) {
            key.value = {.key = key.value.key, .value = value};
            return key.id;
        }
    }

    format::Key key{.id = Document::freshId(QStringLiteral("key")),
                    .time = tidyTime(time, timeline.frameRate),
                    .value = {.value = value}};
    const bool mixes = value.typeId() != QMetaType::Bool && value.typeId() != QMetaType::QString;
    if (mixes && !sameTime(time, 0))
        key.curve = format::readCurve(QStringLiteral("inOutCubic"), nullptr).value_or(format::CurveText());
    track.keys.append(key);
    settleKeys(track.keys, {});
    return key.id;
}

format::Timeline retargetParts(const format::Timeline &parts, const QList<format::Item> &items,
                               const QStringList &targets)
{
    const bool oneItem = std::all_of(parts.tracks.begin(), parts.tracks.end(), [&](const format::Track &track) {
        return track.target.item == parts.tracks.first().target.item;
    });
    const auto forgetIfGone = [&](format::Operand &place) {
        if (!place.item.isEmpty() && !findById(items, place.item))
            place = {};
    };
    format::Timeline fitted = parts;
    fitted.tracks.clear();
    for (format::Track track : parts.tracks) {
        for (format::Clip &clip : track.clips) {
            forgetIfGone(clip.from);
            forgetIfGone(clip.to);
        }
        for (const QString &id : oneItem && !targets.isEmpty() ? targets : QStringList{track.target.item}) {
            const format::Item *item = findById(items, id);
            if (!id.isEmpty() && !(item && (track.property.isEmpty() || canKey(*item, track.property))))
                continue;
            format::Track &copy = fitted.tracks.emplace_back(track);
            copy.target.item = id;
            if (const format::Item *source = findById(items, track.target.item); source && item)
                shiftPositionKeys(copy, *source, *item);
        }
    }
    return fitted;
}

QString addMarker(format::Timeline &timeline, double time)
{
    QStringList names;
    for (const format::Marker &marker : std::as_const(timeline.markers))
        names.append(marker.name);
    timeline.markers.append({.id = Document::freshId(QStringLiteral("marker")),
                             .time = tidyTime(time, timeline.frameRate),
                             .name = unusedName(QStringLiteral("marker"), names)});
    return timeline.markers.last().id;
}

QString unusedName(const QString &name, const QStringList &taken)
{
    QString candidate = name;
    for (int number = 2; taken.contains(candidate); ++number)
        candidate = name + QString::number(number);
    return candidate;
}

} // namespace pirouette::designer
