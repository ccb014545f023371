#include "scene/logic/wiring.h"

#include "engine/properties/naming.h"
#include "engine/properties/value_kind.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/motion_variable.h"
#include "types/bad_input.h"
#include "types/wheel/damping_wheel.h"

#include <QQmlPropertyMap>

namespace pirouette {

namespace {

const format::EventKind &eventNamed(QStringView name)
{
    return *format::findByName(format::eventKinds(), name);
}

void appendOnce(QList<int> &indexes, int index)
{
    if (indexes.isEmpty() || indexes.last() != index)
        indexes.append(index);
}

} // namespace

bool Wiring::Cause::holds() const
{
    return std::ranges::all_of(when, [](const Test &test) { return test.result().toBool(); });
}

bool Wiring::Cause::hears(const Event &other) const
{
    return event.kind && event.key() == other.key() && (event.name.isEmpty() || event.name == other.name) &&
           (!hasSource || (event.source && event.source == other.source));
}

Wiring::EventKey Wiring::keyOf(const format::EventKind &kind, const QObject *source)
{
    return {kind.signal.isEmpty() ? kind.name.toLatin1() : kind.signal, kind.needsSource() ? source : nullptr};
}

Wiring::Wiring(const LiveLogic &logic, const QObject *owner, std::shared_ptr<const Winners> winners, bool hearsAll)
    : variables(logic.variables.begin(), logic.variables.end()),
      wheels(wheelsOf(logic)),
      isVersion1(logic.variables.isEmpty() && logic.machines.isEmpty()),
      m_owner(owner),
      m_winners(std::move(winners))
{
    for (const LiveTrigger &trigger : logic.triggers) {
        const Cause cause = causeOf(trigger.cause, {});
        Trigger &wired = listeners[cause.event.key()].triggers.emplace_back(Trigger{trigger, cause});
        if (trigger.valueFrom)
            wired.valueFrom = {*trigger.valueFrom, testOf(trigger.valueFrom->reading, false, {})};
        isVersion1 =
            isVersion1 && trigger.cause.event->since == 1 && trigger.action->since == 1 && cause.when.isEmpty();
    }
    for (MotionMachine *machine : logic.machines) {
        addMachine(*machine);
        for (MotionState *state : hearsAll ? machine->states() : QList<MotionState *>())
            listen(eventNamed(u"stateEntered"), *state);
    }
    for (const LiveBinding &binding : logic.bindings) {
        const Follower follower{&Voice::bindings, static_cast<int>(bindings.size())};
        bindings.append({binding, testOf(binding.reading, !binding.reading.test, follower)});
    }
    for (QObject *component : logic.components)
        listen(eventNamed(u"received"), *component);
}

QSet<DampingWheel *> Wiring::wheelsOf(const LiveLogic &logic)
{
    QSet<DampingWheel *> wheels;
    for (QObject *wheel : logic.wheels)
        wheels.insert(wheelOf(wheel));
    for (const LiveTrigger &trigger : logic.triggers)
        wheels << wheelOf(trigger.cause.source) << wheelOf(trigger.target);
    wheels.remove(nullptr);
    return wheels;
}

void Wiring::addMachine(MotionMachine &machine)
{
    const int index = static_cast<int>(machines.size());
    Machine wired{&machine};
    for (const LiveTransition &transition : machine.transitions()) {
        // A transition that waits for an event reads its conditions only then.
        const auto follower = transition.cause.event ? std::nullopt : std::optional(Follower{&Voice::machines, index});
        const Cause cause = causeOf(transition.cause, follower);
        wired.transitions[transition.from].append({transition, cause});
        if (cause.event.kind)
            appendOnce(listeners[cause.event.key()].machines, index);
    }
    machines.append(wired);
    machineIndexes.insert(&machine, index);
}

Wiring::Cause Wiring::causeOf(const LiveCause &cause, std::optional<Follower> follower)
{
    const bool usesSource = cause.event && !cause.event->source.isEmpty();
    Cause wired{.event = {cause.event, usesSource ? cause.source : nullptr, cause.name},
                .hasSource = usesSource && (cause.source || cause.event->needsSource())};
    if (cause.event == &eventNamed(u"keyPressed") && !cause.name.isEmpty()) {
        if (const QString key = format::keyName(cause.name); !key.isEmpty())
            wired.event.name = key;
        else
            refuse(m_owner, "the name of a key", u'"' + cause.name + u'"', R"(a key such as "Space" or "Ctrl+S")");
    }
    if (usesSource && cause.source)
        listen(*cause.event, *cause.source);
    for (const LiveCondition &condition : cause.when)
        wired.when.append(testOf(condition, false, follower));
    return wired;
}

void Wiring::listen(const format::EventKind &kind, QObject &source)
{
    Voice *voice = nullptr;
    Test test;
    if (!kind.read.isEmpty()) {
        QObject *speaker = pointerOf(source, kind.read);
        const QMetaObject *meta = speaker ? speaker->metaObject() : &QObject::staticMetaObject;
        voice = voiceOf(speaker, meta->property(meta->indexOfProperty(kind.read.toLatin1())).notifySignal());
        if (voice)
            test = testOf({speaker, kind.read, &format::testKinds().first(), kind.becomes}, false, {});
    } else {
        // An item may pass on its wheel's signals before the winner is known here.
        voice = voiceOf(wheelOf(&source), signalNamed(wheelOf(&source), kind.signal));
        QObject *speaker = kind.source == u"item" ? pointerOf(source, QString::fromLatin1(kind.signal)) : &source;
        voice = voice ? voice : voiceOf(speaker, signalNamed(speaker, kind.signal));
    }
    if (!voice) {
        warn(m_owner, kind.source == u"item" ? QStringLiteral("the source of \"%1\" must be an Item").arg(kind.name)
                                             : QStringLiteral("the source of \"%1\" must have the signal %2")
                                                   .arg(kind.name, QString::fromLatin1(kind.signal)));
        return;
    }
    const Event event{&kind, &source};
    if (std::ranges::none_of(voice->events, [&](const auto &known) { return known.first.key() == event.key(); }))
        voice->events.append({event, test});
}

Wiring::Test Wiring::testOf(const LiveCondition &condition, bool shown, std::optional<Follower> follower)
{
    Test test{[] { return QVariant(); }, condition.test, plainValue(condition.value)};
    const auto follow = [&](QObject *speaker, const QMetaMethod &signal) {
        if (Voice *voice = follower ? voiceOf(speaker, signal) : nullptr)
            appendOnce(voice->*follower->first, follower->second);
    };
    if (!condition.source)
        return test;
    const QString &read = condition.read;
    const QString name = read.section(u'.', 1);
    if (DampingWheel *wheel = wheelOf(condition.source);
        wheel && (read == u"spinning" || read.startsWith(u"winner."))) {
        // Not `runningChanged`, which comes before the winner is known.
        for (const char *signal : {"started", "landed", "cancelled"})
            follow(wheel, signalNamed(wheel, signal));
        wheels.insert(wheel);
        test.read = [wheel = QPointer(wheel), name, winners = m_winners] {
            return name.isEmpty() ? QVariant(wheel && wheel->running()) : winners->value(wheel).value(name);
        };
        return test;
    }
    if (read.startsWith(u"variables.")) {
        for (const char *signal : {"variableChanged", "variablesChanged"})
            follow(condition.source, signalNamed(condition.source, signal));
        test.read = [source = condition.source, name] {
            const auto *values = source ? source->property("variables").value<QQmlPropertyMap *>() : nullptr;
            return values ? values->value(name) : QVariant();
        };
        return test;
    }
    QObject *speaker =
        read == u"hovered" || read == u"pressed" ? pointerOf(*condition.source, read) : condition.source.data();
    const bool isVariable = read.isEmpty() && qobject_cast<MotionVariable *>(speaker);
    const QByteArray propertyName = isVariable ? QByteArray(shown ? "shownValue" : "value") : read.toUtf8();
    const QMetaObject *meta = speaker ? speaker->metaObject() : &QObject::staticMetaObject;
    const QMetaProperty property = meta->property(meta->indexOfProperty(propertyName));
    if (!property.isValid()) {
        warn(m_owner, read.isEmpty() ? describe(*condition.source) + " is no MotionVariable, so say what to read of it"
                                     : describe(*condition.source) + " has no \"" + read + "\" to read");
        return test;
    }
    follow(speaker, property.notifySignal());
    test.read = [speaker = QPointer(speaker), property] {
        return speaker ? plainValue(property.read(speaker)) : QVariant();
    };
    test.read = condition.ask ? condition.ask : test.read;
    return test;
}

QObject *Wiring::pointerOf(QObject &source, const QString &need)
{
    return m_pointers.emplace_back(source, need).speaker();
}

Wiring::Voice *Wiring::voiceOf(QObject *speaker, const QMetaMethod &signal)
{
    if (!speaker || !signal.isValid())
        return nullptr;
    Voice &voice = voices[{speaker, signal.methodIndex()}];
    voice.speaker = speaker;
    voice.signal = signal;
    return &voice;
}

} // namespace pirouette
