#include "document/logic/machine_edits.h"

#include "document/document.h"
#include "document/free_names.h"
#include "document/item_geometry.h"
#include "document/logic/dangling.h"
#include "document/logic/variable_edits.h"
#include "document/scene_lookup.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/part_edits.h"
#include "format/interaction_links.h"

#include <QtMath>

namespace pirouette::designer {

using format::Machine;
using format::Scene;
using format::State;
using format::Transition;

namespace {

/// What follows an item's name in those of the machines that are made for it.
constexpr const char *pointerEnding = " pointer";
constexpr const char *switchEnding = " switch";

Transition blendedTransition(const QString &from, const QString &to, double duration, format::Conditions when = {})
{
    return {.id = Document::freshId("transition"),
            .from = from,
            .to = to,
            .when = std::move(when),
            .duration = duration,
            .curve = curveCalled(QStringLiteral("outCubic"))};
}

Machine &machineWith(Scene &scene, const QString &wantedName, const QStringList &states)
{
    Machine machine{.id = Document::freshId("machine"), .name = FreeNames(scene.machines).take(wantedName)};
    for (const QString &name : states)
        machine.states.append({.id = Document::freshId("state"), .name = name});
    machine.initial = machine.states.first().id;
    return scene.machines.emplace_back(machine);
}

void pinStates(Machine &machine)
{
    const QList<QPointF> places = placesOf(machine);
    for (qsizetype i = 0; i < places.size(); ++i)
        std::tie(machine.states[i].x, machine.states[i].y) = std::pair(places.at(i).x(), places.at(i).y());
}

QString timelineNameOf(const Machine &machine, const State &state)
{
    return machine.name + QStringLiteral(": ") + state.name;
}

bool isTimelineUsed(const Scene &scene, const QString &id)
{
    return std::ranges::count(scene.triggers, id, &format::Trigger::target) > 0 || isPlayedByState(scene, id);
}

} // namespace

bool isPlayedByState(const Scene &scene, const QString &timelineId)
{
    return std::ranges::any_of(scene.machines, [&](const Machine &machine) {
        return std::ranges::count(machine.states, timelineId, &State::timeline) > 0;
    });
}

const Machine *machineHolding(const Scene &scene, const QString &id)
{
    const auto found = std::ranges::find_if(scene.machines, [&](const Machine &machine) {
        return machine.id == id || findById(machine.states, id) || findById(machine.transitions, id);
    });
    return found == scene.machines.end() ? nullptr : &*found;
}

const State *findState(const Scene &scene, const QString &id)
{
    const Machine *machine = machineHolding(scene, id);
    return machine ? findById(machine->states, id) : nullptr;
}

const Transition *findTransition(const Scene &scene, const QString &id)
{
    const Machine *machine = machineHolding(scene, id);
    return machine ? findById(machine->transitions, id) : nullptr;
}

State *editState(Scene &scene, const QString &id)
{
    const Machine *machine = machineHolding(scene, id);
    return machine ? editById(editById(scene.machines, QString(machine->id))->states, id) : nullptr;
}

Transition *editTransition(Scene &scene, const QString &id)
{
    const Machine *machine = machineHolding(scene, id);
    return machine ? editById(editById(scene.machines, QString(machine->id))->transitions, id) : nullptr;
}

QString addMachine(Scene &scene, const QString &wantedName)
{
    return machineWith(scene, wantedName, {QStringLiteral("start")}).id;
}

QString addState(Machine &machine, QPointF place)
{
    pinStates(machine);
    machine.states.append({.id = Document::freshId("state"), .name = FreeNames(machine.states).take("state")});
    if (machine.initial.isEmpty())
        machine.initial = machine.states.last().id;
    moveState(machine, machine.states.last().id, place);
    return machine.states.last().id;
}

QList<QPointF> placesOf(const Machine &machine)
{
    const bool fromAny = std::ranges::count(machine.transitions, format::anyState, &Transition::from) > 0;
    const auto count = static_cast<double>(machine.states.size());
    QList<QPointF> places;
    for (const State &state : machine.states) {
        const auto index = static_cast<double>(places.size());
        // A column leaves room for the conditions from "Any state", and a ring for those between its states.
        const double angle = 2 * M_PI * index / count;
        const QSizeF radius = QSizeF(170, 70) * std::max(1.0, count / 4);
        const QPointF ring(250 + radius.width() * (1 - std::cos(angle)), 40 + radius.height() * (1 - std::sin(angle)));
        const QPointF suited = fromAny ? QPointF(520, 40 + 70 * index) : ring;
        places.append(state.x != 0 || state.y != 0 ? QPointF(state.x, state.y) : QPointF(suited.toPoint()));
    }
    return places;
}

void moveState(Machine &machine, const QString &id, QPointF place)
{
    pinStates(machine);
    if (State *state = editById(machine.states, id)) {
        state->x = std::round(std::clamp(place.x(), 70.0, 1e5));
        state->y = std::round(std::clamp(place.y(), 24.0, 1e5));
    }
}

Transition suggestedTransition(const Scene &scene, const Machine &machine, const QString &from, const QString &to,
                               const QString &item)
{
    Transition transition = blendedTransition(from, to, 200);
    const auto back = std::ranges::find_if(
        machine.transitions, [&](const Transition &other) { return other.from == to && other.to == from; });
    const bool hasBack = back != machine.transitions.end();
    if (hasBack && back->when.size() == 1 && back->when.first().value.typeId() == QMetaType::Bool) {
        transition.when = back->when;
        transition.when.first().value = !back->when.first().value.toBool();
        return transition;
    }
    QString clicked = hasBack && back->event == u"clicked" ? back->source : item;
    for (const State &state : machine.states) {
        if (const format::Timeline *timeline = clicked.isEmpty() ? findById(scene.timelines, state.timeline) : nullptr)
            clicked = timeline->tracks.value(0).target.item;
    }
    if (clicked.isEmpty())
        transition.after = 1000.0;
    else
        std::tie(transition.event, transition.source) = std::pair(QStringLiteral("clicked"), clicked);
    return transition;
}

format::Timeline &timelineOfState(Scene &scene, const QString &stateId, const QString &freshId)
{
    State &state = *editState(scene, stateId);
    if (format::Timeline *timeline = editById(scene.timelines, state.timeline))
        return *timeline;
    state.timeline = freshId;
    const QString name = FreeNames(scene.timelines).take(timelineNameOf(*machineHolding(scene, stateId), state));
    return scene.timelines.emplace_back(format::Timeline{.id = freshId, .name = name});
}

void renameInMachine(Scene &scene, const QString &id, const QString &name)
{
    const Machine *holder = machineHolding(scene, id);
    if (!holder)
        return;
    const Machine before = *holder;
    Machine &machine = *editById(scene.machines, before.id);
    (machine.id == id ? machine.name : editById(machine.states, id)->name) = name;
    for (qsizetype i = 0; i < machine.states.size(); ++i) {
        format::Timeline *timeline = editById(scene.timelines, machine.states.at(i).timeline);
        const QString wanted = timelineNameOf(machine, machine.states.at(i));
        if (timeline && timeline->name == timelineNameOf(before, before.states.at(i)) && timeline->name != wanted)
            timeline->name = FreeNames(scene.timelines).take(wanted);
    }
}

void renameMachinesOf(Scene &scene, const QString &before, const QString &after)
{
    for (const char *ending : {pointerEnding, switchEnding}) {
        if (const Machine *machine = format::findByName(scene.machines, QString(before + ending)))
            renameInMachine(scene, QString(machine->id), FreeNames(scene.machines).take(after + ending));
    }
}

void removeFromMachines(Scene &scene, const QSet<QString> &ids)
{
    if (ids.isEmpty())
        return;
    QSet<QString> played;
    for (Machine &machine : scene.machines) {
        const auto goes = [&](const auto &part) { return ids.contains(machine.id) || ids.contains(part.id); };
        if (std::ranges::any_of(machine.states, goes))
            pinStates(machine);
        for (const State &state : std::as_const(machine.states))
            played.insert(goes(state) ? state.timeline : QString());
        machine.states.removeIf(goes);
        machine.transitions.removeIf(goes);
    }
    scene.machines.removeIf([&](const Machine &machine) { return ids.contains(machine.id); });
    scene.timelines.removeIf(
        [&](const format::Timeline &each) { return played.contains(each.id) && !isTimelineUsed(scene, each.id); });
    dropDangling(scene);
}

QSet<QString> machinesOf(const Scene &scene, const QSet<QString> &items)
{
    if (scene.machines.isEmpty())
        return {};
    const ItemIndex all(scene.items);
    QSet<QString> ids;
    for (const Machine &machine : scene.machines) {
        QSet<QString> moved;
        QSet<QString> heard;
        for (const State &state : machine.states) {
            const format::Timeline *timeline = findById(scene.timelines, state.timeline);
            for (const format::Track &track : timeline ? timeline->tracks : QList<format::Track>())
                moved.insert(track.target.item);
        }
        for (const Transition &transition : machine.transitions) {
            heard.insert(transition.source);
            for (const format::Condition &condition : transition.when)
                heard.insert(condition.source);
        }
        // A flag that an item toggles stands for that item.
        for (const format::Trigger &trigger : scene.triggers) {
            if (heard.contains(trigger.target) && findById(scene.variables, trigger.target))
                heard.insert(trigger.source);
        }
        heard.removeIf([&](const QString &id) { return !all.find(id); });
        if (const QSet<QString> &own = moved.isEmpty() ? heard : moved; !own.isEmpty() && items.contains(own))
            ids.insert(machine.id);
    }
    return ids;
}

QString addPointerStates(Scene &scene, const QString &itemId)
{
    const format::Item item = *findById(scene.items, itemId);
    Machine &machine = machineWith(scene, item.name + pointerEnding, {"idle", "hovered", "pressed"});
    const QList<State> states = machine.states;
    const auto is = [&](const char *read, bool holds) { return format::Condition{itemId, read, "==", holds}; };
    const QString any = format::anyState.toString();
    machine.transitions = {blendedTransition(any, states[0].id, 180, {is("hovered", false), is("pressed", false)}),
                           blendedTransition(any, states[1].id, 120, {is("hovered", true), is("pressed", false)}),
                           blendedTransition(any, states[2].id, 60, {is("pressed", true)})};
    const format::Field &field = *format::kindOf(item).field(u"scale");
    for (const auto &[state, factor] : {std::pair(states[1].id, 1.05), {states[2].id, 0.96}}) {
        const double scale = tidyShare(format::propertyValue(item, "scale").toDouble() * factor);
        setKeys(timelineOfState(scene, state, Document::freshId("timeline")), 0,
                {{itemId, "scale", std::clamp(scale, field.minimum, field.maximum)}});
    }
    return states[1].id;
}

QString addSwitchStates(Scene &scene, const QString &itemId)
{
    const QString name = findById(scene.items, itemId)->name;
    const QString flag = addVariable(scene, name, false);
    scene.triggers.append({.id = Document::freshId("trigger"),
                           .event = "clicked",
                           .source = itemId,
                           .action = "toggleVariable",
                           .target = flag});
    Machine &machine = machineWith(scene, name + switchEnding, {"off", "on"});
    const QString off = machine.states.first().id;
    const QString on = machine.states.last().id;
    machine.transitions = {blendedTransition(off, on, 200, {{flag, {}, "==", true}}),
                           blendedTransition(on, off, 200, {{flag, {}, "==", false}})};
    return on;
}

} // namespace pirouette::designer
