#include "document/timeline/timeline_queries.h"

#include "format/item_properties.h"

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
    forEachPart(timeline, [&](const QString &id, TimeSpan span) {
        if (ids.contains(id))
            all = all ? TimeSpan{std::min(all->start, span.start), std::max(all->end, span.end)} : span;
    });
    return all;
}

QList<double> partTimes(const format::Timeline &timeline, const PartIds &except)
{
    QList<double> times;
    forEachPart(timeline, [&](const QString &id, TimeSpan span) {
        if (!except.contains(id))
            times << span.start << tidyTime(span.end, timeline.frameRate);
    });
    std::sort(times.begin(), times.end());
    times.erase(std::unique(times.begin(), times.end(), sameTime), times.end());
    return times;
}

qsizetype findTrack(const format::Timeline &timeline, const QString &item, const QString &property)
{
    // Of two tracks on one property the later one shows, so that is the one to edit. Further tracks of clips are
    // usually accents on the first.
    qsizetype found = -1;
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        const format::Track &track = timeline.tracks[index];
        if (track.target.item == item && track.property == property && (found < 0 || !property.isEmpty()))
            found = index;
    }
    return found;
}

bool canKey(const format::Item &item, const QString &property)
{
    const format::ItemProperty *rule = format::findProperty(item.kind, property);
    return rule && rule->keyable;
}

const format::Key *keyAt(const format::Track &track, double time)
{
    const auto key = std::find_if(track.keys.begin(), track.keys.end(),
                                  [&](const format::Key &candidate) { return sameTime(candidate.time, time); });
    return key == track.keys.end() ? nullptr : &*key;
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

bool sameTracks(const QList<format::Track> &some, const QList<format::Track> &others)
{
    return std::ranges::equal(some, others, [](const format::Track &one, const format::Track &other) {
        return one.id == other.id && one.property == other.property && one.target.key == other.target.key &&
               one.target.item == other.target.item;
    });
}

} // namespace pirouette::designer
