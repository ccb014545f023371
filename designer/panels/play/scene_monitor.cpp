#include "panels/play/scene_monitor.h"

#include "document/logic/sentences.h"
#include "format/interaction_links.h"
#include "format/kinds/trigger_kinds.h"
#include "format/kinds/value_kinds.h"
#include "scene/logic/motion_machine.h"

#include <QDateTime>

namespace pirouette::designer {

void SceneMonitor::watch(MotionScene *stage)
{
    m_stage = stage;
    stage->setEventObserver([self = QPointer(this)](const QString &event, const QString &source, const QString &name) {
        if (self && event != u"variableChanged")
            self->note(eventSentence(self->editor()->parts(), event, source, name));
    });
    // The event's turn comes only after all that the new value leads to.
    connect(stage, &MotionScene::variableChanged, this, &SceneMonitor::noteVariable, Qt::UniqueConnection);
    m_startTime = QDateTime::currentMSecsSinceEpoch();
    m_log.clear();
    m_receivedNames = format::receivedNames(scene());
    m_wanted = !scene().triggers.isEmpty() || !scene().variables.isEmpty() || !scene().machines.isEmpty() ||
               !format::componentSources(scene()).isEmpty();
    const auto hearsSpace = [](const auto &listener) {
        return listener.event == u"keyPressed" &&
               (listener.name.isEmpty() || format::keyName(listener.name) == u"Space");
    };
    m_hearsSpace = std::ranges::any_of(scene().triggers, hearsSpace) ||
                   std::ranges::any_of(scene().machines, [&](const format::Machine &machine) {
                       return std::ranges::any_of(machine.transitions, hearsSpace);
                   });
    emit watching();
    refreshSoon();
}

void SceneMonitor::setState(const QString &machineId, const QString &state)
{
    constexpr double blend = 200;
    if (MotionMachine *machine = m_stage ? m_stage->machineById(machineId) : nullptr)
        machine->goTo(state, blend);
}

void SceneMonitor::setVariable(const QString &name, const QVariant &value)
{
    if (m_stage && m_stage->variables()->contains(name))
        m_stage->variables()->setProperty(name.toUtf8(), value);
}

void SceneMonitor::noteVariable(const QString &name, const QVariant &value)
{
    note(tr("%1 is now %2").arg(name, valuePhrase(value)));
}

void SceneMonitor::note(const QString &sentence)
{
    constexpr qsizetype kept = 200;
    const QString time =
        QString::number(static_cast<double>(QDateTime::currentMSecsSinceEpoch() - m_startTime) / 1000, 'f', 1);
    const int repeats = m_log.value(0).sentence == sentence ? m_log.takeFirst().repeats + 1 : 1;
    m_log.prepend({time, sentence, repeats});
    m_log.resize(std::min(m_log.size(), kept));
    refreshSoon();
}

void SceneMonitor::refreshSoon()
{
    if (!std::exchange(m_refreshing, true))
        QMetaObject::invokeMethod(this, &SceneMonitor::refresh, Qt::QueuedConnection);
}

void SceneMonitor::refresh()
{
    m_refreshing = false;
    if (!m_stage)
        return;
    QList<LiveMachineRow> machines;
    for (const format::Machine &machine : m_stage->scene().machines) {
        LiveMachineRow &row =
            machines.emplace_back(LiveMachineRow{machine.id, machine.name, m_stage->machineById(machine.id)->state()});
        for (const format::State &state : machine.states)
            row.choices.append(choiceOf(state.name, state.name));
    }
    QList<LiveVariableRow> variables;
    for (const format::Variable &each : m_stage->scene().variables)
        variables.append({each.name, format::variableKindOf(each.value)->name, m_stage->variables()->value(each.name)});
    m_machines.show(machines);
    m_variables.show(variables);
    m_events.show(m_log);
}

} // namespace pirouette::designer
