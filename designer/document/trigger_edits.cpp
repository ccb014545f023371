#include "document/trigger_edits.h"

#include "document/document.h"
#include "document/scene_lookup.h"

namespace pirouette::designer {

using format::Item;
using format::Scene;
using format::Trigger;

namespace {

QList<NamedPart> namedItems(const Scene &scene, Item::Kind kind)
{
    QList<NamedPart> parts;
    for (const Item &item : scene.items) {
        if (item.kind == kind)
            parts.append({item.id, item.name});
    }
    return parts;
}

QList<NamedPart> namedTimelines(const Scene &scene)
{
    QList<NamedPart> parts;
    for (const format::Timeline &timeline : scene.timelines)
        parts.append({timeline.id, timeline.name});
    return parts;
}

QList<NamedPart> namedMarkers(const Scene &scene)
{
    QList<NamedPart> parts;
    for (const format::Timeline &timeline : scene.timelines) {
        for (const format::Marker &marker : timeline.markers)
            parts.append({marker.id, QStringLiteral("%1 (%2)").arg(marker.name, timeline.name)});
    }
    return parts;
}

} // namespace

QList<NamedPart> sourcesOf(const Scene &scene, Trigger::Event event)
{
    switch (event) {
    case Trigger::Event::SceneStarted:
        break;
    case Trigger::Event::ButtonClicked:
        return namedItems(scene, Item::Kind::Button);
    case Trigger::Event::WheelLanded:
        return namedItems(scene, Item::Kind::Wheel);
    case Trigger::Event::MarkerReached:
        return namedMarkers(scene);
    case Trigger::Event::TimelineFinished:
        return namedTimelines(scene);
    }
    return {};
}

QList<NamedPart> targetsOf(const Scene &scene, Trigger::Action action)
{
    if (action == Trigger::Action::SpinWheel)
        return namedItems(scene, Item::Kind::Wheel);
    return action == Trigger::Action::ShowWinner ? namedItems(scene, Item::Kind::Text) : namedTimelines(scene);
}

Trigger suggestedTrigger(const Scene &scene, const QString &sourceId, const QString &timelineId)
{
    Trigger trigger{.id = Document::freshId("trigger"), .source = sourceId, .target = timelineId};
    if (const Item *source = findById(scene.items, sourceId)) {
        const bool wheel = source->kind == Item::Kind::Wheel;
        const auto likely = wheel ? Trigger::Action::ShowWinner : Trigger::Action::SpinWheel;
        const QList<NamedPart> targets = targetsOf(scene, likely);
        const bool done = std::ranges::any_of(
            scene.triggers, [&](const Trigger &other) { return other.source == sourceId && other.action == likely; });
        trigger.event = wheel ? Trigger::Event::WheelLanded : Trigger::Event::ButtonClicked;
        if (!done && (wheel || !targets.isEmpty())) {
            trigger.action = likely;
            trigger.target = targets.value(targets.size() - 1).id;
        }
    }
    refitTrigger(scene, trigger);
    return trigger;
}

void refitTrigger(const Scene &scene, Trigger &trigger)
{
    const auto refit = [](QString &id, const QList<NamedPart> &fitting) {
        if (!findById(fitting, id))
            id = fitting.value(0).id;
    };
    refit(trigger.source, sourcesOf(scene, trigger.event));
    refit(trigger.target, targetsOf(scene, trigger.action));
    if (trigger.action != Trigger::Action::StartTimeline)
        trigger.references.clear();
}

void dropDanglingTriggers(Scene &scene)
{
    const auto dangles = [](const QString &id, const QList<NamedPart> &parts) {
        return !id.isEmpty() && !findById(parts, id);
    };
    scene.triggers.removeIf([&](const Trigger &trigger) {
        return (trigger.event != Trigger::Event::SceneStarted &&
                dangles(trigger.source, sourcesOf(scene, trigger.event))) ||
               dangles(trigger.target, targetsOf(scene, trigger.action));
    });
    for (Trigger &trigger : scene.triggers) {
        trigger.references.removeIf(
            [&](QMap<QString, QString>::iterator reference) { return !findById(scene.items, reference.value()); });
    }
}

} // namespace pirouette::designer
