// The half of TriggerRunner that handles events and moves machines.

#include "format/interaction.h"
#include "scene/logic/binding_writes.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/trigger_runner.h"
#include "types/warnings.h"

namespace pirouette {

namespace {

/// Any number of equal events may come this near to their first cause, as from a thousand machines at once.
constexpr int shallowDepth = 8;
/// Further on, this many leave room for a trigger that counts a variable up in a loop.
constexpr int mostRepeats = 1000;
/// A circle that widens at each turn has to end before memory does. Trying one listener is 1.
constexpr qint64 mostWork = 10'000'000;
constexpr qint64 workOfQueueing = 20;

} // namespace

/// Whatever the runner does may call a handler that destroys it, or starts another scene.
class TriggerRunner::Turn
{
public:
    explicit Turn(TriggerRunner &runner) : m_runner(&runner), m_start(runner.m_starts) {}

    bool goesOn() const { return m_runner && m_runner->m_starts == m_start; }

private:
    QPointer<TriggerRunner> m_runner;
    quint64 m_start;
};

void TriggerRunner::send(const QString &name)
{
    if (m_phase == Phase::Stopped)
        return m_sentEarly.append(name);
    post({format::findByName(format::eventKinds(), u"received"), {}, name});
}

void TriggerRunner::force(MotionMachine &machine, const QString &state, double duration)
{
    // While the scene loads, that is the state which it starts in.
    if (m_phase != Phase::Stopped) {
        enqueue({nullptr, &machine, state, duration});
        drain();
    }
}

void TriggerRunner::post(const Event &event)
{
    const Turn turn(*this);
    begin();
    if (!turn.goesOn() || m_phase != Phase::Running)
        return;
    if (m_wiring->isVersion1)
        return handleAtOnce(event);
    enqueue(event);
    drain(true);
}

void TriggerRunner::enqueue(Event event)
{
    m_work += workOfQueueing;
    event.depth = m_draining ? m_eventDepth + 1 : 0;
    (event.kind && event.kind->source == u"state" ? m_entries : m_events).append(event);
}

void TriggerRunner::reconsider(const MotionMachine &machine)
{
    if (!m_wiring || !m_wiring->machineIndexes.contains(&machine))
        return;
    m_unsettled.insert(m_wiring->machineIndexes.value(&machine));
    drain();
}

void TriggerRunner::drain(bool eventFirst)
{
    if (std::exchange(m_draining, true))
        return;
    m_eventDepth = 0;
    m_repeats.clear();
    m_work = 0;
    const Turn turn(*this);
    for (; turn.goesOn(); eventFirst = false) {
        if (!m_entries.isEmpty()) {
            handle(m_entries.takeFirst(), turn);
        } else if (!m_events.isEmpty() && (eventFirst || m_unsettled.empty())) {
            handle(m_events.takeFirst(), turn);
        } else if (!m_unsettled.empty()) {
            advanceMachine(m_unsettled.extract(m_unsettled.begin()).value(), turn);
        } else {
            m_draining = false;
            return;
        }
    }
}

void TriggerRunner::handle(const Event &event, const Turn &turn)
{
    m_eventDepth = event.depth;
    if (event.depth < shallowDepth)
        m_repeats.clear();
    if (!event.kind) {
        if (auto *machine = static_cast<MotionMachine *>(event.source.data());
            machine && admits({{}, machine}, {}, event.name))
            move(*machine, {.to = event.name, .duration = event.duration}, turn);
        return;
    }
    const auto wiring = m_wiring;
    const auto listeners = wiring->listeners.value(event.key());
    if (!admits({event.key().first, event.source}, event.name, event.name.isEmpty() ? event.kind->name : event.name))
        return;
    m_work += listeners.triggers.size() + listeners.machines.size();
    if (m_observer)
        m_observer(event);
    // All conditions are read first. Else a trigger that sets a flag would set off the one that clears it.
    QList<const Wiring::Trigger *> acting;
    for (const Wiring::Trigger &trigger : listeners.triggers) {
        if (trigger.cause.hears(event) && trigger.cause.holds())
            acting.append(&trigger);
    }
    QList<std::pair<QPointer<MotionMachine>, const LiveTransition *>> moving;
    for (const int index : listeners.machines) {
        if (const Wiring::Transition *chosen = choose(wiring->machines.at(index), &event))
            moving.append({wiring->machines.at(index).object, &chosen->live});
    }
    for (qsizetype i = 0; i < acting.size() && turn.goesOn(); ++i)
        act(*acting.at(i));
    for (const auto &[machine, transition] : std::as_const(moving)) {
        if (turn.goesOn() && machine)
            move(*machine, *transition, turn);
    }
}

void TriggerRunner::move(MotionMachine &machine, const LiveTransition &transition, const Turn &turn)
{
    const QPointer<MotionMachine> alive(&machine);
    if (m_phase == Phase::Running)
        machine.takeTransition(transition);
    else
        machine.pose(transition.to, true);
    if (turn.goesOn() && alive)
        reconsider(machine);
}

void TriggerRunner::handleAtOnce(const Event &event)
{
    const QPointer<TriggerRunner> alive(this);
    const Turn turn(*this);
    const QList<Wiring::Trigger> triggers = m_wiring->listeners.value(event.key()).triggers;
    if (m_observer)
        m_observer(event);
    // Skipping a timeline finishes it inside the call, so triggers can call each other in a circle.
    constexpr int longestChain = 64;
    if (++m_depth > longestChain && !std::exchange(m_circling, true))
        warn(parent(), QStringLiteral("triggers set each other off without end, at \"%1\"")
                           .arg(triggers.value(0).live.cause.sourceName));
    for (const Wiring::Trigger &trigger : triggers) {
        if (turn.goesOn() && !m_circling && trigger.cause.hears(event))
            act(trigger);
    }
    if (alive && --m_depth == 0)
        m_circling = false;
}

void TriggerRunner::act(const Wiring::Trigger &wired)
{
    LiveTrigger trigger = wired.live;
    if (wired.valueFrom && trigger.target) {
        trigger.value = boundValue(*wired.valueFrom, trigger.target->property("value"));
        // A wheel's winner may lack the role that is read.
        if (!trigger.value.isValid())
            return;
    }
    const auto sendOut = [this](const QString &name) {
        const Turn turn(*this);
        send(name);
        if (turn.goesOn())
            emit sent(name);
    };
    if ((trigger.target || !trigger.action->needsTarget()) && !takeEffect(trigger, {m_lastWinner, sendOut})) {
        const format::ActionKind &action = *trigger.action;
        const QString kind = action.variableKind.isEmpty() ? action.target : action.variableKind + u' ' + action.target;
        warn(parent(), QStringLiteral("the target of \"%1\" must be a %2").arg(action.name, kind));
    }
}

void TriggerRunner::advanceMachine(int index, const Turn &turn)
{
    const auto wiring = m_wiring;
    const Wiring::Machine &machine = wiring->machines.at(index);
    const Wiring::Transition *chosen = choose(machine, nullptr);
    // While the scene loads, only conditions move a machine. Any other transition is meant to be seen.
    const bool loads = m_phase != Phase::Running;
    if (!chosen || (loads && (chosen->cause.when.isEmpty() || chosen->live.after.isValid())) ||
        !admits({{}, machine.object}, {}, machine.object->state()))
        return;
    move(*machine.object, chosen->live, turn);
}

const Wiring::Transition *TriggerRunner::choose(const Wiring::Machine &machine, const Event *event)
{
    if (!machine.object || !machine.object->hasState())
        return nullptr;
    const QString state = machine.object->state();
    for (const QString &from : {state, format::anyState.toString()}) {
        const auto leaving = machine.transitions.constFind(from);
        if (leaving == machine.transitions.cend())
            continue;
        for (const Wiring::Transition &transition : *leaving) {
            const bool isDue = !transition.cause.event.kind || (event && transition.cause.hears(*event));
            if (isDue && (from == state || transition.live.to != state) &&
                machine.object->hasWaitedFor(transition.live) && transition.cause.holds())
                return &transition;
        }
    }
    return nullptr;
}

QList<double> TriggerRunner::waitsOf(const MotionMachine &machine) const
{
    if (!m_wiring || !m_wiring->machineIndexes.contains(&machine))
        return {};
    const auto &transitions = m_wiring->machines.at(m_wiring->machineIndexes.value(&machine)).transitions;
    std::set<double> waits;
    for (const QString &from : {machine.state(), format::anyState.toString()}) {
        for (const Wiring::Transition &transition : transitions.value(from)) {
            const bool leaves = from == machine.state() || transition.live.to != machine.state();
            if (leaves && transition.live.after.toDouble() > 0)
                waits.insert(transition.live.after.toDouble());
        }
    }
    return {waits.rbegin(), waits.rend()};
}

bool TriggerRunner::admits(const Wiring::EventKey &key, const QString &name, const QString &place)
{
    if (++m_repeats[{key, name}] <= mostRepeats && m_work <= mostWork)
        return true;
    if (!std::exchange(m_warnedOfCircle, true))
        warn(parent(), QStringLiteral("triggers or transitions set each other off without end, at \"%1\"").arg(place));
    return false;
}

} // namespace pirouette
