#include "document/logic/machine_copies.h"

#include "document/free_names.h"
#include "document/logic/machine_edits.h"
#include "document/scene_lookup.h"
#include "format/interaction_links.h"
#include "format/variable_text.h"

namespace pirouette::designer {

namespace {

/// With `wanted`, just the items, machines and triggers that are copied; else just the others.
format::Scene shareOf(format::Scene scene, const QSet<QString> &items, const QSet<QString> &machines, bool wanted)
{
    scene.items.removeIf([&](const format::Item &item) { return items.contains(item.id) != wanted; });
    scene.machines.removeIf([&](const format::Machine &machine) { return machines.contains(machine.id) != wanted; });
    scene.triggers.removeIf([&](const format::Trigger &trigger) {
        return (items.contains(trigger.source) || items.contains(trigger.target)) != wanted;
    });
    return scene;
}

} // namespace

void copyMachinesAndVariables(format::Scene &scene, const format::Scene &from, QHash<QString, QString> &ids,
                              const IdRenewer &renew)
{
    if (from.machines.isEmpty() && from.variables.isEmpty())
        return;
    const QSet<QString> items(ids.keyBegin(), ids.keyEnd());
    const QSet<QString> machines = machinesOf(from, items);
    const format::Scene copied = shareOf(from, items, machines, true);
    const QSet<QString> used = format::variablesUsedBy(copied);
    const QSet<QString> usedByOthers = format::variablesUsedBy(shareOf(from, items, machines, false));
    const QSet<QString> switching = format::variablesUsedBy({.variables = from.variables, .machines = copied.machines});
    // Texts name a variable, so theirs has to keep its name.
    const QSet<QString> shown =
        format::variablesUsedBy({.items = copied.items, .timelines = from.timelines, .variables = from.variables});
    const bool areBack = std::ranges::all_of(items, [&](const QString &id) { return ids.value(id) == id; });

    for (format::Variable variable : from.variables) {
        const QString original = variable.id;
        const format::Variable *known = findById(scene.variables, original);
        known = known ? known : format::findByName(scene.variables, variable.name);
        const bool isOwn =
            switching.contains(original) && !usedByOthers.contains(original) && !shown.contains(original);
        if (!used.contains(original))
            continue;
        if (known && known->value.typeId() == variable.value.typeId() && (!isOwn || areBack)) {
            ids.insert(original, known->id);
            continue;
        }
        renew(variable.id, QStringLiteral("variable"));
        variable.name = FreeNames(scene.variables).take(variable.name);
        ids.insert(original, variable.id);
        scene.variables.append(variable);
    }
    const auto copyId = [&](QString &id, const char *prefix) {
        const QString original = id;
        renew(id, QString::fromLatin1(prefix));
        ids.insert(original, id);
    };
    const qsizetype first = scene.machines.size();
    for (format::Machine machine : copied.machines) {
        const QString oldName = machine.name;
        copyId(machine.id, "machine");
        machine.name = FreeNames(scene.machines).take(oldName);
        for (format::State &state : machine.states) {
            copyId(state.id, "state");
            const format::Timeline *played = findById(from.timelines, state.timeline);
            if (!played || ids.contains(played->id) || (areBack && findById(scene.timelines, played->id)))
                continue;
            format::Timeline timeline = *played;
            timeline.tracks.clear();
            copyId(timeline.id, "timeline");
            for (format::Marker &marker : timeline.markers)
                copyId(marker.id, "marker");
            if (timeline.name.startsWith(oldName + u':'))
                timeline.name.replace(0, oldName.size(), machine.name);
            timeline.name = FreeNames(scene.timelines).take(timeline.name);
            scene.timelines.append(timeline);
        }
        scene.machines.append(machine);
    }
    const auto follow = [&](QString &id) { id = ids.value(id, id); };
    for (qsizetype index = first; index < scene.machines.size(); ++index) {
        format::Machine &machine = scene.machines[index];
        follow(machine.initial);
        for (format::State &state : machine.states)
            follow(state.timeline);
        for (format::Transition &transition : machine.transitions) {
            renew(transition.id, QStringLiteral("transition"));
            for (QString *id : {&transition.from, &transition.to, &transition.source})
                follow(*id);
            std::ranges::for_each(transition.when, follow, &format::Condition::source);
        }
    }
}

} // namespace pirouette::designer
