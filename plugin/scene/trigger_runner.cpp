#include "scene/trigger_runner.h"

#include "format/entries/entry_values.h"
#include "types/bad_input.h"
#include "types/wheel/damping_wheel.h"

#include <QMetaMethod>

namespace pirouette {

namespace {

/// Invalid if there is none.
QMetaMethod signalNamed(const QObject *object, const QByteArray &name)
{
    for (int index = object ? object->metaObject()->methodCount() - 1 : -1; index >= 0; --index) {
        const QMetaMethod method = object->metaObject()->method(index);
        if (method.methodType() == QMetaMethod::Signal && !(method.attributes() & QMetaMethod::Cloned) &&
            method.name() == name)
            return method;
    }
    return {};
}

} // namespace

void TriggerRunner::link(const QList<LiveTrigger> &triggers, const QList<QObject *> &wheels)
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_atStart.clear();
    m_byVoice.clear();

    // These come first, so that the winner is known when the triggers of a landing act.
    QSet<DampingWheel *> drawing;
    for (QObject *wheel : wheels)
        drawing.insert(wheelOf(wheel));
    for (const LiveTrigger &trigger : triggers)
        drawing << wheelOf(trigger.source) << wheelOf(trigger.target);
    drawing.remove(nullptr);
    // A wheel that stays keeps its connection, and so its place before later listeners.
    for (const QPointer<DampingWheel> &wheel : std::exchange(m_wheels, {drawing.begin(), drawing.end()})) {
        if (wheel && !drawing.contains(wheel))
            disconnect(wheel, &DampingWheel::landed, this, &TriggerRunner::noteWinner);
    }
    for (DampingWheel *wheel : std::as_const(drawing))
        connect(wheel, &DampingWheel::landed, this, &TriggerRunner::noteWinner, Qt::UniqueConnection);

    for (const LiveTrigger &trigger : triggers) {
        if (trigger.event->source.isEmpty())
            m_atStart.append(trigger);
        else if (trigger.source)
            listen(trigger);
    }
}

void TriggerRunner::listen(const LiveTrigger &trigger)
{
    static const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("hear()"));
    // An item may pass on its wheel's signals before the winner is known here.
    for (const QObject *speaker : std::initializer_list<const QObject *>{wheelOf(trigger.source), trigger.source}) {
        const QMetaMethod signal = signalNamed(speaker, trigger.event->signal);
        if (!signal.isValid())
            continue;
        QList<LiveTrigger> &listening = m_byVoice[{speaker, signal.methodIndex()}];
        if (listening.isEmpty())
            m_connections << connect(speaker, signal, this, slot);
        listening.append(trigger);
        return;
    }
    warn(m_owner, QStringLiteral("the source of \"%1\" must have the signal %2")
                      .arg(trigger.event->name, QString::fromLatin1(trigger.event->signal)));
}

void TriggerRunner::start()
{
    if (std::exchange(m_started, true))
        return;
    ++m_starts;
    const QPointer<TriggerRunner> alive(this);
    setLastWinner({});
    if (alive)
        fire(m_atStart);
}

void TriggerRunner::hear()
{
    fire(m_byVoice.value({sender(), senderSignalIndex()}));
}

void TriggerRunner::noteWinner(int /*index*/, const QVariantMap &entry)
{
    setLastWinner(entry.value(format::role::label).toString());
}

void TriggerRunner::setLastWinner(const QString &label)
{
    if (std::exchange(m_memory.lastWinner, label) != label)
        emit lastWinnerChanged();
}

void TriggerRunner::fire(const QList<LiveTrigger> &listening)
{
    // What a trigger does may call a handler that destroys the scene, or loads another.
    const QPointer<TriggerRunner> alive(this);
    const quint64 start = m_starts;
    // Skipping a timeline finishes it inside the call, so triggers can call each other in a circle.
    constexpr int longestChain = 64;
    if (++m_depth > longestChain && !std::exchange(m_circling, true))
        warn(m_owner,
             QStringLiteral("triggers set each other off without end, at \"%1\"").arg(listening.value(0).sourceName));
    for (const LiveTrigger &trigger : QList(listening)) {
        const bool acts = alive && m_started && m_starts == start && !m_circling && trigger.target;
        if (acts && !takeEffect(trigger, TriggerMemory(m_memory)))
            warn(m_owner,
                 QStringLiteral("the target of \"%1\" must be a %2").arg(trigger.action->name, trigger.action->target));
    }
    if (alive && --m_depth == 0)
        m_circling = false;
}

} // namespace pirouette
