#pragma once

#include "types/playback/playable.h"

#include <private/qquickanimation_p.h>

namespace pirouette {

/// Plays a Procedure, a sequence or a director as one step among Qt's animations.
class PlayableAnimation : public QQuickAbstractAnimation
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "playable")

    Q_PROPERTY(pirouette::Playable *playable READ playable WRITE setPlayable NOTIFY playableChanged FINAL)
    /// Unset, it is the playable's.
    Q_PROPERTY(pirouette::MotionGroup *group READ motionGroup WRITE setMotionGroup NOTIFY groupChanged FINAL)

public:
    explicit PlayableAnimation(QObject *parent = nullptr) : QQuickAbstractAnimation(parent) {}

    Playable *playable() const { return m_playable; }
    void setPlayable(Playable *playable);
    MotionGroup *motionGroup() const { return m_group; }
    void setMotionGroup(MotionGroup *group);

signals:
    void playableChanged();
    void groupChanged();

private:
    QAbstractAnimationJob *transition(QQuickStateActions &actions, QQmlProperties &modified,
                                      TransitionDirection direction, QObject *defaultTarget) override;

    QPointer<Playable> m_playable;
    QPointer<MotionGroup> m_group;
};

} // namespace pirouette
