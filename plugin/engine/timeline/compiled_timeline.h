#pragma once

#include "core/timeline/clip_stack.h"
#include "core/timeline/pose.h"
#include "engine/playback/plan.h"
#include "engine/sound/voice.h"
#include "format/timeline.h"

#include <QPointer>

#include <functional>

namespace pirouette {

/// Gives the live object for the id of an item or a timeline in a scene.
using ItemLookup = std::function<QObject *(const QString &id)>;

/// A timeline sorted and indexed for playing. It is only read, so all its runs share it. Its operands have no `item`:
/// those have become values.
struct CompiledTimeline {
    struct Keyframe {
        Nanos time;
        Easing curve;
        format::Operand value;
    };

    struct Clip {
        Easing curve;
        /// Indexes of places, or -1 for the rest pose.
        int from;
        int to;
        Numbers fromOffset;
        Numbers toOffset;
        double arc;
        bool fromPrevious;
        bool live;
        bool orient;
        Turning turning;
        std::shared_ptr<const Trail> path;
    };

    struct Transform {
        std::vector<Clip> clips;
        /// Each key and each object stands here once for the live clips, and once for the others.
        std::vector<format::Operand> places;
        /// Channels that the same clips tween share a stack.
        std::vector<ClipStack> stacks;
        /// For each PoseChannel, the index of its stack, or -1.
        std::array<int, 3> stackOf{-1, -1, -1};
        Nanos begin = never;
        Nanos end = 0;
    };

    /// It has either keys, in order of time, or a transform.
    struct Track {
        format::Operand target;
        QString property;
        std::vector<Keyframe> keys;
        std::unique_ptr<Transform> transform;
        bool additive = false;
    };

    struct Sound {
        Nanos start;
        /// `never` if it lasts as long as the sound does.
        Nanos duration;
        QUrl url;
        SoundSource source;
        VoiceSettings settings;
    };

    /// Its director builds it anew for each run.
    struct Nested {
        QPointer<QObject> timeline;
        Nanos start;
        double speed;
        int loops;
        bool holdBefore;
        format::GivenReferences references;
    };

    CompiledTimeline(const format::Timeline &timeline, const ItemLookup &lookup);

    std::vector<Track> tracks;
    std::vector<Sound> sounds;
    std::vector<Nested> nested;
    QList<format::Marker> markers;
    /// Null without markers.
    std::shared_ptr<const Cues> cues;
    /// Without its nested clips.
    Nanos length = 0;
    bool hasTransforms = false;
};

/// The keys that a timeline uses, each once, in the order they come.
QStringList keysOf(const CompiledTimeline &timeline);

} // namespace pirouette
