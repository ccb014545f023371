// The half of TriggerRunner that starts, stops and listens. trigger_runner_events.cpp has the other.

#include "scene/logic/trigger_runner.h"

#include "engine/alarm.h"
#include "engine/engine.h"
#include "format/entries/entry_values.h"
#include "scene/logic/binding_writes.h"
#include "scene/logic/key_listener.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/motion_variable.h"
#include "types/wheel/damping_wheel.h"

#include <QTimer>

#include <private/qqmlcontextdata_p.h>
#include <private/qqmldata_p.h>

namespace pirouette {

namespace {

/// Whether it is within something that is being made bit by bit, as by an asynchronous Loader. The event loop turns
/// meanwhile, though the scene around it does not listen yet.
bool isIncubating(const QObject *object)
{
    for (; object; object = object->parent()) {
        const QQmlData *data = QQmlData::get(object);
        for (const QQmlContextData *context = data ? data->context : nullptr; context;
             context = context->parent().data()) {
            if (context->incubator())
                return true;
        }
    }
    return false;
}

} // namespace

TriggerRunner::TriggerRunner(QObject *owner, std::function<LiveLogic()> describe)
    : QObject(owner), m_describe(std::move(describe))
{
}

TriggerRunner::~TriggerRunner()
{
    // The wiring lets go of its pointers as it ends, and they may tell of that.
    disconnectVoices();
    if (m_firstStep)
        m_firstStep->cancel();
}

void TriggerRunner::disconnectVoices()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
}

void TriggerRunner::relink()
{
    if (m_phase == Phase::Stopped)
        return;
    wire();
    const auto wiring = m_wiring;
    const QPointer<TriggerRunner> alive(this);
    const auto isCurrent = [&, start = m_starts] { return alive && m_starts == start; };
    const bool wasDraining = std::exchange(m_draining, true);
    for (const QPointer<MotionVariable> &variable : wiring->variables)
        variable->setLoading(m_phase != Phase::Running);
    // Bindings give the rest values, which states need.
    for (qsizetype i = 0; i < wiring->bindings.size() && isCurrent(); ++i)
        writeBinding(wiring->bindings.at(i), parent());
    for (const Wiring::Machine &machine : wiring->machines) {
        if (!isCurrent() || !machine.object || machine.object->hasState())
            continue;
        machine.object->pose({}, m_phase == Phase::Held);
        if (isCurrent() && machine.object && m_phase == Phase::Running)
            machine.object->begin();
    }
    if (!isCurrent())
        return;
    m_draining = wasDraining;
    drain();
}

void TriggerRunner::wire()
{
    static const QMetaMethod plain = staticMetaObject.method(staticMetaObject.indexOfSlot("hear()"));
    static const QMetaMethod named = staticMetaObject.method(staticMetaObject.indexOfSlot("hearName(QString)"));
    static const format::EventKind *keyPressed = format::findByName(format::eventKinds(), u"keyPressed");
    const auto wiring = std::make_shared<const Wiring>(m_describe(), parent(), m_winners, bool(m_observer));
    disconnectVoices();
    // These come first, so that the winner is known when the triggers of a landing act.
    followWheels(wiring->wheels);
    for (const Wiring::Voice &voice : wiring->voices) {
        const bool hasName = voice.signal.parameterType(0) == QMetaType::QString;
        m_connections << connect(voice.speaker, voice.signal, this, hasName ? named : plain);
    }
    m_unsettled.clear();
    for (int index = 0; index < wiring->machines.size(); ++index) {
        wiring->machines.at(index).object->setRunner(this);
        m_unsettled.insert(index);
    }
    if (!wiring->listeners.contains(Wiring::keyOf(*keyPressed, nullptr)))
        m_keys.reset();
    else if (!m_keys)
        m_keys = std::make_unique<KeyListener>(*parent(), [this](const QString &key) { post({keyPressed, {}, key}); });
    m_wiring = wiring;
}

void TriggerRunner::followWheels()
{
    followWheels(Wiring::wheelsOf(m_describe()));
}

void TriggerRunner::followWheels(const QSet<DampingWheel *> &wheels)
{
    // A wheel that stays keeps its connection, and so its place before later listeners.
    for (const QPointer<DampingWheel> &wheel : std::exchange(m_wheels, {wheels.begin(), wheels.end()})) {
        if (wheel && !wheels.contains(wheel))
            disconnect(wheel, &DampingWheel::landed, this, &TriggerRunner::noteWinner);
    }
    for (DampingWheel *wheel : wheels)
        connect(wheel, &DampingWheel::landed, this, &TriggerRunner::noteWinner, Qt::UniqueConnection);
}

void TriggerRunner::start(bool waits)
{
    if (m_phase != Phase::Stopped)
        return;
    const QPointer<TriggerRunner> alive(this);
    const quint64 start = m_starts + 1;
    load(Phase::Loading);
    if (!alive || m_starts != start || m_phase != Phase::Loading)
        return;
    const auto engine = Engine::of(this);
    if (!engine || (!waits && m_wiring->variables.isEmpty() && m_wiring->machines.isEmpty()))
        return begin();
    m_firstStep = m_firstStep ? m_firstStep : std::make_shared<Alarm>(engine, [this] {
        if (!isIncubating(this))
            begin();
    });
    m_firstStep->set(0);
    QMetaObject::invokeMethod(this, [this, start] { beginOnceCreated(start); }, Qt::QueuedConnection);
}

void TriggerRunner::beginOnceCreated(quint64 start)
{
    if (m_starts != start || m_phase != Phase::Loading)
        return;
    if (isIncubating(this))
        QTimer::singleShot(1, this, [this, start] { beginOnceCreated(start); });
    else
        begin();
}

void TriggerRunner::hold()
{
    if (m_phase == Phase::Stopped)
        load(Phase::Held);
}

void TriggerRunner::load(Phase phase)
{
    m_phase = phase;
    ++m_starts;
    m_warnedOfCircle = false;
    m_winners->clear();
    const QPointer<TriggerRunner> alive(this);
    setLastWinner({});
    if (alive)
        relink();
}

void TriggerRunner::begin()
{
    if (m_phase != Phase::Loading)
        return;
    m_phase = Phase::Running;
    if (m_firstStep)
        m_firstStep->cancel();
    const auto wiring = m_wiring;
    const Event started{&format::eventKinds().first()};
    const QStringList sentEarly = std::exchange(m_sentEarly, {});
    if (wiring->isVersion1)
        return handleAtOnce(started);

    const QPointer<TriggerRunner> alive(this);
    const auto isCurrent = [&, start = m_starts] { return alive && m_starts == start; };
    const bool wasDraining = std::exchange(m_draining, true);
    m_entries.append(started);
    for (const QString &name : sentEarly)
        send(name);
    for (const QPointer<MotionVariable> &variable : wiring->variables) {
        if (variable)
            variable->setLoading(false);
    }
    for (const Wiring::Machine &machine : wiring->machines) {
        if (isCurrent() && machine.object)
            machine.object->begin();
        if (isCurrent() && machine.object)
            reconsider(*machine.object);
    }
    if (!isCurrent())
        return;
    m_draining = wasDraining;
    drain();
}

void TriggerRunner::stop()
{
    m_phase = Phase::Stopped;
    ++m_starts;
    m_draining = false;
    m_events.clear();
    m_entries.clear();
    m_unsettled.clear();
    m_sentEarly.clear();
    m_keys.reset();
    if (m_firstStep)
        m_firstStep->cancel();
    disconnectVoices();
    const auto wiring = std::exchange(m_wiring, nullptr);
    for (const Wiring::Machine &machine : wiring ? wiring->machines : QList<Wiring::Machine>()) {
        if (machine.object)
            machine.object->reset();
    }
}

void TriggerRunner::hearName(const QString &name)
{
    const auto wiring = m_wiring;
    const auto voice = wiring->voices.constFind({sender(), senderSignalIndex()});
    if (voice == wiring->voices.cend())
        return;
    QList<Event> events;
    for (const auto &[event, test] : voice->events) {
        // What the application gives a variable while the scene loads is its first value, and no change.
        const bool isGiven = m_phase != Phase::Running && event.kind->source == u"variable";
        if (!isGiven && (!test.kind || test.result().toBool()))
            events.append({event.kind, event.source, event.kind->isNamed() ? name : QString()});
    }
    m_unsettled.insert(voice->machines.begin(), voice->machines.end());

    const QPointer<TriggerRunner> alive(this);
    const auto isCurrent = [&, start = m_starts] { return alive && m_starts == start; };
    for (qsizetype i = 0; i < voice->bindings.size() && isCurrent(); ++i)
        writeBinding(wiring->bindings.at(voice->bindings.at(i)), parent());
    for (qsizetype i = 0; i < events.size() && isCurrent(); ++i)
        post(events.at(i));
    if (isCurrent())
        drain();
}

void TriggerRunner::noteWinner(int /*index*/, const QVariantMap &entry)
{
    m_winners->insert(sender(), entry);
    setLastWinner(format::entryLabel(entry));
}

void TriggerRunner::setLastWinner(const QString &label)
{
    if (std::exchange(m_lastWinner, label) != label)
        emit lastWinnerChanged();
}

} // namespace pirouette
