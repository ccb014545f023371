#include "document/timeline/clip_edits.h"

#include "document/document.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/reference_edits.h"

#include <array>
#include <cmath>

namespace pirouette::designer {

namespace {

using TweenFlag = bool format::Clip::*;
constexpr std::array<TweenFlag, 3> tweenFlags{&format::Clip::tweenPosition, &format::Clip::tweenRotation,
                                              &format::Clip::tweenScale};

/// Spells out where a clip that begins `fromPrevious` begins, for one of position, rotation and scale: each follows the
/// last clip that tweens it.
format::Clip withFixedBeginning(format::Clip clip, const format::Track &track, TweenFlag tweens)
{
    const format::Clip *previous = nullptr;
    for (const format::Clip *other : clipsInOrder(track)) {
        if (other->id == clip.id)
            break;
        previous = other->*tweens ? other : previous;
    }
    if (std::exchange(clip.fromPrevious, false) && previous) {
        // A curve that comes back, such as a shake, ends where it began.
        const bool returns = previous->curve.easing(1) < 0.5;
        const format::Clip before = returns ? withFixedBeginning(*previous, track, tweens) : *previous;
        clip.from = returns ? before.from : before.to;
        clip.fromOffset += returns ? before.fromOffset : before.toOffset;
    }
    return clip;
}

void editClips(format::Timeline &timeline, const PartIds &ids, const std::function<void(format::Clip &)> &edit)
{
    editParts(timeline, ids, [&]<typename Part>(Part &part, const format::Track *) {
        if constexpr (std::is_same_v<Part, format::Clip>)
            edit(part);
    });
}

/// How far the start of a clip can be drawn out.
double earliestStart(const auto &)
{
    return 0;
}

double earliestStart(const format::SoundClip &clip)
{
    return std::max(0.0, clip.start - clip.trim);
}

bool liesInside(double time, const auto &clip)
{
    const double end = format::endOf(clip);
    return time > clip.start && time < end && !sameTime(time, clip.start) && !sameTime(time, end);
}

void splitSounds(format::Track &track, const PartIds &ids, double time, int frameRate, PartIds &halves)
{
    for (qsizetype index = track.sounds.size() - 1; index >= 0; --index) {
        format::SoundClip second = track.sounds.at(index);
        // Each lap of a loop leaves out the same start, so its second half could not go on where the first ends.
        if (!ids.contains(second.id) || !liesInside(time, second) || second.loop)
            continue;
        track.sounds[index].duration = time - second.start;
        track.sounds[index].fadeOut = 0;
        second.id = *halves.insert(Document::freshId(QStringLiteral("sound")));
        second.fadeIn = 0;
        setSpan(second, {time, format::endOf(second)}, frameRate);
        track.sounds.insert(index + 1, second);
    }
}

} // namespace

QList<format::Clip> withFixedBeginnings(const format::Clip &clip, const format::Track &track)
{
    QList<format::Clip> clips;
    for (const TweenFlag tweens : tweenFlags) {
        if (!(clip.*tweens))
            continue;
        format::Clip part = withFixedBeginning(clip, track, tweens);
        auto same = std::ranges::find(clips, part.from, &format::Clip::from);
        if (same == clips.end()) {
            part.tweenPosition = part.tweenRotation = part.tweenScale = false;
            same = clips.insert(clips.end(), part);
        }
        (*same).*tweens = true;
    }
    return clips.isEmpty() ? QList{clip} : clips;
}

void setSpan(format::Clip &clip, TimeSpan span, int frameRate)
{
    clip.start = span.start;
    clip.duration = tidyTime(span.end - span.start, frameRate);
}

void setSpan(format::NestedClip &clip, TimeSpan span, int /*frameRate*/)
{
    const double speed = clip.speed * clip.duration / (span.end - span.start);
    clip.start = span.start;
    clip.speed = std::clamp(std::round(speed * 1e6) / 1e6, format::NestedClip::slowest, format::NestedClip::fastest);
}

void setSpan(format::SoundClip &clip, TimeSpan span, int frameRate)
{
    clip.trim = std::max(0.0, tidyTime(clip.trim + span.start - clip.start, frameRate));
    clip.start = span.start;
    clip.duration = tidyTime(span.end - span.start, frameRate);
}

QString addClipTo(format::Timeline &timeline, const QString &item, double start, const QString &place, QPointF offset,
                  bool takesPose)
{
    const format::Operand to = place.isEmpty() ? format::Operand() : operandFor(timeline, place);
    format::Track &track = timeline.tracks[ensureTracks(timeline, {{item, {}}}).first()];
    const format::Clip *previous = clipBefore(track, start);
    const format::Clip clip{
        .id = Document::freshId(QStringLiteral("clip")),
        .start = tidyTime(start, timeline.frameRate),
        .duration = newClipDuration,
        .curve = curveCalled(QStringLiteral("outCubic")),
        .to = to,
        .toOffset = QVector3D(offset),
        .tweenRotation = takesPose || (previous && previous->tweenRotation),
        .tweenScale = takesPose || (previous && previous->tweenScale),
        .fromPrevious = previous != nullptr,
    };
    track.clips.append(clip);
    return clip.id;
}

QString addClip(format::Timeline &timeline, const QString &item, double start)
{
    QString id = addClipTo(timeline, item, start, {}, {}, false);
    editClips(timeline, {id}, [](format::Clip &clip) {
        clip.holdBefore = !clip.fromPrevious;
        if (!clip.fromPrevious)
            clip.fromOffset = {-200, 0, 0};
    });
    return id;
}

void trimClips(format::Timeline &timeline, const PartIds &ids, ClipEdge edge, double delta)
{
    if (sameTime(delta, 0))
        return;
    const int rate = timeline.frameRate;
    editParts(timeline, ids, [&](auto &clip, const format::Track *) {
        if constexpr (requires { clip.duration; }) {
            const double shortest = std::min(clip.duration, 1000.0 / rate);
            TimeSpan span{clip.start, format::endOf(clip)};
            if (edge == ClipEdge::Start)
                span.start =
                    tidyTime(std::max(earliestStart(clip), std::min(span.start + delta, span.end - shortest)), rate);
            else
                span.end = std::max(span.end + delta, span.start + shortest);
            // A sound with no duration, or an empty timeline, has no end to move.
            if (clip.duration > 0 || requires { clip.curve; })
                setSpan(clip, span, rate);
        }
    });
}

PartIds splitClips(format::Timeline &timeline, const PartIds &ids, double time)
{
    PartIds halves;
    for (format::Track &track : timeline.tracks) {
        splitSounds(track, ids, time, timeline.frameRate, halves);
        const format::Track whole = track;
        for (qsizetype index = whole.clips.size() - 1; index >= 0; --index) {
            const format::Clip &clip = whole.clips[index];
            const double end = clip.start + clip.duration;
            if (!ids.contains(clip.id) || !liesInside(time, clip))
                continue;
            const double cut = (time - clip.start) / clip.duration;

            format::Clip first = clip;
            // Not rounded: that could leave a gap between the halves.
            first.duration = time - clip.start;
            first.curve = stretchOfCurve(clip.curve.easing, 0, cut);
            first.easeOut = 0;
            first.hold = clip.hold && clip.easeOut == 0;
            track.clips[index] = first;

            qsizetype next = index;
            for (format::Clip &second : withFixedBeginnings(clip, whole)) {
                second.id = Document::freshId(QStringLiteral("clip"));
                second.start = time;
                second.duration = tidyTime(end - time, timeline.frameRate);
                second.curve = stretchOfCurve(clip.curve.easing, cut, 1);
                second.easeIn = 0;
                second.holdBefore = false;
                track.clips.insert(++next, second);
                halves.insert(second.id);
            }
        }
    }
    return halves;
}

} // namespace pirouette::designer
