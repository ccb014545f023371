#pragma once

#include "scene/logic/live_logic.h"
#include "scene/logic/scene_pointer.h"

#include <QHash>
#include <QMetaMethod>

#include <deque>

namespace pirouette {

/// A LiveLogic laid out for running: which signals to listen to, and whom each concerns. It is made once and then only
/// read, so whoever is running it keeps it alive while handlers replace it.
class Wiring
{
public:
    /// The entry on which each wheel last landed.
    using Winners = QHash<const QObject *, QVariantMap>;
    /// An event by what it listens to, so that "clicked" and "buttonClicked" are one, and its source. That is null for
    /// events that have none, or that come with a name.
    using EventKey = std::pair<QByteArray, const QObject *>;

    struct Test {
        std::function<QVariant()> read;
        const format::TestKind *kind = nullptr;
        QVariant value;

        /// For a binding with no test, the reading itself.
        QVariant result() const { return kind ? QVariant(format::passes(*kind, read(), value)) : read(); }
    };

    struct Event {
        const format::EventKind *kind = nullptr;
        QPointer<QObject> source;
        QString name;
        /// With no `kind`, the source is a machine that is to blend for this long to the state of that name.
        double duration = 0;
        /// How many events have led to it in no time.
        int depth = 0;

        EventKey key() const { return keyOf(*kind, source); }
    };

    struct Cause {
        /// Its kind is null if it waits for no event. Its source and name may be left open.
        Event event;
        /// Whether it named a source, which may have been destroyed since.
        bool hasSource = false;
        QList<Test> when;

        bool holds() const;
        bool hears(const Event &other) const;
    };

    struct Binding {
        LiveBinding live;
        Test test;
        /// A binding that depends on its own property must not go round and round.
        mutable bool isWriting = false;
    };

    struct Trigger {
        LiveTrigger live;
        Cause cause;
        std::optional<Binding> valueFrom;
    };

    struct Transition {
        LiveTransition live;
        Cause cause;
    };

    struct Machine {
        QPointer<MotionMachine> object;
        /// By the name of the state that they leave, in order.
        QHash<QString, QList<Transition>> transitions;
    };

    /// Whom an event concerns. Machines are indexes, in rising order.
    struct Listeners {
        QList<Trigger> triggers;
        QList<int> machines;
    };

    /// One signal of one object.
    struct Voice {
        QPointer<QObject> speaker;
        QMetaMethod signal;
        /// It means each of these events, if that one's test passes.
        QList<std::pair<Event, Test>> events;
        /// These may read another value now.
        QList<int> machines;
        QList<int> bindings;
    };

    /// Warnings name `owner`. With `hearsAll`, states tell of their events though nothing listens.
    Wiring(const LiveLogic &logic, const QObject *owner, std::shared_ptr<const Winners> winners, bool hearsAll);

    static EventKey keyOf(const format::EventKind &kind, const QObject *source);
    /// Those that give the last winner.
    static QSet<DampingWheel *> wheelsOf(const LiveLogic &logic);

    /// By speaker and the index of its signal.
    QHash<std::pair<const QObject *, int>, Voice> voices;
    QHash<EventKey, Listeners> listeners;
    QList<Machine> machines;
    QHash<const MotionMachine *, int> machineIndexes;
    QList<Binding> bindings;
    QList<QPointer<MotionVariable>> variables;
    QSet<DampingWheel *> wheels;
    /// Whether it uses nothing but the triggers of scene format 1.
    bool isVersion1 = true;

private:
    /// What is to follow a reading: one of these lists of a voice, and the index to put there.
    using Follower = std::pair<QList<int> Voice::*, int>;

    void addMachine(MotionMachine &machine);
    Cause causeOf(const LiveCause &cause, std::optional<Follower> follower);
    void listen(const format::EventKind &kind, QObject &source);
    Test testOf(const LiveCondition &condition, bool shown, std::optional<Follower> follower);
    QObject *pointerOf(QObject &source, const QString &need);
    /// Null if the speaker has no such signal.
    Voice *voiceOf(QObject *speaker, const QMetaMethod &signal);

    const QObject *m_owner;
    std::shared_ptr<const Winners> m_winners;
    std::deque<PointerUse> m_pointers;
};

} // namespace pirouette
