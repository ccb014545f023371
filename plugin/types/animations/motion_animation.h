#pragma once

#include "engine/adoption/property_job.h"
#include "types/motion_group.h"

class QQuickPropertyAnimationPrivate;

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

    /// What its inherited properties hold.
    const QQuickPropertyAnimationPrivate &settings() const;
    virtual PropertyJob *makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const = 0;

private:
    QAbstractAnimationJob *transition(QQuickStateActions &actions, QQmlProperties &modified,
                                      TransitionDirection direction, QObject *defaultTarget) override;
    /// Empty unless it stands in a Behavior and has no settings that choose properties or values, as is usual.
    std::optional<PropertyJob::Goal> goalOfBehavior(const QQuickStateActions &actions, bool isKnown,
                                                    const TreeMember::Origin &origin);
    /// By Qt's own matching.
    std::vector<PropertyJob::Goal> matchedGoals(QQuickStateActions &actions, QQmlProperties &modified,
                                                QObject *defaultTarget, const TreeMember::Origin &origin);
    /// Empty if the property cannot be moved there. `asked` are the actions that `action` was made from.
    std::optional<PropertyJob::Goal> goalOf(const QQuickStateAction &action, const QQuickStateActions &asked,
                                            Engine &engine) const;
    Turning turningOf(const QQmlProperty &property, ValueKind kind) const;
    QAbstractAnimationJob *delayed(PropertyJob *job);
    void followRunning(bool running);

    QPointer<MotionGroup> m_group;
    /// Of the Behavior that it last served, which makes a new job for each write. The tree holds the channel's engine.
    std::shared_ptr<AdoptedTree> m_tree;
    ChannelRef m_channel;
    QQmlProperty m_property;
    double m_delay = 0;
    RotationDirection m_rotationDirection = Numerical;
};

} // namespace pirouette
