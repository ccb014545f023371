#pragma once

#include "scene/trigger_runner.h"
#include "types/object_list.h"

#include <QJSValue>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace pirouette {

/// When `event` comes from `source`, does `action` to `target`. It acts as a part of a MotionTriggers.
class PIROUETTE_EXPORT MotionTrigger : public QObject
{
    Q_OBJECT
    QML_ELEMENT

    /// As in a scene file.
    Q_PROPERTY(QString event READ eventName WRITE setEventName NOTIFY changed FINAL)
    Q_PROPERTY(QObject *source READ source WRITE setSource NOTIFY changed FINAL)
    /// As in a scene file.
    Q_PROPERTY(QString action READ actionName WRITE setActionName NOTIFY changed FINAL)
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY changed FINAL)
    /// What "startTimeline" gives the timeline. Undefined leaves it the ones that it has.
    Q_PROPERTY(QJSValue references READ references WRITE setReferences NOTIFY changed FINAL)

public:
    using QObject::QObject;

    QString eventName() const { return m_event->name; }
    void setEventName(const QString &name);
    QObject *source() const { return m_source; }
    void setSource(QObject *source);
    QString actionName() const { return m_action->name; }
    void setActionName(const QString &name);
    QObject *target() const { return m_target; }
    void setTarget(QObject *target);
    QJSValue references() const { return m_references; }
    void setReferences(const QJSValue &references);

    LiveTrigger live() const;

signals:
    void changed();

private:
    template <typename Kind>
    void choose(const Kind *&chosen, const QList<Kind> &kinds, const char *property, const QString &name);

    const format::EventKind *m_event = &format::eventKinds().first();
    QPointer<QObject> m_source;
    const format::ActionKind *m_action = &format::actionKinds().first();
    QPointer<QObject> m_target;
    QJSValue m_references;
};

/// Runs triggers between objects that are declared in QML, as MotionScene runs those of a file.
class PIROUETTE_EXPORT MotionTriggers : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "triggers")

    /// Those of one event act in this order.
    Q_PROPERTY(QQmlListProperty<pirouette::MotionTrigger> triggers READ triggers FINAL)
    /// Wheels that give `lastWinner` though no trigger names them.
    Q_PROPERTY(QQmlListProperty<QObject> wheels READ wheels FINAL)
    /// The label of the entry that a wheel last landed on.
    Q_PROPERTY(QString lastWinner READ lastWinner NOTIFY lastWinnerChanged FINAL)

public:
    explicit MotionTriggers(QObject *parent = nullptr);

    QQmlListProperty<MotionTrigger> triggers() { return m_triggers.property(this); }
    QQmlListProperty<QObject> wheels() { return m_wheels.property(this); }
    QString lastWinner() const { return m_runner.lastWinner(); }

    /// Starts the scene now, if it has not started, in place of at some moment among the `Component.onCompleted`s.
    Q_INVOKABLE void start() { m_runner.start(); }

    // For its lists.
    bool take(QObject &part);
    void letGo(QObject &part);
    void contentChanged();

signals:
    void lastWinnerChanged();

private:
    void classBegin() override;
    void componentComplete() override;

    ObjectList<MotionTrigger> m_triggers;
    ObjectList<QObject> m_wheels;
    TriggerRunner m_runner{this};
    bool m_complete = false;
};

} // namespace pirouette
