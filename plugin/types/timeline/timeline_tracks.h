#pragma once

#include "types/object_list.h"
#include "types/timeline/key_point.h"
#include "types/timeline/tween_clip.h"

namespace pirouette {

/// What every track shares.
class PIROUETTE_EXPORT TimelineTrack : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    using TimelinePart::TimelinePart;

    virtual format::Track track() const = 0;

    bool take(TimelinePart &part)
    {
        part.setHolder(this);
        return true;
    }
    void letGo(TimelinePart &part) { part.setHolder(nullptr); }
};

/// A track that moves something.
class PIROUETTE_EXPORT MovingTrack : public pirouette::TimelineTrack
{
    Q_OBJECT
    QML_ANONYMOUS

    Q_PROPERTY(QString targetKey READ targetKey WRITE setTargetKey NOTIFY changed FINAL)
    /// With a `targetKey`, its stand-in. A track with no target is skipped.
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY changed FINAL)
    /// Whether its values are added to whatever else moves the target. Default false.
    Q_PROPERTY(bool additive READ additive WRITE setAdditive NOTIFY changed)

public:
    using TimelineTrack::TimelineTrack;

    QString targetKey() const { return m_targetKey; }
    void setTargetKey(const QString &key) { assign(m_targetKey, key); }
    QObject *target() const { return m_target; }
    void setTarget(QObject *target) { assign(m_target, QPointer(target)); }
    bool additive() const { return m_additive; }
    void setAdditive(bool on) { assign(m_additive, on); }

protected:
    format::Operand targetOperand() const { return {m_targetKey, {}, QVariant::fromValue(m_target)}; }

private:
    QString m_targetKey;
    QPointer<QObject> m_target;
    bool m_additive = false;
};

/// Moves, turns and scales its target with TweenClips, which blend where they overlap.
class PIROUETTE_EXPORT TransformTrack : public pirouette::MovingTrack
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "clips")

    Q_PROPERTY(QQmlListProperty<pirouette::TweenClip> clips READ clips FINAL)

public:
    using MovingTrack::MovingTrack;

    format::Track track() const override;
    QQmlListProperty<TweenClip> clips() { return m_clips.property(this); }

private:
    ObjectList<TweenClip> m_clips;
};

/// Drives one property of its target through KeyPoints.
class PIROUETTE_EXPORT PropertyTrack : public pirouette::MovingTrack
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "keyPoints")

    /// Such as "opacity" or "font.pixelSize".
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY changed FINAL)
    Q_PROPERTY(QQmlListProperty<pirouette::KeyPoint> keyPoints READ keyPoints FINAL)

public:
    using MovingTrack::MovingTrack;

    format::Track track() const override;
    QString propertyName() const { return m_property; }
    void setPropertyName(const QString &name) { assign(m_property, name); }
    QQmlListProperty<KeyPoint> keyPoints() { return m_keys.property(this); }

private:
    QString m_property;
    ObjectList<KeyPoint> m_keys;
};

} // namespace pirouette
