#pragma once

#include "core/nanos.h"
#include "format/scene.h"

#include <QStringList>

/// The fields of each part of a scene file, in the file's order, with their defaults and ranges. The reader and the
/// writer both walk these lists, as `io`, so they cannot disagree. An item's fields are in item_properties.h.
namespace pirouette::format::layout {

/// In the order of `Trigger::Event`.
inline QStringList eventNames()
{
    return {"sceneStarted", "buttonClicked", "wheelLanded", "markerReached", "timelineFinished"};
}

/// In the order of `Trigger::Action`.
inline QStringList actionNames()
{
    return {"startTimeline", "resumeTimeline", "skipTimeline", "spinWheel", "showWinner"};
}

/// How the writer sets a list's members.
enum class Style { Block, OneLine };

inline constexpr auto clip = [](auto &io, auto &part) {
    io.id(part.id);
    io.number(u"start", part.start, 0, 0, maxMs);
    io.number(u"duration", part.duration, 250, 0, maxMs);
    io.curve(u"curve", part.curve);
    io.text(u"fromKey", part.from.key);
    io.place(u"from", part.from);
    io.offset(u"fromOffset", part.fromOffset);
    io.flag(u"fromPrevious", part.fromPrevious, false);
    io.text(u"toKey", part.to.key);
    io.place(u"to", part.to);
    io.offset(u"toOffset", part.toOffset);
    io.number(u"arc", part.arc, 0, -1000, 1000);
    io.number(u"easeIn", part.easeIn, 0, 0, maxMs);
    io.number(u"easeOut", part.easeOut, 0, 0, maxMs);
    io.curve(u"blendCurve", part.blendCurve);
    io.flag(u"tweenPosition", part.tweenPosition, true);
    io.flag(u"tweenRotation", part.tweenRotation, true);
    io.flag(u"tweenScale", part.tweenScale, true);
    io.flag(u"hold", part.hold, true);
    io.flag(u"live", part.live, true);
    io.rest(part.unknown);
};

inline constexpr auto key = [](auto &io, auto &part) {
    io.id(part.id);
    io.number(u"time", part.time, 0, 0, maxMs);
    io.text(u"valueKey", part.value.key);
    io.data(u"value", part.value.value);
    io.curve(u"curve", part.curve);
    io.rest(part.unknown);
};

inline constexpr auto track = [](auto &io, auto &part) {
    io.id(part.id);
    io.text(u"targetKey", part.target.key);
    io.text(u"target", part.target.item);
    io.text(u"property", part.property);
    io.list(u"clips", part.clips, Style::Block, clip);
    io.list(u"keys", part.keys, Style::OneLine, key);
    io.rest(part.unknown);
};

inline constexpr auto marker = [](auto &io, auto &part) {
    io.id(part.id);
    io.number(u"time", part.time, 0, 0, maxMs);
    io.text(u"name", part.name);
    io.data(u"payload", part.payload);
    io.flag(u"essential", part.essential, false);
    io.flag(u"pauses", part.pauses, false);
    io.rest(part.unknown);
};

inline constexpr auto timeline = [](auto &io, auto &part) {
    io.id(part.id);
    io.text(u"name", part.name, part.id);
    io.integer(u"frameRate", part.frameRate, 60, 1, 1000);
    io.loops(u"loops", part.loops);
    io.flag(u"pingPong", part.pingPong, false);
    io.list(u"tracks", part.tracks, Style::Block, track);
    io.list(u"markers", part.markers, Style::OneLine, marker);
    io.rest(part.unknown);
};

inline constexpr auto trigger = [](auto &io, auto &part) {
    io.id(part.id);
    io.choice(u"event", part.event, eventNames());
    io.text(u"source", part.source);
    io.choice(u"action", part.action, actionNames());
    io.text(u"target", part.target);
    io.references(u"references", part.references);
    io.rest(part.unknown);
};

inline constexpr auto scene = [](auto &io, auto &part) {
    const Scene defaults;
    io.version();
    io.size(part.size, defaults.size);
    io.color(u"background", part.background, defaults.background);
    io.items(part.items);
    io.list(u"timelines", part.timelines, Style::Block, timeline);
    io.list(u"triggers", part.triggers, Style::OneLine, trigger);
    io.rest(part.unknown);
};

} // namespace pirouette::format::layout
