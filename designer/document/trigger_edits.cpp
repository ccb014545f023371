#include "document/trigger_edits.h"

#include "document/document.h"
#include "document/scene_lookup.h"
#include "format/scene_links.h"

namespace pirouette::designer {

using format::Item;
using format::Scene;
using format::Trigger;

QList<NamedPart> partsOfKind(const Scene &scene, const QString &kind)
{
    QList<NamedPart> parts;
    for (const Item &item : scene.items) {
        if (item.kind == kind)
            parts.append({item.id, item.name});
    }
    for (const format::Timeline &timeline : scene.timelines) {
        if (kind == u"timeline")
            parts.append({timeline.id, timeline.name});
        for (const format::Marker &marker : kind == u"marker" ? timeline.markers : QList<format::Marker>())
            parts.append({marker.id, QStringLiteral("%1 (%2)").arg(marker.name, timeline.name)});
    }
    return parts;
}

Trigger suggestedTrigger(const Scene &scene, const QString &sourceId, const QString &timelineId)
{
    Trigger trigger{.id = Document::freshId("trigger"), .source = sourceId, .target = timelineId};
    const Item *source = findById(scene.items, sourceId);
    if (const format::EventKind *event = source ? format::firstEventOf(source->kind) : nullptr) {
        trigger.event = event->name;
        const format::ActionKind &usual = *format::findByName(format::actionKinds(), event->usualAction);
        const QList<NamedPart> targets = partsOfKind(scene, usual.target);
        const bool done = std::ranges::any_of(scene.triggers, [&](const Trigger &other) {
            return other.source == sourceId && other.action == usual.name;
        });
        // A scene without a wheel is complete, but a wheel whose winner no text shows is not.
        if (!done && (!targets.isEmpty() || format::kindOf(*source).hasEntries)) {
            trigger.action = usual.name;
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
    refit(trigger.source, partsOfKind(scene, format::eventOf(trigger).source));
    refit(trigger.target, partsOfKind(scene, format::actionOf(trigger).target));
    if (!format::actionOf(trigger).takesReferences)
        trigger.references.clear();
}

void dropDanglingTriggers(Scene &scene)
{
    const QHash<QString, QString> kinds = format::triggerPartKinds(scene);
    const auto dangles = [&](const QString &id, const QString &kind) {
        return !id.isEmpty() && !kind.isEmpty() && kinds.value(id) != kind;
    };
    scene.triggers.removeIf([&](const Trigger &trigger) {
        return dangles(trigger.source, format::eventOf(trigger).source) ||
               dangles(trigger.target, format::actionOf(trigger).target);
    });
    for (Trigger &trigger : scene.triggers)
        trigger.references.removeIf([&](QMap<QString, QString>::iterator given) { return !kinds.contains(*given); });
}

} // namespace pirouette::designer
