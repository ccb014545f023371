#pragma once

#include "scene/logic/live_logic.h"
#include "scene/logic/motion_state.h"

namespace pirouette {

class Alarm;
class StateBlend;
class TriggerRunner;

/// Is in one of its states at a time, and blends from each to the next. A TriggerRunner tells it which transitions to
/// take: that of the MotionTriggers around it, or else one of its own.
class PIROUETTE_EXPORT MotionMachine : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "parts")

    /// Its MotionStates and MotionTransitions. Other objects may stand here too.
    Q_PROPERTY(QQmlListProperty<QObject> parts READ parts FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    /// The name of the state that it starts in. Default: the first.
    Q_PROPERTY(QString initial READ initial WRITE setInitial NOTIFY initialChanged FINAL)
    /// The name of the state that it is in, or is blending into.
    Q_PROPERTY(QString state READ state NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool blending READ isBlending NOTIFY blendingChanged FINAL)
    /// Paces its blends and its waits. A timeline has a group of its own.
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)

public:
    explicit MotionMachine(QObject *parent = nullptr);
    ~MotionMachine() override;

    QQmlListProperty<QObject> parts() { return m_parts.property(this); }
    QString name() const { return m_name; }
    void setName(const QString &name);
    QString initial() const { return m_initial; }
    void setInitial(const QString &name);
    QString state() const;
    bool isBlending() const { return m_blending; }
    MotionGroup *group() const;
    void setGroup(MotionGroup *group);

    /// Causes the event "received", for it and for all else in its MotionTriggers.
    Q_INVOKABLE void send(const QString &name);
    /// Blends to that state in its turn among the events, whether or not a transition leads there.
    Q_INVOKABLE void goTo(const QString &state, double duration = 0);
    /// Whether an `after` time of its state is still to come.
    bool isWaiting() const { return !m_waits.isEmpty(); }

    /// For a machine of a scene file, in place of `parts`.
    void setContent(const QList<MotionState *> &states, const QList<LiveTransition> &transitions);
    QList<MotionState *> states() const;
    /// Without those that cannot be used. It warns of them.
    QList<LiveTransition> transitions() const;

    // For its runner. Those that move it may run handlers that destroy anything.
    void setRunner(TriggerRunner *runner);
    bool hasState() const { return !m_state.isNull(); }
    /// Shows the initial state, or with a name that one, and starts nothing. With `atEnd`, its timeline is over.
    void pose(const QString &name, bool atEnd);
    /// Goes on from a pose: starts the timeline, unless that is over, and the waits.
    void begin();
    void takeTransition(const LiveTransition &transition);
    bool hasWaitedFor(const LiveTransition &transition) const;
    /// Leaves its state, and writes nothing.
    void reset();

    // For its list.
    bool take(QObject &part);
    void letGo(QObject &part) { part.disconnect(this); }
    void contentChanged();

signals:
    void nameChanged();
    void initialChanged();
    void stateChanged();
    void blendingChanged();
    void groupChanged();

private:
    void classBegin() override;
    void componentComplete() override { m_complete = true; }
    /// Starts the runner, which it makes if it has none, unless the machine is still being created.
    void wake();

    MotionState *stateNamed(const QString &name) const;
    /// Returns whether the machine is still there, and in that state.
    bool enter(MotionState *state, Nanos duration, const Easing &easing,
               const std::function<void(TimelineDirector &)> &show);
    void releaseTimeline();
    void startWaits();
    void endWait();
    void noteArrival();

    ObjectList<QObject> m_parts;
    QList<QPointer<MotionState>> m_givenStates;
    QList<LiveTransition> m_givenTransitions;
    QString m_name;
    QString m_initial;
    QPointer<MotionGroup> m_group;
    QPointer<TriggerRunner> m_runner;
    QPointer<MotionState> m_state;
    /// The one whose tracks write through the blend.
    QPointer<TimelineDirector> m_timeline;
    std::shared_ptr<StateBlend> m_blend;
    std::shared_ptr<Alarm> m_alarm;
    /// The `after` times of the state that are still to come, the longest first; and the last that has passed.
    QList<double> m_waits;
    double m_waited = 0;
    /// Machines that are made later show over this one.
    std::uint64_t m_order;
    bool m_complete = true;
    bool m_blending = false;
    bool m_posedAtEnd = false;
};

} // namespace pirouette
