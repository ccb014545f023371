#include "document/timeline/timeline_queries.h"

#include "format/item_values.h"
#include "format/kinds/part_kinds.h"

#include <algorithm>
#include <cmath>

namespace pirouette::designer {

namespace {

double toThousandths(double time)
{
    return std::round(time * 1000) / 1000;
}

} // namespace

bool sameTime(double a, double b)
{
    return std::abs(a - b) < 0.01;
}

double nearestFrame(double time, int frameRate)
{
    return toThousandths(std::round(time * frameRate / 1000) * 1000 / frameRate);
}

double tidyTime(double time, int frameRate)
{
    const double frame = nearestFrame(time, frameRate);
    return sameTime(time, frame) ? frame : toThousandths(time);
}

std::optional<TimeSpan> spanOfParts(const format::Timeline &timeline, const PartIds &ids)
{
    std::optional<TimeSpan> all;
    format::forEachPart(timeline, [&](const auto &part) {
        const TimeSpan span{format::startOf(part), format::endOf(part)};
        if (ids.contains(part.id))
            all = all ? TimeSpan{std::min(all->start, span.start), std::max(all->end, span.end)} : span;
    });
    return all;
}

QList<double> partTimes(const format::Timeline &timeline, const PartIds &except)
{
    QList<double> times;
    format::forEachPart(timeline, [&](const auto &part) {
        if (!except.contains(part.id))
            times << format::startOf(part) << tidyTime(format::endOf(part), timeline.frameRate);
    });
    std::sort(times.begin(), times.end());
    times.erase(std::unique(times.begin(), times.end(), sameTime), times.end());
    return times;
}

bool isMainTrack(const format::Track &track)
{
    return format::kindOf(track).hasTarget && !track.additive;
}

qsizetype findTrack(const format::Timeline &timeline, const QString &item, const QString &property)
{
    // Of two tracks on one property the later one shows, so that is the one to edit. Further tracks of clips are
    // usually accents on the first.
    qsizetype found = -1;
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        const format::Track &track = timeline.tracks[index];
        if (isMainTrack(track) && track.target.item == item && track.property == property &&
            (found < 0 || !property.isEmpty()))
            found = index;
    }
    return found;
}

bool canKey(const format::Item &item, const QString &property)
{
    return format::kindOf(item).keyableField(property) != nullptr;
}

const format::Key *keyAt(const format::Track &track, double time)
{
    const auto key = std::find_if(track.keys.begin(), track.keys.end(),
                                  [&](const format::Key &candidate) { return sameTime(candidate.time, time); });
    return key == track.keys.end() ? nullptr : &*key;
}

bool switchesAtKey(const QVariant &value)
{
    return value.typeId() == QMetaType::Bool || value.typeId() == QMetaType::QString;
}

QVariant heldValue(const format::Track &track, double time)
{
    const format::Key *held = nullptr;
    for (const format::Key &key : track.keys) {
        if ((key.time <= time || sameTime(key.time, time)) && (!held || key.time >= held->time))
            held = &key;
    }
    if (!held && !track.keys.isEmpty())
        held = &*std::ranges::min_element(track.keys, {}, &format::Key::time);
    return held ? held->value.value : QVariant();
}

QList<const format::Clip *> clipsInOrder(const format::Track &track)
{
    QList<const format::Clip *> clips;
    clips.reserve(track.clips.size());
    for (const format::Clip &clip : track.clips)
        clips.append(&clip);
    std::stable_sort(clips.begin(), clips.end(), [](const format::Clip *a, const format::Clip *b) {
        return std::pair(a->start, a->duration) < std::pair(b->start, b->duration);
    });
    return clips;
}

const format::Clip *clipBefore(const format::Track &track, double time)
{
    const format::Clip *last = nullptr;
    for (const format::Clip *clip : clipsInOrder(track)) {
        if (clip->start < time)
            last = clip;
    }
    return last;
}

PartIds existingParts(const format::Timeline &timeline, const PartIds &ids)
{
    if (ids.isEmpty())
        return {};
    QStringList found;
    format::forEachPart(timeline, [&](const auto &part) {
        if (ids.contains(part.id))
            found.append(part.id);
    });
    // The same set again is quick to compare.
    return found.size() == ids.size() ? ids : PartIds(found.cbegin(), found.cend());
}

bool holdsAny(const format::Track &track, const PartIds &ids)
{
    bool found = false;
    format::forEachPart(track, [&](const auto &part) { found = found || ids.contains(part.id); });
    return found;
}

} // namespace pirouette::designer
