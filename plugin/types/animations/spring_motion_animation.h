#pragma once

#include "core/spring/spring_tuning.h"
#include "types/animations/motion_animation.h"

namespace pirouette {

/// A PropertyAnimation that moves as a SpringMotion does. The settings are those of SpringMotion.
class SpringMotionAnimation : public pirouette::MotionAnimation
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(double stiffness READ stiffness WRITE setStiffness NOTIFY springChanged FINAL)
    Q_PROPERTY(double damping READ damping WRITE setDamping NOTIFY springChanged FINAL)
    Q_PROPERTY(double mass READ mass WRITE setMass NOTIFY springChanged FINAL)
    Q_PROPERTY(double response READ response WRITE setResponse NOTIFY springChanged FINAL)
    Q_PROPERTY(double bounce READ bounce WRITE setBounce NOTIFY springChanged FINAL)
    Q_PROPERTY(double epsilon READ epsilon WRITE setEpsilon RESET resetEpsilon NOTIFY springChanged FINAL)

public:
    explicit SpringMotionAnimation(QObject *parent = nullptr) : MotionAnimation(parent) {}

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
    void resetEpsilon() { store(SpringTuning::Epsilon, 0); }

    void setDuration(int ms) override;

signals:
    void springChanged();

private:
    PropertyJob *makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const override;
    void tune(SpringTuning::Knob knob, double value);
    void store(SpringTuning::Knob knob, double value);

    SpringTuning m_tuning;
};

} // namespace pirouette
