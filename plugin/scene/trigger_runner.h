#pragma once

#include "scene/live_trigger.h"

namespace pirouette {

/// Listens to the sources of triggers, and does what they say. MotionScene and MotionTriggers each have one.
class TriggerRunner : public QObject
{
    Q_OBJECT

public:
    /// Warnings name `owner`.
    explicit TriggerRunner(const QObject *owner) : m_owner(owner) {}

    /// Replaces the triggers. Those of one event act in the order of the list. Whichever of `wheels`, or of the wheels
    /// that the triggers name, lands gives the last winner.
    void link(const QList<LiveTrigger> &triggers, const QList<QObject *> &wheels);

    /// Triggers act from `start`, which fires those of the scene's start, until `stop`.
    Q_SLOT void start();
    void stop() { m_started = false; }

    QString lastWinner() const { return m_memory.lastWinner; }

signals:
    void lastWinnerChanged();

private slots:
    void hear();

private:
    /// An object, and the index of its signal.
    using Voice = std::pair<const QObject *, int>;

    void listen(const LiveTrigger &trigger);
    void noteWinner(int index, const QVariantMap &entry);
    void setLastWinner(const QString &label);
    void fire(const QList<LiveTrigger> &listening);

    const QObject *m_owner;
    QList<LiveTrigger> m_atStart;
    QHash<Voice, QList<LiveTrigger>> m_byVoice;
    QList<QMetaObject::Connection> m_connections;
    QList<QPointer<DampingWheel>> m_wheels;
    TriggerMemory m_memory;
    bool m_started = false;
    /// Tells one start from the next.
    quint64 m_starts = 0;
    /// How many calls of `fire` are under way, and whether they have been found to be endless.
    int m_depth = 0;
    bool m_circling = false;
};

} // namespace pirouette
