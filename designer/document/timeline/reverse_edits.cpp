#include "document/timeline/reverse_edits.h"

#include "document/document.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/timing_edits.h"

namespace pirouette::designer {

namespace {

/// Turns a span of time round.
struct TimeMirror {
    double operator()(double time) const { return std::max(0.0, tidyTime(span.start + span.end - time, frameRate)); }

    TimeSpan span;
    int frameRate;
};

void reverseKeys(QList<format::Key> &keys, const PartIds &ids, const TimeMirror &mirror)
{
    settleKeys(keys, {});
    QList<format::Key> old = keys;
    old.removeIf([&](const format::Key &key) { return !ids.contains(key.id); });
    keys.removeIf([&](const format::Key &key) { return ids.contains(key.id); });
    for (qsizetype index = old.size() - 1; index >= 0; --index) {
        format::Key key = old[index];
        const bool leads = index + 1 == old.size();
        // A text shows from its key on, so backwards it begins where the next one did.
        if (switchesAtKey(key.value.value))
            key.time = leads ? mirror.span.start : mirror(old[index + 1].time);
        else
            key.time = mirror(key.time);
        key.curve = leads ? old.first().curve : mirroredCurve(old[index + 1].curve);
        keys.append(key);
    }
    settleKeys(keys, ids);
}

/// For a clip whose beginning is fixed.
void reverseMove(format::Clip &clip, bool additive)
{
    std::swap(clip.easeIn, clip.easeOut);
    clip.blendCurve = mirroredCurve(clip.blendCurve);
    // These depend on which place is the first, so the curve runs backwards instead.
    if (additive || !clip.path.isEmpty() || clip.orient || clip.turning != Turning::Numerical) {
        clip.curve = stretchOfCurve(clip.curve.easing, 1, 0);
        return;
    }
    std::swap(clip.from, clip.to);
    std::swap(clip.fromOffset, clip.toOffset);
    clip.curve = mirroredCurve(clip.curve);
    clip.arc = 0.0 - clip.arc;
}

void reverseClips(format::Track &track, PartIds &ids, const TimeMirror &mirror)
{
    const format::Track old = track;
    track.clips.clear();
    for (const format::Clip &whole : old.clips) {
        if (!ids.contains(whole.id)) {
            track.clips.append(whole);
            continue;
        }
        QString id = whole.id;
        for (format::Clip &clip : withFixedBeginnings(whole, old)) {
            clip.id = id.isEmpty() ? *ids.insert(Document::freshId(QStringLiteral("clip"))) : std::exchange(id, {});
            clip.start = mirror(format::endOf(whole));
            // What stayed after the last clip now waits before the first.
            clip.holdBefore = whole.hold && whole.easeOut == 0 && !old.additive;
            reverseMove(clip, old.additive);
            track.clips.append(clip);
        }
    }
    std::ranges::stable_sort(track.clips, {}, &format::Clip::start);
}

} // namespace

PartIds reverseParts(format::Timeline &timeline, const PartIds &ids)
{
    const TimeMirror mirror{stretchableSpan(timeline, ids).value_or(TimeSpan()), timeline.frameRate};
    editParts(timeline, withCues(timeline, ids), [&]<typename Part>(Part &part, const format::Track *) {
        if constexpr (std::is_same_v<Part, format::SoundClip>)
            part.start = mirror(part.loop ? format::endOf(part) : part.start);
        else if constexpr (std::is_same_v<Part, format::NestedClip> || std::is_same_v<Part, format::Marker>)
            format::startOf(part) = mirror(format::endOf(part));
    });
    PartIds all = ids;
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (holdsAny(timeline.tracks.at(index), ids)) {
            reverseKeys(timeline.tracks[index].keys, ids, mirror);
            reverseClips(timeline.tracks[index], all, mirror);
        }
    }
    return all;
}

} // namespace pirouette::designer
