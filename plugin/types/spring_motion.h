#pragma once

#include "core/deletion_watch.h"
#include "engine/spring_run.h"
#include "types/motion_group.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QQmlProperty>
#include <QQmlPropertyValueSource>

#include <functional>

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
    Q_PROPERTY(double to READ to WRITE setTo NOTIFY toChanged FINAL)
    /// Above 0. Default 300.
    Q_PROPERTY(double stiffness READ stiffness WRITE setStiffness NOTIFY stiffnessChanged FINAL)
    /// 0 swings for ever. Default 30.
    Q_PROPERTY(double damping READ damping WRITE setDamping NOTIFY dampingChanged FINAL)
    /// Above 0. Default 1.
    Q_PROPERTY(double mass READ mass WRITE setMass NOTIFY massChanged FINAL)
    /// It settles once it will stay this close to `to`. Unset, it reads 0 and is a thousandth of the move.
    Q_PROPERTY(double epsilon READ epsilon WRITE setEpsilon RESET resetEpsilon NOTIFY epsilonChanged FINAL)
    /// Writing it is a jump, from which the spring goes on.
    Q_PROPERTY(double value READ value WRITE setValue NOTIFY valueChanged FINAL)
    /// Per second. Writing it is a push.
    Q_PROPERTY(double velocity READ velocity WRITE setVelocity NOTIFY velocityChanged FINAL)
    Q_PROPERTY(bool running READ running NOTIFY runningChanged FINAL)
    /// With `property`, what it drives: a real or an int. `SpringMotion on x` needs neither.
    Q_PROPERTY(QObject *target READ targetObject WRITE setTargetObject NOTIFY targetChanged FINAL)
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY propertyChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)

public:
    using QObject::QObject;
    ~SpringMotion() override;

    double to() const { return m_to; }
    void setTo(double to);
    double stiffness() const { return m_settings.spring.stiffness; }
    void setStiffness(double stiffness);
    double damping() const { return m_settings.spring.damping; }
    void setDamping(double damping);
    double mass() const { return m_settings.spring.mass; }
    void setMass(double mass);
    double epsilon() const { return m_settings.epsilon.value_or(0); }
    void setEpsilon(double epsilon);
    void resetEpsilon() { tune(m_settings.epsilon, {}, &SpringMotion::epsilonChanged); }
    double value() const { return m_run ? m_run->value() : m_value.value_or(to()); }
    void setValue(double value);
    double velocity() const { return m_run ? m_run->velocity() : m_velocity; }
    void setVelocity(double velocity);
    bool running() const { return m_run && m_run->isActive(); }
    QObject *targetObject() const { return m_target; }
    void setTargetObject(QObject *target);
    QString propertyName() const { return m_propertyName; }
    void setPropertyName(const QString &name);
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);

    /// Springs to `to` from where the property is now, as after a drag. Does nothing while running.
    Q_INVOKABLE void start();
    /// Leaves the value where it is. Both return false if it was not running.
    Q_INVOKABLE bool stop();
    /// Settles at once.
    Q_INVOKABLE bool complete();

signals:
    /// It has come to rest, exactly on `to`.
    void settled();
    /// It was stopped, or lost its property to a newer motion.
    void interrupted();

    void toChanged();
    void stiffnessChanged();
    void dampingChanged();
    void massChanged();
    void epsilonChanged();
    void valueChanged();
    void velocityChanged();
    void runningChanged();
    void targetChanged();
    void propertyChanged();
    void groupChanged();

private:
    using Signal = void (SpringMotion::*)();

    void classBegin() override {}
    void componentComplete() override;
    void setTarget(const QQmlProperty &property) override;
    void springMoved() override;
    void springEnded(bool settled) override;

    /// Delivers what is due, runs `change(SpringRun *)`, then emits `signal`, for as long as handlers leave this
    /// object alive. The run is null until the component is complete.
    template <typename Change>
    void call(const Change &change, Signal signal = nullptr);
    template <typename Value>
    void tune(Value &setting, const Value &value, Signal signal)
    {
        if (setting != value)
            retune([&] { setting = value; }, signal);
    }
    void retune(const std::function<void()> &change, Signal signal);
    void drive(QObject *target, const QString &name, Signal signal);
    bool endRun(void (SpringRun::*how)());
    /// Empty if the property cannot be driven, which has been warned of; a null channel if there is none to drive.
    std::optional<ChannelRef> findChannel(Engine &engine, QObject *target, const QString &name) const;

    DeletionWatch::List m_watches;
    std::shared_ptr<SpringRun> m_run;
    SpringRun::Settings m_settings;
    double m_to = 0;
    /// Whether `to` has been written.
    bool m_aimed = false;
    /// As declared, then as last announced.
    std::optional<double> m_value;
    double m_velocity = 0;
    bool m_running = false;
    QPointer<QObject> m_target;
    QString m_propertyName;
    QPointer<MotionGroup> m_group;
    /// The property after `on`.
    QQmlProperty m_source;
};

} // namespace pirouette
