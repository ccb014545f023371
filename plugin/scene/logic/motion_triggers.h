#pragma once

#include "scene/logic/trigger_runner.h"
#include "types/object_list.h"

#include <QQmlParserStatus>
#include <QQmlPropertyMap>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("scene/logic/motion_machine.h")

namespace pirouette {

/// Runs triggers, variables, bindings and machines between objects that are declared in QML. MotionScene runs those of
/// a file through one.
class PIROUETTE_EXPORT MotionTriggers : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "parts")

    /// Its MotionTriggers, MotionVariables, MotionBindings and MotionMachines. Other objects may stand here too.
    Q_PROPERTY(QQmlListProperty<QObject> parts READ parts FINAL)
    /// Wheels that give `lastWinner` though no trigger names them.
    Q_PROPERTY(QQmlListProperty<QObject> wheels READ wheels FINAL)
    /// Components whose names are received though no trigger names them.
    Q_PROPERTY(QQmlListProperty<QObject> components READ components FINAL)
    /// The label of the entry that a wheel last landed on.
    Q_PROPERTY(QString lastWinner READ lastWinner NOTIFY lastWinnerChanged FINAL)
    /// The variables' values by name, to read, bind to and write.
    Q_PROPERTY(QVariant variables READ variablesForQml NOTIFY variablesChanged FINAL)
    /// Values for the variables to start with. One that changes later is written then.
    Q_PROPERTY(QVariantMap initialVariables READ initialVariables WRITE setInitialVariables NOTIFY
                   initialVariablesChanged FINAL)

public:
    explicit MotionTriggers(QObject *parent = nullptr);
    /// For a scene file: `owner` is named in warnings, and `describe` stands in for the lists.
    MotionTriggers(QObject &owner, std::function<LiveLogic()> describe);
    ~MotionTriggers() override;

    QQmlListProperty<QObject> parts() { return m_parts.property(this); }
    QQmlListProperty<QObject> wheels() { return m_wheels.property(this); }
    QQmlListProperty<QObject> components() { return m_components.property(this); }
    QString lastWinner() const { return m_runner->lastWinner(); }
    QQmlPropertyMap *variables();
    /// As a `var`, so that qmllint lets any name follow it.
    QVariant variablesForQml() { return QVariant::fromValue(variables()); }
    QVariantMap initialVariables() const { return m_initialVariables; }
    void setInitialVariables(const QVariantMap &values);

    /// Starts the scene now, if it has not started, in place of at some moment among the `Component.onCompleted`s.
    Q_SLOT void start();
    /// Causes the event "received".
    Q_INVOKABLE void send(const QString &name);
    /// The first of that name. Null, with a warning, if there is none.
    Q_INVOKABLE pirouette::MotionMachine *machine(const QString &name) const;
    /// The text with `{name}` and `{name:2}` replaced by what those variables show. A binding follows them.
    Q_INVOKABLE QString fill(const QString &text);

    TriggerRunner &runner() { return *m_runner; }
    /// For a component of a scene file, whose initial values were checked with that file.
    void trustInitialVariables() { m_trustsInitialVariables = true; }
    /// Gives each its initial value, if it has one.
    void setVariables(const QList<MotionVariable *> &variables);

    // For its lists.
    bool take(QObject &part);
    void letGo(QObject &part);
    void contentChanged();

signals:
    /// By the action "send".
    void sent(const QString &name);
    void variableChanged(const QString &name, const QVariant &value);

    void lastWinnerChanged();
    void variablesChanged();
    void initialVariablesChanged();

private:
    void classBegin() override;
    void componentComplete() override;

    LiveLogic declaredLogic() const;
    void setRunner(QObject &owner, std::function<LiveLogic()> describe);
    void mapVariables(const QList<MotionVariable *> &variables);
    bool mapsDeclaredVariables() const;
    void warnOfUnknown(const QString &name) const;
    void giveInitialValues(const QVariantMap &before);

    ObjectList<QObject> m_parts;
    ObjectList<QObject> m_wheels;
    ObjectList<QObject> m_components;
    std::unique_ptr<TriggerRunner> m_runner;
    QHash<QString, QPointer<MotionVariable>> m_variables;
    QQmlPropertyMap *m_values = nullptr;
    QVariantMap m_initialVariables;
    bool m_trustsInitialVariables = false;
    bool m_complete = true;
};

} // namespace pirouette
