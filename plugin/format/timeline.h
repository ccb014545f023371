#pragma once

#include "core/curves/easing.h"
#include "core/trail.h"
#include "core/turning.h"

#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QString>
#include <QVariant>
#include <QVector3D>

/// A timeline as a plain value: what QML declares, what a scene file holds, and what the engine plays.
/// Times are milliseconds. Each `id` is stable and unique in its scene; each `unknown` keeps the fields of a file
/// that this version does not know. A timeline declared in QML has neither.
namespace pirouette::format {

/// A curve with the text it was read from. Empty text is linear.
struct CurveText {
    QString text;
    Easing easing;

    bool operator==(const CurveText &other) const { return text == other.text; }
};

/// A target, a place or a value: `key` if the references have it, else the stand-in, else the rest pose.
struct Operand {
    QString key;
    /// The stand-in, when it is an item of the scene: its id.
    QString item;
    /// Any other stand-in: a literal (a place is a map such as {x, y, rotation}), or a QPointer<QObject> from QML.
    QVariant value;

    bool operator==(const Operand &) const = default;
};

struct Clip {
    QString id;
    double start = 0;
    double duration = 250;
    CurveText curve;
    Operand from;
    Operand to;
    QVector3D fromOffset;
    QVector3D toOffset;
    double arc = 0;
    double easeIn = 0;
    double easeOut = 0;
    CurveText blendCurve;
    bool tweenPosition = true;
    bool tweenRotation = true;
    bool tweenScale = true;
    bool fromPrevious = false;
    bool hold = true;
    bool live = true;
    QJsonObject unknown;
    QString path;
    bool orient = false;
    Turning turning = Turning::Numerical;
    bool holdBefore = false;
    /// What QML gives in place of `path`.
    std::shared_ptr<const Trail> trail;

    bool operator==(const Clip &) const = default;
};

struct Key {
    QString id;
    double time = 0;
    Operand value;
    /// The curve that leads to this key.
    CurveText curve;
    QJsonObject unknown;

    bool operator==(const Key &) const = default;
};

/// The highest volume of a sound. 1 is as it was recorded.
inline constexpr double loudest = 4;

struct SoundClip {
    QString id;
    double start = 0;
    /// 0 is as long as the sound lasts. That adds nothing to the timeline's length.
    double duration = 0;
    /// A path, as in asset_paths.h. What is played has the resolved URL.
    QString source;
    double volume = 1;
    /// How much of the sound's start is left out.
    double trim = 0;
    double fadeIn = 0;
    double fadeOut = 0;
    bool loop = false;
    QJsonObject unknown;

    bool operator==(const SoundClip &) const = default;
};

/// For keys of a timeline, what they mean.
using GivenReferences = QMap<QString, Operand>;

struct NestedClip {
    static constexpr double slowest = 0.01;
    static constexpr double fastest = 100;
    static constexpr int mostLoops = 10'000;

    QString id;
    double start = 0;
    /// The id of the timeline that it plays.
    QString timeline;
    double speed = 1;
    int loops = 1;
    GivenReferences references;
    bool holdBefore = false;
    QJsonObject unknown;
    /// It follows from the rest, so a file does not have it: see `measureNesting`.
    double duration = 0;
    /// What QML gives in place of `timeline`: a QPointer<QObject>.
    QVariant director;

    bool operator==(const NestedClip &) const = default;
};

/// Clips and keys may stand in any order; ties keep the order of the list.
struct Track {
    enum class Kind { Transform, Property, Sound, Nested };

    QString id;
    Kind kind = Kind::Transform;
    Operand target;
    /// Of a transform track.
    QList<Clip> clips;
    /// Of a property track.
    QString property;
    QList<Key> keys;
    QJsonObject unknown;
    /// Whether its values are added to whatever else moves the target. The rest pose is then all zeros.
    bool additive = false;
    /// Of a sound track and of a nested one. Neither has a target.
    QList<SoundClip> sounds;
    QList<NestedClip> nested;

    bool operator==(const Track &) const = default;
};

struct Marker {
    QString id;
    double time = 0;
    QString name;
    QVariant payload;
    bool essential = false;
    bool pauses = false;
    QJsonObject unknown;

    bool operator==(const Marker &) const = default;
};

struct Timeline {
    QString id;
    QString name;
    /// For stepping and snapping in the designer, and for rendering. Playback does not depend on it.
    int frameRate = 60;
    /// -1 is endless.
    int loops = 1;
    bool pingPong = false;
    /// Where two tracks drive one property, the later one shows.
    QList<Track> tracks;
    QList<Marker> markers;
    QJsonObject unknown;

    bool operator==(const Timeline &) const = default;
};

} // namespace pirouette::format
