#include "document/timeline/part_edits.h"

#include "core/nanos.h"
#include "document/document.h"
#include "document/free_names.h"
#include "document/scene_lookup.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/reference_edits.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"

namespace pirouette::designer {

namespace {

/// Keys on x and y keep their distance from the rest pose, so that items given one motion do not end on one spot.
void shiftPositionKeys(format::Track &track, const format::Item &from, const format::Item &to)
{
    if (track.additive || (track.property != u"x" && track.property != u"y"))
        return;
    const double shift =
        format::propertyValue(to, track.property).toDouble() - format::propertyValue(from, track.property).toDouble();
    for (format::Key &key : track.keys) {
        if (key.value.value.isValid())
            key.value.value = key.value.value.toDouble() + shift;
    }
}

/// findTrack() for all at once.
QHash<ItemProperty, qsizetype> trackPlaces(const format::Timeline &timeline)
{
    QHash<ItemProperty, qsizetype> places;
    places.reserve(timeline.tracks.size());
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        const ItemProperty driven{timeline.tracks[index].target.item, timeline.tracks[index].property};
        if (isMainTrack(timeline.tracks[index]) && (!driven.second.isEmpty() || !places.contains(driven)))
            places.insert(driven, index);
    }
    return places;
}

/// An item's tracks stand together, its clips first: so its keys always show over its clips.
void addTracks(format::Timeline &timeline, const QList<ItemProperty> &added)
{
    // A track's rank is the index of the track that it stands by, and whether before (-1) or after (1) that.
    QList<std::pair<std::pair<qsizetype, int>, format::Track>> ranked;
    QHash<QString, std::pair<qsizetype, qsizetype>> firstAndLast;
    for (const format::Track &track : std::as_const(timeline.tracks)) {
        const qsizetype index = ranked.size();
        firstAndLast.insert(track.target.item, {firstAndLast.value(track.target.item, {index, index}).first, index});
        ranked.append({{index, 0}, track});
    }
    const QHash<QString, QString> keys = keysByStandIn(timeline);
    for (const auto &[item, property] : added) {
        const auto [first, last] = *firstAndLast.insert(item, firstAndLast.value(item, {ranked.size(), ranked.size()}));
        const bool clips = property.isEmpty();
        ranked.append({clips ? std::pair(first, -1) : std::pair(last, 1),
                       {.id = Document::freshId(QStringLiteral("track")),
                        .kind = clips ? format::Track::Kind::Transform : format::Track::Kind::Property,
                        .target = {.key = keys.value(item), .item = item},
                        .property = property}});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto &each) { return each.first; });
    timeline.tracks.clear();
    for (const auto &each : std::as_const(ranked))
        timeline.tracks.append(each.second);
}

/// Returns the key's id.
QString setKey(format::Track &track, double time, const WantedKey &wanted)
{
    if (track.keys.isEmpty() && wanted.restValue.isValid() && !sameTime(time, 0))
        track.keys.append({.id = Document::freshId(QStringLiteral("key")), .value = {.value = wanted.restValue}});
    for (format::Key &key : track.keys) {
        if (sameTime(key.time, time)) {
            key.value = {.key = key.value.key, .value = wanted.value};
            return key.id;
        }
    }

    format::Key key{.id = Document::freshId(QStringLiteral("key")), .time = time, .value = {.value = wanted.value}};
    if (!switchesAtKey(wanted.value) && !sameTime(time, 0))
        key.curve = curveCalled(QStringLiteral("inOutCubic"));
    track.keys.append(key);
    settleKeys(track.keys, {});
    return key.id;
}

} // namespace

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

void settleTracks(format::Timeline &timeline, const PartIds &moved)
{
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (holdsAny(timeline.tracks.at(index), moved))
            settleKeys(timeline.tracks[index].keys, moved);
    }
}

void moveParts(format::Timeline &timeline, const PartIds &ids, double delta)
{
    const auto span = spanOfParts(timeline, ids);
    delta = span ? std::max(std::min(delta, maxMs - span->end), -span->start) : 0;
    if (sameTime(delta, 0))
        return;
    editParts(timeline, ids, [&](auto &part, const format::Track *) {
        format::startOf(part) = std::max(0.0, tidyTime(format::startOf(part) + delta, timeline.frameRate));
    });
    settleTracks(timeline, ids);
}

void removeParts(format::Timeline &timeline, const PartIds &ids)
{
    const auto listed = [&](const auto &part) { return ids.contains(part.id); };
    timeline.markers.removeIf(listed);
    timeline.tracks.removeIf([&](const format::Track &track) {
        qsizetype going = 0;
        format::forEachPart(track, [&](const auto &part) { going += listed(part) ? 1 : 0; });
        return going > 0 && going == format::partCount(track) && !(isMainTrack(track) && track.keys.isEmpty());
    });
    for (format::Track &track : timeline.tracks)
        format::forEachPartList([&](auto list) { (track.*list).removeIf(listed); });
}

format::Timeline copyParts(const format::Timeline &timeline, const PartIds &ids)
{
    const auto unlisted = [&](const auto &part) { return !ids.contains(part.id); };
    format::Timeline parts = timeline;
    parts.markers.removeIf(unlisted);
    for (format::Track &track : parts.tracks)
        format::forEachPartList([&](auto list) { (track.*list).removeIf(unlisted); });
    parts.tracks.removeIf([](const format::Track &track) { return format::partCount(track) == 0; });
    moveParts(parts, ids, -format::lengthOf(parts));
    return parts;
}

PartIds pasteParts(format::Timeline &timeline, const format::Timeline &parts, double time)
{
    format::Timeline copies = parts;
    QList<ItemProperty> wanted;
    for (const format::Track &source : parts.tracks) {
        if (isMainTrack(source) && !source.target.item.isEmpty())
            wanted.append({source.target.item, source.property});
    }
    // Which items are references is each timeline's own affair.
    const QHash<QString, QString> keys = keysByStandIn(timeline);
    format::forEachOperand(copies, [&](format::Operand &operand, format::OperandUse) {
        if (!operand.item.isEmpty())
            operand = {.key = keys.value(operand.item), .item = operand.item};
    });
    PartIds ids;
    const auto renew = [&]<typename Part>(Part &part) {
        part.id = Document::freshId(format::describe<Part>().name);
        format::startOf(part) = tidyTime(format::startOf(part) + time, timeline.frameRate);
        ids.insert(part.id);
    };
    QList<qsizetype> places = ensureTracks(timeline, wanted);
    for (format::Track &source : copies.tracks) {
        // A track without a stand-in has only its id to be known by.
        qsizetype index = indexOfId(timeline.tracks, source.id);
        if (isMainTrack(source) && !source.target.item.isEmpty())
            index = places.takeFirst();
        else if (index < 0 && format::kindOf(source).hasTarget && source.target.item.isEmpty())
            continue;
        format::forEachPart(source, renew);
        index = isMainTrack(source) ? index : ensureTrackLike(timeline, source);
        format::Track &track = timeline.tracks[index];
        format::forEachPartList([&](auto list) { track.*list += source.*list; });
        settleKeys(track.keys, ids);
    }
    std::ranges::for_each(copies.markers, renew);
    timeline.markers += copies.markers;
    return ids;
}

QList<qsizetype> ensureTracks(format::Timeline &timeline, const QList<ItemProperty> &wanted)
{
    QHash<ItemProperty, qsizetype> places = trackPlaces(timeline);
    QList<ItemProperty> missing;
    for (const ItemProperty &each : wanted) {
        if (!places.contains(each))
            missing.append(places.insert(each, -1).key());
    }
    if (!missing.isEmpty()) {
        addTracks(timeline, missing);
        places = trackPlaces(timeline);
    }
    QList<qsizetype> indices;
    for (const ItemProperty &each : wanted)
        indices.append(places.value(each));
    return indices;
}

qsizetype ensureTrackLike(format::Timeline &timeline, const format::Track &model)
{
    const auto hasRoom = [&](const format::Track &track) {
        bool isFree = true;
        format::forEachPart(model, [&](const auto &added) {
            format::forEachPart(track, [&](const auto &part) {
                isFree = isFree && !(format::startOf(added) < format::endOf(part) - 0.01 &&
                                     format::startOf(part) < format::endOf(added) - 0.01);
            });
        });
        return isFree;
    };
    const auto isLike = [&](const format::Track &track) {
        return std::tie(track.kind, track.target, track.property, track.additive) ==
                   std::tie(model.kind, model.target, model.property, model.additive) &&
               hasRoom(track);
    };
    const qsizetype index = std::ranges::find_if(std::as_const(timeline.tracks), isLike) - timeline.tracks.cbegin();
    if (index == timeline.tracks.size()) {
        timeline.tracks.append({.id = Document::freshId(QStringLiteral("track")),
                                .kind = model.kind,
                                .target = model.target,
                                .property = model.property,
                                .additive = model.additive});
    }
    return index;
}

PartIds addSweep(format::Timeline &timeline, const ItemProperty &property, TimeSpan span, const Sweep &sweep)
{
    QList<format::Key> &keys = timeline.tracks[ensureTracks(timeline, {property}).first()].keys;
    settleKeys(keys, {});
    const auto isAtStart = [&](const format::Key &key) { return sameTime(key.time, span.start); };
    const bool follows = !keys.isEmpty() && keys.first().time < span.start && !isAtStart(keys.first());
    // The first key at the very start ends the earlier motion. Of two at one time, the later shows from then on.
    const auto arrival = std::ranges::find_if(keys, isAtStart);
    const format::Key kept = follows && arrival != keys.end() ? *arrival : format::Key();
    keys.removeIf([&](const format::Key &key) {
        return key.id != kept.id && key.time > span.start - 0.01 && key.time < span.end + 0.01;
    });
    PartIds ids;
    const auto append = [&](double time, double value, const QString &curve) {
        keys.append({.id = *ids.insert(Document::freshId(QStringLiteral("key"))),
                     .time = tidyTime(time, timeline.frameRate),
                     .value = {.value = value},
                     .curve = curveCalled(curve)});
    };
    if (kept.value.value != sweep.from)
        append(span.start, sweep.from, follows ? "steps(1)" : "");
    append(span.end, sweep.to, sweep.curve);
    settleKeys(keys, {});
    return ids;
}

PartIds setKeys(format::Timeline &timeline, double time, const QList<WantedKey> &wanted)
{
    QList<ItemProperty> properties;
    for (const WantedKey &key : wanted)
        properties.append({key.item, key.property});
    const QList<qsizetype> tracks = ensureTracks(timeline, properties);
    PartIds ids;
    for (qsizetype each = 0; each < wanted.size(); ++each)
        ids.insert(setKey(timeline.tracks[tracks[each]], tidyTime(time, timeline.frameRate), wanted[each]));
    return ids;
}

format::Timeline retargetParts(const format::Timeline &parts, const ItemIndex &items, const QStringList &targets)
{
    const bool oneItem = std::all_of(parts.tracks.begin(), parts.tracks.end(), [&](const format::Track &track) {
        return format::kindOf(track).hasTarget && track.target.item == parts.tracks.first().target.item;
    });
    const auto forgetIfGone = [&](format::Operand &place, format::OperandUse use) {
        if (use == format::OperandUse::Place && !place.item.isEmpty() && !items.find(place.item))
            place = {};
    };
    format::Timeline fitted = parts;
    fitted.tracks.clear();
    for (format::Track track : parts.tracks) {
        format::forEachOperand(track, forgetIfGone);
        for (const QString &id : oneItem && !targets.isEmpty() ? targets : QStringList{track.target.item}) {
            const format::Item *item = items.find(id);
            if (!id.isEmpty() && !(item && (track.property.isEmpty() || canKey(*item, track.property))))
                continue;
            format::Track &copy = fitted.tracks.emplace_back(track);
            copy.target.item = id;
            if (const format::Item *source = items.find(track.target.item); source && item)
                shiftPositionKeys(copy, *source, *item);
        }
    }
    return fitted;
}

QString addMarker(format::Timeline &timeline, double time, const QString &name)
{
    timeline.markers.append({.id = Document::freshId(QStringLiteral("marker")),
                             .time = tidyTime(time, timeline.frameRate),
                             .name = FreeNames(timeline.markers).take(name)});
    return timeline.markers.last().id;
}

} // namespace pirouette::designer
