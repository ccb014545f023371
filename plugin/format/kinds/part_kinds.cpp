#include "format/kinds/part_kinds.h"

#include "core/nanos.h"

#include <limits>

namespace pirouette::format {

namespace {

template <typename Part, typename Value>
PartField<Part> accessed(const Section &section, Field field, const std::function<Value(const Part &)> &get,
                         const std::function<void(Part &, const Value &)> &set)
{
    field.section = section;
    field.defaultValue = QVariant::fromValue(get(Part()));
    return {field, [get](const Part &part) { return QVariant::fromValue(get(part)); },
            [set](Part &part, const QVariant &value) { set(part, value.value<Value>()); }};
}

template <typename Part, typename Value>
PartField<Part> member(const Section &section, Value Part::*pointer, const Field &field)
{
    return accessed<Part, Value>(
        section, field, [pointer](const Part &part) { return part.*pointer; },
        [pointer](Part &part, const Value &value) { part.*pointer = value; });
}

template <typename Value>
PartField<Key> memberOfKeyValue(const Section &section, Value Operand::*pointer, const Field &field)
{
    return accessed<Key, Value>(
        section, field, [pointer](const Key &key) { return key.value.*pointer; },
        [pointer](Key &key, const Value &value) { key.value.*pointer = value; });
}

Field timeField(const char *name, const char *label)
{
    return Field{name, Field::Type::Number, label}.within(0, maxMs, 5).in("ms");
}

Field switchField(const char *name, const char *label, const char *tip = "")
{
    return Field{name, Field::Type::Bool, label}.explained(tip);
}

PartField<Clip> turningField(const Section &section)
{
    // In the order of Turning.
    const Field field = choiceField("rotationDirection", "Turn",
                                    {{"numerical", "As the numbers say"},
                                     {"shortest", "The short way"},
                                     {"clockwise", "Clockwise"},
                                     {"counterClockwise", "Anticlockwise"}})
                            .enumOf("TweenClip")
                            .fromVersion(2)
                            .unless("tweenRotation", false);
    return accessed<Clip, QString>(
        section, field,
        [choices = field.choices](const Clip &clip) {
            return choices.at(static_cast<qsizetype>(clip.turning)).value.toString();
        },
        [choices = field.choices](Clip &clip, const QString &name) {
            clip.turning =
                static_cast<Turning>(std::ranges::find(choices, QVariant(name), &Choice::value) - choices.begin());
        });
}

QList<Field> numberFields(std::initializer_list<const char *> names)
{
    QList<Field> fields;
    for (const char *name : names)
        fields.append({name});
    return fields;
}

} // namespace

template <>
const PartKind<Scene> &describe()
{
    constexpr Section stage{"Stage"};
    const auto side = [](const char *name, const char *label, const char *prefix) {
        return Field{name, Field::Type::Number, label}.within(1, 16384).in("px").always().inRow("Size", prefix);
    };
    static const PartKind<Scene> kind{
        .name = "scene",
        .fields = {accessed<Scene, double>(
                       stage, side("width", "Width", "W"), [](const Scene &scene) { return scene.size.width(); },
                       [](Scene &scene, double width) { scene.size.setWidth(width); }),
                   accessed<Scene, double>(
                       stage, side("height", "Height", "H"), [](const Scene &scene) { return scene.size.height(); },
                       [](Scene &scene, double height) { scene.size.setHeight(height); }),
                   member(stage, &Scene::background, {"background", Field::Type::Color, "Background"})}};
    return kind;
}

template <>
const PartKind<Timeline> &describe()
{
    static const PartKind<Timeline> kind{
        .name = "timeline",
        .list = "timelines",
        .qmlType = "TimelineDirector",
        .fields = {
            member({}, &Timeline::frameRate,
                   Field{"frameRate", Field::Type::Integer, "Frame rate"}.within(1, 1000).in("fps").explained(
                       "For stepping, snapping and rendering. Playback is smooth at any rate.")),
            member({}, &Timeline::loops,
                   Field{"loops", Field::Type::Loops, "Loops"}
                       .within(1, std::numeric_limits<int>::max())
                       .explained("How many times it runs in Play and in an application.")),
            member({}, &Timeline::pingPong,
                   switchField("pingPong", "Ping-pong", "Every second loop runs backwards.").unless("loops", 1))}};
    return kind;
}

template <>
const PartKind<Track> &describe()
{
    static const PartKind<Track> kind{
        .name = "track",
        .list = "tracks",
        .fields = {member({}, &Track::target, {"target", Field::Type::Target, "Target"}),
                   member({}, &Track::property, {"property", Field::Type::Text, "Property"}),
                   member({}, &Track::additive, switchField("additive", "Additive").fromVersion(2))}};
    return kind;
}

template <>
const PartKind<Clip> &describe()
{
    using enum Field::Type;
    using sections::timing;
    constexpr Section move{"Move", 10};
    constexpr Section blend{"Blend", 20};
    const auto offset = [](const char *name) {
        return Field{name, Offset, "Offset"}.in("px").explained("Added to that place.");
    };
    static const PartKind<Clip> kind{
        .name = "clip",
        .list = "clips",
        .qmlType = "TweenClip",
        .fields = {
            member(timing, &Clip::start, timeField("start", "Start")),
            member(timing, &Clip::duration, timeField("duration", "Duration")),
            member(timing, &Clip::curve,
                   Field{"curve", Curve, "Curve"}.explained("How the clip speeds up and slows down.")),
            member(move, &Clip::fromPrevious,
                   switchField("fromPrevious", "Go on from the previous clip", "It begins where that clip ends.")),
            member(move, &Clip::from,
                   Field{"from", Place, "From"}.explained("Where it begins.").unless("fromPrevious", true)),
            member(move, &Clip::fromOffset, offset("fromOffset")),
            member(move, &Clip::to, Field{"to", Place, "To"}.explained("Where it ends.")),
            member(move, &Clip::toOffset, offset("toOffset")),
            member(move, &Clip::arc,
                   Field{"arc", Number, "Arc"}
                       .within(-1000, 1000, 0.01)
                       .in("%")
                       .explained("Bends the way, by this share of the distance. Positive is to the left of travel.")),
            member(move, &Clip::path,
                   Field{"path", Path, "Path"}.fromVersion(2).explained(
                       "The shape of the way, in place of the arc. It is stretched and turned so that its ends lie on "
                       "the two places.")),
            member(move, &Clip::orient, switchField("orient", "Face along the way").fromVersion(2)),
            member(blend, &Clip::easeIn,
                   timeField("easeIn", "Ease in")
                       .inRow("Ease", "In")
                       .explained("Fades the clip in from, and out to, what lies below it. Clips that overlap "
                                  "crossfade by themselves.")),
            member(blend, &Clip::easeOut, timeField("easeOut", "Ease out").inRow("Ease", "Out")),
            member(blend, &Clip::blendCurve,
                   Field{"blendCurve", Curve, "Blend curve"}.explained("The shape of its eases and crossfades.")),
            member(move, &Clip::tweenPosition, switchField("tweenPosition", "Go to the place's position")),
            member(move, &Clip::tweenRotation, switchField("tweenRotation", "Take the place's rotation")),
            turningField(move),
            member(move, &Clip::tweenScale, switchField("tweenScale", "Take the place's scale")),
            member(blend, &Clip::holdBefore,
                   switchField("holdBefore", "Wait at the start",
                               "Without this, the item is at its rest pose until the clip begins.")
                       .fromVersion(2)),
            member(blend, &Clip::hold,
                   switchField("hold", "Stay at the end",
                               "Without this, the item is back at its rest pose once the clip is over.")),
            member(blend, &Clip::live,
                   switchField("live", "Follow places that move",
                               "Without this, the places are read once, when the timeline starts. A place that this "
                               "timeline itself moves always counts at its rest pose."))}};
    return kind;
}

template <>
const PartKind<Key> &describe()
{
    static const PartKind<Key> kind{
        .name = "key",
        .list = "keys",
        .qmlType = "KeyPoint",
        .oneLine = true,
        .fields = {member(sections::timing, &Key::time, timeField("time", "Time")),
                   memberOfKeyValue({"Set at run time", 20, true}, &Operand::key,
                                    Field{"valueKey", Field::Type::Text, "Reference"}.explained(
                                        "A name under which an application can give this key another value.")),
                   memberOfKeyValue({"Key", 10}, &Operand::value, {"value", Field::Type::KeyValue, "Value"}),
                   member(sections::timing, &Key::curve,
                          Field{"curve", Field::Type::Curve, "Curve"}.explained(
                              "The curve that leads to this key from the one before."))}};
    return kind;
}

template <>
const PartKind<SoundClip> &describe()
{
    using sections::timing;
    constexpr Section sound{"Sound", 10};
    static const PartKind<SoundClip> kind{
        .name = "sound",
        .list = "sounds",
        .qmlType = "SoundClip",
        .oneLine = true,
        .fields = {member(timing, &SoundClip::start, timeField("start", "Start")),
                   member(timing, &SoundClip::duration,
                          timeField("duration", "Duration")
                              .explained("With 0 the whole sound plays, even past the end of the timeline.")),
                   member(sound, &SoundClip::source, soundField("source", "File")),
                   member(sound, &SoundClip::volume, volumeField("volume")),
                   member(sound, &SoundClip::trim,
                          timeField("trim", "Skip the first").explained("How much of the sound's start is left out.")),
                   member(sound, &SoundClip::fadeIn, timeField("fadeIn", "Fade in").inRow("Fade", "In")),
                   member(sound, &SoundClip::fadeOut, timeField("fadeOut", "Fade out").inRow("Fade", "Out")),
                   member(sound, &SoundClip::loop, switchField("loop", "Repeat until the clip ends"))},
        .since = 2};
    return kind;
}

template <>
const PartKind<NestedClip> &describe()
{
    using sections::timing;
    constexpr Section plays{"Plays", 10};
    static const PartKind<NestedClip> kind{
        .name = "nested",
        .list = "timelines",
        .qmlType = "NestedClip",
        .oneLine = true,
        .fields = {member(timing, &NestedClip::start, timeField("start", "Start")),
                   member(plays, &NestedClip::timeline, idField("timeline", "Timeline", "timeline")),
                   member(timing, &NestedClip::speed,
                          Field{"speed", Field::Type::Number, "Speed"}
                              .within(NestedClip::slowest, NestedClip::fastest, 0.01)
                              .in("%")),
                   member(timing, &NestedClip::loops,
                          Field{"loops", Field::Type::Integer, "Loops"}
                              .within(1, NestedClip::mostLoops)
                              .explained("In place of the timeline's own.")),
                   member(plays, &NestedClip::references, {"references", Field::Type::References, "References"}),
                   member(plays, &NestedClip::holdBefore,
                          switchField("holdBefore", "Wait at the start",
                                      "Without this, its items are at rest until the clip begins."))},
        .since = 2};
    return kind;
}

template <>
const PartKind<Marker> &describe()
{
    constexpr Section signal{"Signal", 10};
    static const PartKind<Marker> kind{
        .name = "marker",
        .list = "markers",
        .qmlType = "TimelineMarker",
        .oneLine = true,
        .fields = {member(sections::timing, &Marker::time, timeField("time", "Time")),
                   member(signal, &Marker::name, {"name", Field::Type::Text, "Name"}),
                   member(signal, &Marker::payload,
                          Field{"payload", Field::Type::Data, "Payload"}.explained(
                              R"(Text, a number, or JSON such as {"damage": 12}.)")),
                   member(signal, &Marker::essential,
                          switchField("essential", "Fires even when skipped", "An essential marker.")),
                   member(signal, &Marker::pauses,
                          switchField("pauses", "Pauses until told to go on",
                                      "In Play and in an application. The preview in Animate runs through."))}};
    return kind;
}

template <>
const PartKind<Variable> &describe()
{
    static const PartKind<Variable> kind{
        .name = "variable",
        .list = "variables",
        .qmlType = "MotionVariable",
        .oneLine = true,
        .fields = {member({}, &Variable::smoothing,
                          timeField("smoothing", "Smoothing")
                              .explained("Texts and bindings take this long to reach a new value. Conditions see it "
                                         "at once."))}};
    return kind;
}

template <>
const PartKind<Binding> &describe()
{
    static const PartKind<Binding> kind{
        .name = "binding",
        .qmlType = "MotionBinding",
        .fields = {member({}, &Binding::factor, Field{"factor", Field::Type::Number, "Times"}.within(-1e9, 1e9, 0.01)),
                   member({}, &Binding::offset, Field{"offset", Field::Type::Number, "Plus"}.within(-1e9, 1e9, 0.01))}};
    return kind;
}

template <>
const PartKind<Machine> &describe()
{
    static const PartKind<Machine> kind{.name = "machine", .list = "machines", .qmlType = "MotionMachine"};
    return kind;
}

template <>
const PartKind<State> &describe()
{
    static const PartKind<State> kind{
        .name = "state",
        .list = "states",
        .qmlType = "MotionState",
        .oneLine = true,
        .fields = {member({}, &State::x, Field{"x", Field::Type::Number, "X"}.within(-1e6, 1e6)),
                   member({}, &State::y, Field{"y", Field::Type::Number, "Y"}.within(-1e6, 1e6))}};
    return kind;
}

template <>
const PartKind<Transition> &describe()
{
    constexpr Section blend{"Blend", 10};
    static const PartKind<Transition> kind{
        .name = "transition",
        .list = "transitions",
        .qmlType = "MotionTransition",
        .oneLine = true,
        .fields = {
            member(blend, &Transition::duration,
                   timeField("duration", "Duration").explained("How long the blend into the new state takes.")),
            member(blend, &Transition::curve,
                   Field{"curve", Field::Type::Curve, "Curve"}.explained("How the blend speeds up and slows down."))}};
    return kind;
}

const QList<TrackKind> &trackKinds()
{
    static const QList<TrackKind> kinds{
        {.name = "transform", .qmlType = "TransformTrack", .list = "clips"},
        {.name = "property", .qmlType = "PropertyTrack", .list = "keys", .hasProperty = true},
        {.name = "sound", .qmlType = "SoundTrack", .list = "sounds", .hasTarget = false, .since = 2},
        {.name = "nested", .qmlType = "NestedTrack", .list = "timelines", .hasTarget = false, .since = 2}};
    return kinds;
}

const Field &fontFileField()
{
    static const Field field{
        .name = "fonts", .type = Field::Type::Asset, .label = "Fonts", .medium = Field::Medium::Font, .since = 2};
    return field;
}

const QList<Field> &poseFields()
{
    static const QList<Field> fields =
        numberFields({"x", "y", "z", "rotation", "scale", "xScale", "yScale", "xRotation", "yRotation"});
    return fields;
}

const QList<Field> &offsetFields()
{
    static const QList<Field> fields = numberFields({"x", "y", "z"});
    return fields;
}

} // namespace pirouette::format
