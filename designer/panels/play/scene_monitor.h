#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

struct LiveMachineRow {
    Q_GADGET
    Q_PROPERTY(QString machineId MEMBER machineId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString current MEMBER current)
    Q_PROPERTY(QVariantList choices MEMBER choices)

public:
    bool operator==(const LiveMachineRow &) const = default;

    QString machineId;
    QString name;
    /// The name of its state, among the `choices`.
    QString current;
    QVariantList choices;
};

struct LiveVariableRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString type MEMBER type)
    Q_PROPERTY(QVariant value MEMBER value)

public:
    bool operator==(const LiveVariableRow &) const = default;

    QString name;
    QString type;
    QVariant value;
};

struct LiveEventRow {
    Q_GADGET
    Q_PROPERTY(QString time MEMBER time)
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(int repeats MEMBER repeats)

public:
    bool operator==(const LiveEventRow &) const = default;

    QString time;
    QString sentence;
    /// How often it has come in a row.
    int repeats = 1;
};

/// The states, the variables and the events of the scene that Play runs. Changing them edits nothing.
class SceneMonitor : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *machines READ machines CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::RowModel *variables READ variables CONSTANT FINAL)
    /// The newest first.
    Q_PROPERTY(pirouette::designer::RowModel *events READ events CONSTANT FINAL)
    /// The names that the scene waits for.
    Q_PROPERTY(QStringList receivedNames MEMBER m_receivedNames NOTIFY watching FINAL)
    /// Whether the scene has anything to show here.
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY watching FINAL)
    Q_PROPERTY(bool hearsSpace MEMBER m_hearsSpace NOTIFY watching FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *machines() { return &m_machines; }
    RowModel *variables() { return &m_variables; }
    RowModel *events() { return &m_events; }

    /// Call it just before each start.
    Q_INVOKABLE void watch(pirouette::MotionScene *stage);
    Q_INVOKABLE void setState(const QString &machineId, const QString &state);
    Q_INVOKABLE void setVariable(const QString &name, const QVariant &value);

signals:
    void watching();

private:
    void noteVariable(const QString &name, const QVariant &value);
    void note(const QString &sentence);
    /// Events may come by the thousand, so the rows follow once the event loop turns.
    void refreshSoon();
    void refresh();

    QPointer<MotionScene> m_stage;
    Rows<LiveMachineRow> m_machines{this};
    Rows<LiveVariableRow> m_variables{this};
    Rows<LiveEventRow> m_events{this};
    QList<LiveEventRow> m_log;
    QStringList m_receivedNames;
    qint64 m_startTime = 0;
    bool m_wanted = false;
    bool m_hearsSpace = false;
    bool m_refreshing = false;
};

} // namespace pirouette::designer
