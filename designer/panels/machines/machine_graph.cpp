#include "panels/machines/machine_graph.h"

#include "document/logic/sentences.h"
#include "document/scene_lookup.h"
#include "format/machine_checks.h"

namespace pirouette::designer {

void MachineGraph::follow(const Change &change)
{
    if (editor()->mode() != Editor::Interact ||
        !change.touches(Change::logic | Change::MachineSelection | Change::Mode))
        return;
    m_machines.clear();
    for (const format::Machine &each : scene().machines)
        m_machines.append(choiceOf(each.id, each.name));
    const format::Machine machine = scene().machines.value(indexOfId(scene().machines, editor()->machineId()));
    const QString selected = editor()->machinePart();
    m_machineName = machine.name;
    m_shapes = GraphShapes(machine);
    m_selectedArrow = indexOfId(machine.transitions, selected);

    const QStringList unreachable = format::unreachableStatesOf(machine);
    QList<StateBoxRow> boxes;
    if (const QString any = format::anyState.toString(); m_shapes.boxes.contains(any))
        boxes.append({any, tr("Any state"), m_shapes.boxes.value(any)});
    for (const format::State &state : machine.states)
        boxes.append({state.id, state.name, m_shapes.boxes.value(state.id), state.id == machine.initial,
                      state.id == selected, unreachable.contains(state.id)});
    QList<TransitionLabelRow> labels;
    for (const format::Transition &each : machine.transitions)
        labels.append({each.id, transitionWay(machine, each), transitionSentence(editor()->parts(), each),
                       m_shapes.arrows.at(labels.size()).label, each.id == selected});
    m_boxes.show(boxes);
    m_labels.show(labels);
    emit changed();
}

} // namespace pirouette::designer
