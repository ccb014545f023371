#pragma once

#include "scene/logic/live_logic.h"
#include "types/bad_input.h"

#include <QJSValue>
#include <QtQml/qqmlregistration.h>

class QQmlBinding;

namespace pirouette {

/// What the triggers, transitions and bindings that QML declares share.
class PIROUETTE_EXPORT LogicPart : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

    /// What the event comes from, or what is read.
    Q_PROPERTY(QObject *source READ source WRITE setSource NOTIFY changed FINAL)

public:
    using QObject::QObject;

    QObject *source() const { return m_source; }
    void setSource(QObject *source)
    {
        m_hasSource = true;
        change(m_source, source);
    }
    /// Whether it was ever given one, if only null.
    bool hasSource() const { return m_hasSource; }

signals:
    void changed();

protected:
    template <typename Member, typename Value>
    void change(Member &member, const Value &value)
    {
        if (std::exchange(member, value) != value)
            emit changed();
    }

    /// The empty name chooses none, if that is allowed.
    template <typename Kind>
    void choose(const Kind *&chosen, const QList<Kind> &kinds, const char *property, const QString &name,
                bool allowsNone)
    {
        if (const Kind *found = format::findByName(kinds, name); found || (allowsNone && name.isEmpty()))
            change(chosen, found);
        else
            refuse(this, property, u'"' + name + u'"', format::oneOf(format::namesOf(kinds)));
    }

private:
    QPointer<QObject> m_source;
    bool m_hasSource = false;
};

/// What sets off a MotionTrigger or a MotionTransition.
class PIROUETTE_EXPORT CausedPart : public pirouette::LogicPart
{
    Q_OBJECT
    QML_ANONYMOUS

    /// As in a scene file.
    Q_PROPERTY(QString event READ eventName WRITE setEventName NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed FINAL)
    /// What counts as true or false, or one or a list of conditions as in a scene file, with objects as their sources.
    Q_PROPERTY(QJSValue when READ when WRITE setWhen NOTIFY whenChanged FINAL)

public:
    QString eventName() const { return m_event ? m_event->name : QString(); }
    void setEventName(const QString &name);
    QString name() const { return m_name; }
    void setName(const QString &name) { change(m_name, name); }
    QJSValue when() const { return m_when; }
    void setWhen(const QJSValue &when);
    /// False, after a warning, if it is not clear what it waits for. It must not act at once instead.
    bool isUsable() const;

signals:
    void whenChanged();

protected:
    /// Without an `event` to begin with, it may have none.
    CausedPart(QObject *parent, const format::EventKind *event)
        : LogicPart(parent), m_event(event), m_allowsNone(!event)
    {
    }

    LiveCause cause() const;
    /// Nothing if it is no object with a `source`, or its `test` is unknown.
    static std::optional<LiveCondition> conditionIn(const QJSValue &given);

private:
    QQmlBinding *whenBinding() const;
    /// Whether `when` is to be read as true or false.
    bool isFlag() const;
    bool holdsNow() const;

    const format::EventKind *m_event;
    bool m_allowsNone;
    bool m_eventRefused = false;
    bool m_hasFlag = false;
    QString m_name;
    QJSValue m_when;
    QList<LiveCondition> m_conditions;
};

} // namespace pirouette
