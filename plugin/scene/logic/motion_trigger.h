#pragma once

#include "scene/logic/logic_part.h"

namespace pirouette {

/// When `event` comes from `source`, does `action` to `target`. It acts as a part of a MotionTriggers.
class PIROUETTE_EXPORT MotionTrigger : public pirouette::CausedPart
{
    Q_OBJECT
    QML_ELEMENT

    /// These three are as in a scene file.
    Q_PROPERTY(QString action READ actionName WRITE setActionName NOTIFY changed FINAL)
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY changed FINAL)
    Q_PROPERTY(QVariant value READ value WRITE setValue NOTIFY changed FINAL)
    /// In place of `value`: a binding as in a scene file, with an object as its source.
    Q_PROPERTY(QJSValue valueFrom READ valueFrom WRITE setValueFrom NOTIFY changed FINAL)
    /// What an action that starts a timeline gives it. Undefined leaves it the ones that it has.
    Q_PROPERTY(QJSValue references READ references WRITE setReferences NOTIFY changed FINAL)
    /// For "playSound". The volume's default is 1.
    Q_PROPERTY(QUrl sound READ sound WRITE setSound NOTIFY changed FINAL)
    Q_PROPERTY(double volume READ volume WRITE setVolume NOTIFY changed FINAL)

public:
    explicit MotionTrigger(QObject *parent = nullptr) : CausedPart(parent, &format::eventKinds().first()) {}

    QString actionName() const { return m_action->name; }
    void setActionName(const QString &name) { choose(m_action, format::actionKinds(), "action", name, false); }
    QObject *target() const { return m_target; }
    void setTarget(QObject *target) { change(m_target, target); }
    QVariant value() const { return m_value; }
    void setValue(const QVariant &value) { change(m_value, value); }
    QJSValue valueFrom() const { return m_valueFrom; }
    void setValueFrom(const QJSValue &binding);
    QJSValue references() const { return m_references; }
    void setReferences(const QJSValue &references);
    QUrl sound() const;
    void setSound(const QUrl &url);
    double volume() const { return m_volume; }
    void setVolume(double volume);

    LiveTrigger live() const;

private:
    const format::ActionKind *m_action = &format::actionKinds().first();
    QPointer<QObject> m_target;
    QVariant m_value;
    QJSValue m_valueFrom;
    QJSValue m_references;
    /// Null until it has a sound.
    SoundEffect *m_sound = nullptr;
    double m_volume = 1;
};

} // namespace pirouette
