#include "document/timeline/presets.h"

#include "document/item_geometry.h"
#include "document/scene_lookup.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/effect_edits.h"
#include "document/timeline/part_edits.h"
#include "format/item_values.h"

#include <QCoreApplication>

namespace pirouette::designer {

namespace {

using PresetMaker = decltype(Preset::add);
enum class Way { In, Out };

constexpr double slideDistance = 120;

PartIds sweepOn(const PresetSubject &subject, const QString &property, double duration, const Sweep &sweep)
{
    const TimeSpan span{subject.start, nearestFrame(subject.start + duration, subject.timeline.frameRate)};
    return addSweep(subject.timeline, {subject.item.id, property},
                    {span.start, span.end > span.start ? span.end : span.start + duration}, sweep);
}

/// What an item that can be seen has of a share: the value that shows, else the one at rest, else all.
double fullShare(const PresetSubject &subject, const QString &property, Way way)
{
    const double shown = way == Way::Out ? std::round(subject.shown(property).toDouble() * 1000) / 1000 : 0;
    const double rest = format::propertyValue(subject.item, property).toDouble();
    return shown > 0 ? shown : rest != 0 ? rest : 1;
}

PartIds fadeOn(const PresetSubject &subject, Way way)
{
    const double full = fullShare(subject, "opacity", way);
    return sweepOn(subject, "opacity", newClipDuration,
                   way == Way::In ? Sweep{0, full, "outQuad"} : Sweep{full, 0, "inQuad"});
}

PresetMaker fading(Way way)
{
    return [way](const PresetSubject &subject) { return fadeOn(subject, way); };
}

PresetMaker popping(Way way)
{
    return [way](const PresetSubject &subject) {
        const double full = fullShare(subject, "scale", way);
        return sweepOn(subject, "scale", newClipDuration,
                       way == Way::In ? Sweep{0, full, "outBack"} : Sweep{full, 0, "inBack"});
    };
}

PresetMaker typing(Way way)
{
    return [way](const PresetSubject &subject) {
        const auto length = static_cast<double>(subject.shown("text").toString().size());
        const double msPerCharacter = way == Way::In ? 35 : 15;
        return sweepOn(subject, "reveal", std::max(300.0, length * msPerCharacter),
                       way == Way::In ? Sweep() : Sweep{1, 0});
    };
}

QString slidingClip(const PresetSubject &subject, Way way, QPointF away)
{
    format::Timeline &timeline = subject.timeline;
    QString id = addClipTo(timeline, subject.item.id, subject.start, {}, {}, false);
    format::Track &track = timeline.tracks[findTrack(timeline, subject.item.id, {})];
    format::Clip &clip = *editById(track.clips, id);
    if (way == Way::In) {
        clip.holdBefore = !std::exchange(clip.fromPrevious, false);
        clip.fromOffset = QVector3D(away);
        return id;
    }
    if (const format::Clip *previous = clipBefore(track, clip.start)) {
        clip.to = previous->to;
        clip.toOffset = previous->toOffset;
    }
    clip.toOffset += QVector3D(away);
    clip.curve = mirroredCurve(clip.curve);
    return id;
}

/// `side` points from the item to where it comes from, or goes to.
PresetMaker sliding(Way way, QPointF side)
{
    return [way, side](const PresetSubject &subject) {
        const QPointF away = side * slideDistance;
        const QString axis = side.x() != 0 ? "x" : "y";
        PartIds made = fadeOn(subject, way);
        // Keys would show over a clip.
        if (findTrack(subject.timeline, subject.item.id, axis) < 0)
            return made << slidingClip(subject, way, away);
        const double here =
            tidy((way == Way::In ? format::propertyValue(subject.item, axis) : subject.shown(axis)).toDouble());
        const double there = here + away.x() + away.y();
        return made + sweepOn(subject, axis, newClipDuration,
                              way == Way::In ? Sweep{there, here, "outCubic"} : Sweep{here, there, "inCubic"});
    };
}

PresetMaker jolting(Jolt jolt)
{
    return [jolt](const PresetSubject &subject) {
        return PartIds{addJolt(subject.timeline, subject.item.id, subject.start, jolt)};
    };
}

PartIds blink(const PresetSubject &subject)
{
    const double full = fullShare(subject, "opacity", Way::Out);
    const double half = newClipDuration / 2;
    const PartIds down = addSweep(subject.timeline, {subject.item.id, "opacity"}, {subject.start, subject.start + half},
                                  {full, full / 4, "inOutSine"});
    return down + addSweep(subject.timeline, {subject.item.id, "opacity"},
                           {subject.start + half, subject.start + 2 * half}, {full / 4, full, "inOutSine"});
}

} // namespace

const QList<Preset> &presets()
{
    const auto tr = [](const char *text) { return QCoreApplication::translate("Designer", text); };
    static const QList<Preset> all{
        {"fadeIn", "entrance", tr("Fade in"), fading(Way::In)},
        {"popIn", "entrance", tr("Pop in"), popping(Way::In)},
        {"slideInLeft", "entrance", tr("Slide in from the left"), sliding(Way::In, {-1, 0})},
        {"slideInRight", "entrance", tr("Slide in from the right"), sliding(Way::In, {1, 0})},
        {"slideInAbove", "entrance", tr("Slide in from above"), sliding(Way::In, {0, -1})},
        {"slideInBelow", "entrance", tr("Slide in from below"), sliding(Way::In, {0, 1})},
        {"typeIn", "entrance", tr("Type the text"), typing(Way::In), "reveal"},
        {"fadeOut", "exit", tr("Fade out"), fading(Way::Out)},
        {"popOut", "exit", tr("Pop out"), popping(Way::Out)},
        {"slideOutLeft", "exit", tr("Slide out to the left"), sliding(Way::Out, {-1, 0})},
        {"slideOutRight", "exit", tr("Slide out to the right"), sliding(Way::Out, {1, 0})},
        {"slideOutAbove", "exit", tr("Slide out upwards"), sliding(Way::Out, {0, -1})},
        {"slideOutBelow", "exit", tr("Slide out downwards"), sliding(Way::Out, {0, 1})},
        {"typeOut", "exit", tr("Erase the text"), typing(Way::Out), "reveal"},
        {"shake", "emphasis", tr("Shake"), jolting(Jolt::Shake)},
        {"punch", "emphasis", tr("Punch"), jolting(Jolt::Punch)},
        {"blink", "emphasis", tr("Blink"), blink}};
    return all;
}

} // namespace pirouette::designer
