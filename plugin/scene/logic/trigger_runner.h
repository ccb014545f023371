#pragma once

#include "scene/logic/wiring.h"

#include <set>

namespace pirouette {

class Alarm;
class KeyListener;

/// Runs the triggers, machines and bindings of one scene.
///
/// Events queue, and each is handled to its end: its triggers act, machines take their transitions, the states that
/// they enter have their own triggers, and machines follow their conditions until none holds. Only then comes the next.
class TriggerRunner : public QObject
{
    Q_OBJECT

public:
    /// Is told of each event as its turn comes.
    using Observer = std::function<void(const Wiring::Event &)>;

    /// It is a child of `owner`, whom warnings name. `describe` gives the logic as it is at the time.
    TriggerRunner(QObject *owner, std::function<LiveLogic()> describe);
    ~TriggerRunner() override;

    /// The logic has changed.
    void relink();
    /// Listens to the wheels before it starts, so that it knows a winner before whoever connects to them later.
    void followWheels();
    void setObserver(Observer observer) { m_observer = std::move(observer); }

    /// With variables or machines, or if it `waits`, the scene first only loads: bindings and machines follow the
    /// variables with no motion. It begins when the event loop or the clock next turns, or at the first event.
    void start(bool waits = false);
    /// It loads, and never begins.
    void hold();
    /// Ends the loading.
    void begin();
    void stop();

    /// Causes the event "received". Before the start, that waits for the scene to begin.
    void send(const QString &name);
    QString lastWinner() const { return m_lastWinner; }

    // For its machines.
    void force(MotionMachine &machine, const QString &state, double duration);
    void reconsider(const MotionMachine &machine);
    /// The times above 0 after which a transition may leave its state, the longest first.
    QList<double> waitsOf(const MotionMachine &machine) const;

signals:
    void lastWinnerChanged();
    /// By the action "send".
    void sent(const QString &name);

private slots:
    void hear() { hearName({}); }
    void hearName(const QString &name);

private:
    enum class Phase : std::uint8_t { Stopped, Held, Loading, Running };
    using Event = Wiring::Event;
    class Turn;

    void load(Phase phase);
    void beginOnceCreated(quint64 start);
    void wire();
    void followWheels(const QSet<DampingWheel *> &wheels);
    void noteWinner(int index, const QVariantMap &entry);
    void setLastWinner(const QString &label);

    void post(const Event &event);
    /// With `eventFirst`, the oldest event comes before the machines that are to be reconsidered.
    void drain(bool eventFirst = false);
    void handle(const Event &event, const Turn &turn);
    void handleAtOnce(const Event &event);
    void act(const Wiring::Trigger &wired);
    void move(MotionMachine &machine, const LiveTransition &transition, const Turn &turn);
    void advanceMachine(int index, const Turn &turn);
    /// Null if none holds. `event` may be null.
    static const Wiring::Transition *choose(const Wiring::Machine &machine, const Event *event);
    /// False, after one warning, for what comes round too often before the queue is empty.
    bool admits(const Wiring::EventKey &key, const QString &name, const QString &place);
    void enqueue(Event event);
    void disconnectVoices();

    std::function<LiveLogic()> m_describe;
    Observer m_observer;
    std::shared_ptr<const Wiring> m_wiring;
    QList<QMetaObject::Connection> m_connections;
    QList<QPointer<DampingWheel>> m_wheels;
    std::shared_ptr<Wiring::Winners> m_winners = std::make_shared<Wiring::Winners>();
    QString m_lastWinner;
    std::unique_ptr<KeyListener> m_keys;
    std::shared_ptr<Alarm> m_firstStep;

    Phase m_phase = Phase::Stopped;
    /// Tells one start from the next.
    quint64 m_starts = 0;
    QList<Event> m_events;
    /// The entries into states, which belong to the event that is being handled.
    QList<Event> m_entries;
    /// The indexes of machines whose conditions may hold now.
    std::set<int> m_unsettled;
    QStringList m_sentEarly;
    /// Since the queue was last empty: the depth of the last event, what has come round, and the work done.
    int m_eventDepth = 0;
    QHash<std::pair<Wiring::EventKey, QString>, int> m_repeats;
    qint64 m_work = 0;
    bool m_draining = false;
    bool m_warnedOfCircle = false;
    /// How many calls of `handleAtOnce` are under way, and whether they have been found to be endless.
    int m_depth = 0;
    bool m_circling = false;
};

} // namespace pirouette
