#include "document/timeline/timing_edits.h"

#include "core/nanos.h"
#include "document/document.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/part_edits.h"

namespace pirouette::designer {

namespace {

template <typename Part>
constexpr bool isCue = std::is_same_v<Part, format::Marker> || std::is_same_v<Part, format::SoundClip>;

TimeSpan timedSpan(const auto &part)
{
    return {format::startOf(part), format::endOf(part)};
}

TimeSpan timedSpan(const format::SoundClip &clip)
{
    return {clip.start, clip.loop ? format::endOf(clip) : clip.start};
}

/// Gives a part another timedSpan().
template <typename Part>
void retime(Part &part, TimeSpan span, int frameRate)
{
    span = {tidyTime(std::clamp(span.start, 0.0, maxMs), frameRate), std::min(span.end, maxMs)};
    format::startOf(part) = span.start;
    if constexpr (std::is_same_v<Part, format::SoundClip>) {
        if (part.loop && part.duration > 0)
            part.duration = std::max(1.0, tidyTime(span.end - span.start, frameRate));
    } else if constexpr (requires { part.duration; }) {
        if (part.duration == 0 || sameTime(part.duration, span.end - span.start))
            return;
        if constexpr (requires { part.easeIn; }) {
            for (double *ease : {&part.easeIn, &part.easeOut})
                *ease = tidyTime(std::min(*ease * (span.end - span.start) / part.duration, maxMs), frameRate);
        }
        setSpan(part, {span.start, std::max(span.end, span.start)}, frameRate);
    }
}

/// Which group of parts has a key or a clip edge at each time.
class MomentOwners
{
public:
    static constexpr qsizetype nobody = -1;
    /// Several groups, or a part that is in none.
    static constexpr qsizetype others = -2;

    MomentOwners(const format::Timeline &timeline, const std::function<qsizetype(const QString &id)> &groupOf)
    {
        format::forEachPart(timeline, [&]<typename Part>(const Part &part) {
            if constexpr (!isCue<Part>) {
                const qsizetype group = groupOf(part.id);
                for (const double time : {format::startOf(part), format::endOf(part)})
                    m_owners.insert(qRound64(time), at(time) == nobody || at(time) == group ? group : others);
            }
        });
    }

    qsizetype at(double time) const { return m_owners.value(qRound64(time), nobody); }

private:
    QHash<qint64, qsizetype> m_owners;
};

bool othersMoveDuring(const format::Timeline &timeline, const PartIds &ids, TimeSpan span)
{
    return std::ranges::any_of(timeline.tracks, [&](const format::Track &track) {
        TimeSpan rest{HUGE_VAL, -HUGE_VAL};
        format::forEachPart(track, [&]<typename Part>(const Part &part) {
            if (!isCue<Part> && !ids.contains(part.id))
                rest = {std::min(rest.start, format::startOf(part)), std::max(rest.end, format::endOf(part))};
        });
        return rest.start < span.end && rest.end > span.start;
    });
}

/// Returns the ids of the keys at `time` that have to stay there. Where a motion also leaves from one, it adds a copy.
PartIds holdKeysAt(format::Track &track, double time)
{
    settleKeys(track.keys, {});
    const format::Key *key = keyAt(track, time);
    if (!key || key == track.keys.constData())
        return {};
    const qsizetype next = key - track.keys.constData() + 1;
    const format::Key held = *key;
    if (next < track.keys.size() && !sameTime(track.keys.at(next).time, time) &&
        track.keys.at(next).value != held.value)
        track.keys.insert(next,
                          {.id = Document::freshId(QStringLiteral("key")), .time = held.time, .value = held.value});
    return {held.id};
}

} // namespace

PartIds allParts(const format::Timeline &timeline)
{
    PartIds all;
    format::forEachPart(timeline, [&](const auto &part) { all.insert(part.id); });
    return all;
}

std::optional<TimeSpan> stretchableSpan(const format::Timeline &timeline, const PartIds &ids)
{
    TimeSpan all{HUGE_VAL, -HUGE_VAL};
    format::forEachPart(timeline, [&](const auto &part) {
        if (const TimeSpan span = timedSpan(part); ids.contains(part.id))
            all = {std::min(all.start, span.start), std::max(all.end, span.end)};
    });
    return all.start <= all.end ? std::optional(all) : std::nullopt;
}

PartIds withCues(const format::Timeline &timeline, const PartIds &ids)
{
    const std::optional<TimeSpan> span = stretchableSpan(timeline, ids);
    if (!span || (timeline.markers.isEmpty() && !format::hasSoundTracks(timeline)))
        return ids;
    const MomentOwners owners(timeline, [&](const QString &id) { return ids.contains(id) ? 0 : MomentOwners::others; });
    const bool alone = !othersMoveDuring(timeline, ids, *span);
    PartIds all = ids;
    format::forEachPart(timeline, [&]<typename Part>(const Part &part) {
        const TimeSpan own = timedSpan(part);
        const qsizetype owner = owners.at(own.start);
        const bool within = own.start > span->start - 0.5 && own.end < span->end + 0.5;
        if (isCue<Part> && within && (owner == 0 || (alone && owner == MomentOwners::nobody)))
            all.insert(part.id);
    });
    return all;
}

void stretchParts(format::Timeline &timeline, const PartIds &ids, TimeSpan from, TimeSpan to)
{
    if (sameTime(from.start, from.end) || from == to)
        return;
    const double shortest = 1000.0 / timeline.frameRate;
    if (to.start == from.start)
        to.end = std::clamp(to.end, to.start + shortest, maxMs + shortest);
    else
        to.start = std::max(0.0, std::min(to.start, to.end - shortest));
    const auto stretched = [&](double time) {
        return std::lerp(to.start, to.end, (time - from.start) / (from.end - from.start));
    };
    const PartIds moved = withCues(timeline, ids);
    editParts(timeline, moved, [&](auto &part, const format::Track *) {
        retime(part, {stretched(timedSpan(part).start), stretched(timedSpan(part).end)}, timeline.frameRate);
    });
    settleTracks(timeline, moved);
}

void staggerParts(format::Timeline &timeline, const QList<PartIds> &groups, double step)
{
    QHash<QString, qsizetype> groupOf;
    for (qsizetype group = 0; group < groups.size(); ++group) {
        for (const QString &id : groups[group])
            groupOf.insert(id, group);
    }
    const MomentOwners owners(timeline, [&](const QString &id) { return groupOf.value(id, MomentOwners::others); });
    QList<double> starts(groups.size(), HUGE_VAL);
    double earliest = HUGE_VAL;
    format::forEachPart(std::as_const(timeline), [&]<typename Part>(const Part &part) {
        const double start = format::startOf(part);
        if (const qsizetype group = groupOf.value(part.id, -1); group >= 0) {
            starts[group] = std::min(starts[group], start);
            earliest = std::min(earliest, start);
        } else if (isCue<Part> && owners.at(start) >= 0) {
            groupOf.insert(part.id, owners.at(start));
        }
    });
    const PartIds moved(groupOf.keyBegin(), groupOf.keyEnd());
    editParts(timeline, moved, [&](auto &part, const format::Track *) {
        const qsizetype group = groupOf.value(part.id);
        const auto turn = static_cast<double>(step < 0 ? groups.size() - 1 - group : group);
        const double shift = earliest + turn * std::abs(step) - starts.at(group);
        retime(part, {timedSpan(part).start + shift, timedSpan(part).end + shift}, timeline.frameRate);
    });
    settleTracks(timeline, moved);
}

void insertTime(format::Timeline &timeline, double time, double length)
{
    if (length <= 0)
        return;
    const double oldLength = format::lengthOf(timeline);
    PartIds staying;
    bool anyArrives = false;
    for (format::Track &track : timeline.tracks) {
        staying += holdKeysAt(track, time);
        format::forEachPart(std::as_const(track), [&]<typename Part>(const Part &part) {
            const bool ends = sameTime(format::endOf(part), time) && !sameTime(format::startOf(part), time);
            anyArrives = anyArrives || (!isCue<Part> && ends) || staying.contains(part.id);
        });
    }
    format::forEachPart(timeline, [&]<typename Part>(Part &part) {
        const TimeSpan span = timedSpan(part);
        // A cue at that very time belongs to the motion that ends there, if one does.
        const bool waits = staying.contains(part.id) || (isCue<Part> && anyArrives);
        const bool moves = sameTime(span.start, time) ? !waits : span.start > time;
        const bool endMoves = moves || (span.end > time && !sameTime(span.end, time));
        if (endMoves)
            retime(part, {span.start + (moves ? length : 0), span.end + length}, timeline.frameRate);
    });
    if (oldLength > 0 && time > oldLength - 0.01 && format::lengthOf(timeline) == oldLength)
        addMarker(timeline, std::min(time + length, maxMs), QStringLiteral("end"));
}

void removeTime(format::Timeline &timeline, TimeSpan span)
{
    if (span.end <= span.start)
        return;
    const auto isWithin = [&](TimeSpan own) { return own.start > span.start - 0.01 && own.end < span.end + 0.01; };
    PartIds going;
    for (format::Track &track : timeline.tracks) {
        settleKeys(track.keys, {});
        QList<format::Key> keys;
        format::forEachPart(std::as_const(track), [&]<typename Part>(const Part &part) {
            if (isCue<Part> || !isWithin(timedSpan(part)))
                return;
            if constexpr (std::is_same_v<Part, format::Key>)
                keys.append(part);
            else
                going.insert(part.id);
        });
        for (qsizetype index = 1; index < keys.size(); ++index) {
            if (index + 1 < keys.size() || keys[index].value == keys.first().value)
                going.insert(keys[index].id);
        }
    }
    removeParts(timeline, going);
    const auto closed = [&](double time) { return time - std::clamp(time - span.start, 0.0, span.end - span.start); };
    format::forEachPart(timeline, [&](auto &part) {
        if (const TimeSpan own = timedSpan(part); own.end > span.start)
            retime(part, {closed(own.start), closed(own.end)}, timeline.frameRate);
    });
}

} // namespace pirouette::designer
