#pragma once

#include "engine/adoption/property_job.h"
#include "types/motion_group.h"

namespace pirouette {

/// What CurveAnimation and SpringMotionAnimation share. Qt's PropertyAnimation chooses the properties and their goals.
class MotionAnimation : public QQuickPropertyAnimation
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use CurveAnimation or SpringMotionAnimation.")

    /// Before the first loop. Default 0.
    Q_PROPERTY(double delay READ delay WRITE setDelay NOTIFY delayChanged FINAL)
    /// Default Numerical.
    Q_PROPERTY(RotationDirection rotationDirection READ rotationDirection WRITE setRotationDirection NOTIFY
                   rotationDirectionChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ motionGroup WRITE setMotionGroup NOTIFY groupChanged FINAL)

public:
    enum RotationDirection : int { Numerical, Shortest, Clockwise, CounterClockwise };
    Q_ENUM(RotationDirection)

    double delay() const { return m_delay; }
    void setDelay(double ms);
    RotationDirection rotationDirection() const { return m_rotationDirection; }
    void setRotationDirection(RotationDirection direction);
    MotionGroup *motionGroup() const { return m_group; }
    void setMotionGroup(MotionGroup *group);

signals:
    void delayChanged();
    void rotationDirectionChanged();
    void groupChanged();

protected:
    explicit MotionAnimation(QObject *parent) : QQuickPropertyAnimation(parent) {}

    virtual PropertyJob *makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const = 0;

private:
    QAbstractAnimationJob *transition(QQuickStateActions &actions, QQmlProperties &modified,
                                      TransitionDirection direction, QObject *defaultTarget) override;
    /// Empty if the property cannot be moved there. `asked` are the actions that `action` was made from.
    std::optional<PropertyJob::Goal> goalOf(const QQuickStateAction &action, const QQuickStateActions &asked,
                                            Engine &engine) const;
    QAbstractAnimationJob *delayed(PropertyJob *job);
    void followRunning(bool running);

    QPointer<MotionGroup> m_group;
    double m_delay = 0;
    RotationDirection m_rotationDirection = Numerical;
};

} // namespace pirouette
