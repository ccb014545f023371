#include "engine/timeline/compiled_timeline.h"

#include "engine/timeline/references.h"
#include "format/kinds/part_kinds.h"
#include "format/path_shape.h"

namespace pirouette {
namespace {

format::Operand withLiveItem(const format::Operand &operand, const ItemLookup &lookup)
{
    QObject *item = lookup && !operand.item.isEmpty() ? lookup(operand.item) : nullptr;
    return {operand.key, {}, item ? QVariant::fromValue(QPointer<QObject>(item)) : operand.value};
}

Numbers offsetNumbers(const QVector3D &offset)
{
    return {offset.x(), offset.y(), offset.z(), 0};
}

std::unique_ptr<CompiledTimeline::Transform> compileClips(const QList<format::Clip> &clips, const ItemLookup &lookup)
{
    auto transform = std::make_unique<CompiledTimeline::Transform>();
    std::array<QHash<std::pair<QString, QObject *>, int>, 2> known;
    const auto placeIndex = [&](const format::Operand &given, bool live) {
        const format::Operand place = withLiveItem(given, lookup);
        if (place.key.isEmpty() && !place.value.isValid())
            return -1;
        const int next = static_cast<int>(transform->places.size());
        if (!place.value.isValid() || isObject(place.value)) {
            const std::pair identity(place.key, objectOf(place.value));
            if (const int index = known[live].value(identity, -1); index >= 0)
                return index;
            known[live].insert(identity, next);
        }
        transform->places.push_back(place);
        return next;
    };

    std::array<std::vector<ClipSpan>, 3> spans;
    for (const format::Clip &clip : clips) {
        const ClipSpan span{.id = static_cast<int>(transform->clips.size()),
                            .start = fromMs(clip.start),
                            .duration = fromMs(clip.start + clip.duration) - fromMs(clip.start),
                            .easeIn = fromMs(clip.easeIn),
                            .easeOut = fromMs(clip.easeOut),
                            .blendCurve = clip.blendCurve.easing,
                            .hold = clip.hold,
                            .holdBefore = clip.holdBefore};
        transform->begin = std::min(transform->begin, span.start);
        transform->end = std::max(transform->end, span.end());
        const std::array tweens{clip.tweenPosition, clip.tweenRotation, clip.tweenScale};
        for (std::size_t channel = 0; channel < tweens.size(); ++channel) {
            if (tweens[channel])
                spans[channel].push_back(span);
        }
        transform->clips.push_back({clip.curve.easing, placeIndex(clip.from, clip.live), placeIndex(clip.to, clip.live),
                                    offsetNumbers(clip.fromOffset), offsetNumbers(clip.toOffset), clip.arc,
                                    clip.fromPrevious, clip.live, clip.orient && clip.tweenPosition, clip.turning,
                                    clip.trail ? clip.trail : format::trailOf(clip.path)});
    }
    for (std::size_t channel = 0; channel < spans.size(); ++channel) {
        if (spans[channel].empty())
            continue;
        if (channel == 0 || !std::ranges::equal(spans[channel], spans[channel - 1], {}, &ClipSpan::id, &ClipSpan::id))
            transform->stacks.emplace_back(spans[channel]);
        transform->stackOf[channel] = static_cast<int>(transform->stacks.size()) - 1;
    }
    return transform;
}

CompiledTimeline::Sound compileSound(const format::SoundClip &clip)
{
    const QUrl url(clip.source);
    const bool hasEnd = clip.duration > 0;
    return {fromMs(clip.start),
            hasEnd ? fromMs(clip.duration) : never,
            url,
            SoundSource(url),
            {.length = hasEnd ? std::optional(clip.duration) : std::nullopt,
             .trim = clip.trim,
             .volume = clip.volume,
             .fadeIn = clip.fadeIn,
             .fadeOut = clip.fadeOut,
             .loop = clip.loop}};
}

CompiledTimeline::Nested compileNested(const format::NestedClip &clip, const ItemLookup &lookup)
{
    format::GivenReferences references = clip.references;
    for (format::Operand &given : references)
        given = withLiveItem(given, lookup);
    return {objectOf(withLiveItem({{}, clip.timeline, clip.director}, lookup).value),
            fromMs(clip.start),
            clip.speed,
            clip.loops,
            clip.holdBefore,
            references};
}

} // namespace

CompiledTimeline::CompiledTimeline(const format::Timeline &timeline, const ItemLookup &lookup)
    : markers(timeline.markers)
{
    tracks.reserve(static_cast<std::size_t>(timeline.tracks.size()));
    for (const format::Track &source : timeline.tracks) {
        for (const format::SoundClip &clip : source.sounds) {
            sounds.push_back(compileSound(clip));
            length = std::max(length, fromMs(clip.start + clip.duration));
        }
        for (const format::NestedClip &clip : source.nested)
            nested.push_back(compileNested(clip, lookup));
        if (!format::kindOf(source).hasTarget)
            continue;
        Track &track =
            tracks.emplace_back(Track{withLiveItem(source.target, lookup), source.property, {}, {}, source.additive});
        if (source.kind == format::Track::Kind::Transform) {
            track.transform = compileClips(source.clips, lookup);
            hasTransforms = true;
            length = std::max(length, track.transform->end);
            continue;
        }
        track.keys.reserve(static_cast<std::size_t>(source.keys.size()));
        for (const format::Key &key : source.keys) {
            track.keys.push_back({fromMs(key.time), key.curve.easing, withLiveItem(key.value, lookup)});
            length = std::max(length, track.keys.back().time);
        }
        if (!std::ranges::is_sorted(track.keys, {}, &Keyframe::time))
            std::ranges::stable_sort(track.keys, {}, &Keyframe::time);
    }
    if (markers.isEmpty())
        return;
    Cues all;
    for (const format::Marker &marker : std::as_const(markers)) {
        all.push_back(
            {fromMs(marker.time), Cue::Kind::Marker, marker.pauses, marker.essential, static_cast<int>(all.size())});
        length = std::max(length, all.back().time);
    }
    std::ranges::stable_sort(all, {}, &Cue::time);
    cues = std::make_shared<const Cues>(std::move(all));
}

QStringList keysOf(const CompiledTimeline &timeline)
{
    QStringList keys;
    for (const CompiledTimeline::Track &track : timeline.tracks) {
        keys << track.target.key;
        for (const CompiledTimeline::Keyframe &key : track.keys)
            keys << key.value.key;
        if (track.transform) {
            for (const format::Operand &place : track.transform->places)
                keys << place.key;
        }
    }
    for (const CompiledTimeline::Nested &clip : timeline.nested) {
        for (const format::Operand &given : clip.references)
            keys << given.key;
    }
    keys.removeDuplicates();
    keys.removeAll(QString());
    return keys;
}

} // namespace pirouette
