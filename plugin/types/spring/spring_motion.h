#pragma once

#include "core/deletion_watch.h"
#include "core/sparse.h"
#include "engine/engine.h"
#include "engine/spring_run.h"
#include "types/motion_group.h"
#include "types/spring/fling_limits.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QQmlProperty>
#include <QQmlPropertyValueSource>

namespace pirouette {

/// Follows `to` as a mass on a spring does, and keeps its velocity when `to` changes.
class PIROUETTE_EXPORT SpringMotion : public QObject,
                                      public QQmlParserStatus,
                                      public QQmlPropertyValueSource,
                                      private SpringRun::Listener
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus QQmlPropertyValueSource)
    QML_ELEMENT

    /// The goal. The one that is declared is taken without motion, unless `value` or `velocity` is declared too.
    Q_PROPERTY(QVariant to READ to WRITE setTo NOTIFY toChanged FINAL)
    /// Above 0. Default 300.
    Q_PROPERTY(double stiffness READ stiffness WRITE setStiffness NOTIFY stiffnessChanged FINAL)
    /// 0 swings for ever. Default 30.
    Q_PROPERTY(double damping READ damping WRITE setDamping NOTIFY dampingChanged FINAL)
    /// Above 0. Default 1.
    Q_PROPERTY(double mass READ mass WRITE setMass NOTIFY massChanged FINAL)
    /// In place of `stiffness`: the milliseconds of one swing without damping.
    Q_PROPERTY(double response READ response WRITE setResponse NOTIFY responseChanged)
    /// In place of `damping`, from -1 to 1. From 0 down it does not overshoot.
    Q_PROPERTY(double bounce READ bounce WRITE setBounce NOTIFY bounceChanged)
    /// It settles once it will stay this close to `to`. Unset, it reads 0 and is a thousandth of the move.
    Q_PROPERTY(double epsilon READ epsilon WRITE setEpsilon RESET resetEpsilon NOTIFY epsilonChanged FINAL)
    /// Writing it is a jump, from which the spring goes on.
    Q_PROPERTY(QVariant value READ value WRITE setValue NOTIFY valueChanged FINAL)
    /// Per second. Writing it is a push.
    Q_PROPERTY(QVariant velocity READ velocity WRITE setVelocity NOTIFY velocityChanged FINAL)
    Q_PROPERTY(bool running READ running NOTIFY runningChanged FINAL)
    /// With `property`, what it drives. `SpringMotion on x` needs neither.
    Q_PROPERTY(QObject *target READ targetObject WRITE setTargetObject NOTIFY targetChanged FINAL)
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY propertyChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    /// Default Numerical.
    Q_PROPERTY(RotationDirection rotationDirection READ rotationDirection WRITE setRotationDirection NOTIFY
                   rotationDirectionChanged)
    /// Where `fling()` may end: a step or an array of stops, and two bounds. Each is unset by default.
    Q_PROPERTY(QVariant snap READ snap WRITE setSnap NOTIFY snapChanged)
    Q_PROPERTY(QVariant minimum READ minimum WRITE setMinimum NOTIFY minimumChanged)
    Q_PROPERTY(QVariant maximum READ maximum WRITE setMaximum NOTIFY maximumChanged)

public:
    enum RotationDirection : int { Numerical, Shortest, Clockwise, CounterClockwise };
    Q_ENUM(RotationDirection)

    using QObject::QObject;
    ~SpringMotion() override;

    QVariant to() const { return m_run ? variantOf(m_to) : declared(m_declared->to, {}); }
    void setTo(const QVariant &to);
    double stiffness() const { return m_tuning.get(SpringTuning::Stiffness); }
    void setStiffness(double stiffness) { tune(SpringTuning::Stiffness, stiffness); }
    double damping() const { return m_tuning.get(SpringTuning::Damping); }
    void setDamping(double damping) { tune(SpringTuning::Damping, damping); }
    double mass() const { return m_tuning.get(SpringTuning::Mass); }
    void setMass(double mass) { tune(SpringTuning::Mass, mass); }
    double response() const { return m_tuning.get(SpringTuning::Response); }
    void setResponse(double ms) { tune(SpringTuning::Response, ms); }
    double bounce() const { return m_tuning.get(SpringTuning::Bounce); }
    void setBounce(double bounce) { tune(SpringTuning::Bounce, bounce); }
    double epsilon() const { return m_tuning.get(SpringTuning::Epsilon); }
    void setEpsilon(double epsilon) { tune(SpringTuning::Epsilon, epsilon); }
    void resetEpsilon();
    QVariant value() const { return m_run ? variantOf(m_run->value()) : declared(m_declared->value, m_declared->to); }
    void setValue(const QVariant &value);
    QVariant velocity() const;
    void setVelocity(const QVariant &velocity);
    bool running() const { return m_run && m_run->isActive(); }
    QObject *targetObject() const { return m_target; }
    void setTargetObject(QObject *target);
    QString propertyName() const { return m_propertyName; }
    void setPropertyName(const QString &name);
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);
    RotationDirection rotationDirection() const { return static_cast<RotationDirection>(m_tuning.turning); }
    void setRotationDirection(RotationDirection direction);
    QVariant snap() const { return m_limits->snap; }
    void setSnap(const QVariant &snap);
    QVariant minimum() const { return m_limits->minimum; }
    void setMinimum(const QVariant &minimum);
    QVariant maximum() const { return m_limits->maximum; }
    void setMaximum(const QVariant &maximum);

    /// Springs to `to` from where the property is now, as after a drag. Does nothing while running.
    Q_INVOKABLE void start();
    /// Leaves the value where it is. Both return false if it was not running.
    Q_INVOKABLE bool stop();
    /// Settles at once.
    Q_INVOKABLE bool complete();
    /// Goes on at that velocity, and sets `to` to where it would glide. False for bad input.
    Q_INVOKABLE bool fling(const QVariant &velocity);

signals:
    /// It has come to rest, exactly on `to`.
    void settled();
    /// It was stopped, or lost its property to a newer motion.
    void interrupted();

    void toChanged();
    void stiffnessChanged();
    void dampingChanged();
    void massChanged();
    void responseChanged();
    void bounceChanged();
    void epsilonChanged();
    void valueChanged();
    void velocityChanged();
    void runningChanged();
    void targetChanged();
    void propertyChanged();
    void groupChanged();
    void rotationDirectionChanged();
    void snapChanged();
    void minimumChanged();
    void maximumChanged();

private:
    using Signal = void (SpringMotion::*)();

    /// What is written before completion.
    struct Declared {
        QVariant to;
        QVariant value;
        QVariant velocity;
    };

    void classBegin() override {}
    void componentComplete() override;
    void setTarget(const QQmlProperty &property) override;
    void springMoved() override;
    void springEnded(bool settled) override;

    /// Delivers what is due, runs `change(SpringRun *)`, then emits `signal`, for as long as handlers leave this
    /// object alive. The run is null until the component is complete.
    template <typename Change>
    void call(const Change &change, Signal signal = nullptr)
    {
        const DeletionWatch alive(m_watches);
        const std::shared_ptr<SpringRun> run = m_run;
        if (run && !run->engine().admitsCall(this))
            return;
        std::optional<Motion::Call> call;
        if (run)
            call.emplace(*run);
        if (alive)
            change(run.get());
        if (alive && signal)
            (this->*signal)();
    }
    void tune(SpringTuning::Knob knob, double value);
    void retune(const SpringTuning &tuning);
    void limit(QVariant FlingLimits::*field, const QVariant &value, Signal signal);
    void drive(QObject *target, const QString &name, Signal signal);
    bool endRun(void (SpringRun::*how)());
    /// Empty if the property cannot be driven, which has been warned of; a null channel if there is none to drive.
    std::optional<ChannelRef> findChannel(Engine &engine, QObject *target, const QString &name) const;

    static QVariant declared(const QVariant &value, const QVariant &otherwise);
    ValueKind kind() const { return m_kind.value_or(ValueKind::Real); }
    QVariant variantOf(const Numbers &numbers) const { return toVariant(numbers, kind()); }
    /// A velocity of a colour or a rotation is four plain numbers.
    ValueKind kindOfVelocity() const { return mixingOf(kind()) == Mixing::Linear ? kind() : ValueKind::Vector4; }
    void settleKind(ValueKind kind);
    /// Empty, after a warning, unless it is a value of that kind. Without a kind, its own becomes the spring's.
    std::optional<Numbers> accept(const char *name, const QVariant &given, std::optional<ValueKind> kind);
    /// Before completion, when the kind may not be known yet.
    void declare(QVariant Declared::*field, const char *name, const QVariant &given, Signal signal);

    DeletionWatch::List m_watches;
    std::shared_ptr<SpringRun> m_run;
    /// As last announced.
    bool m_running = false;
    SpringFlight::State m_announced;
    SpringTuning m_tuning;
    Sparse<FlingLimits> m_limits;
    Sparse<Declared> m_declared;
    Numbers m_to{0};
    /// Its property's, or else that of the first value it is given. An int counts as real.
    std::optional<ValueKind> m_kind;
    /// Whether `to` has been written.
    bool m_aimed = false;
    QPointer<QObject> m_target;
    QString m_propertyName;
    QPointer<MotionGroup> m_group;
    /// The property after `on`.
    QQmlProperty m_source;
};

} // namespace pirouette
