#include "panels/machines/machine_details.h"

#include "controls/fields/part_form.h"
#include "core/nanos.h"
#include "document/logic/machine_edits.h"
#include "document/logic/sentences.h"
#include "document/scene_lookup.h"
#include "editor/logic/condition_rows.h"

namespace pirouette::designer {

using format::Machine;
using format::Scene;
using format::Transition;

MachineDetails::MachineDetails(QObject *parent) : EditorClient(parent), m_blend(this)
{
    connect(&m_blend, &FieldForm::edited, this, [this](const format::Field &field, const QVariant &value) {
        editSelected([&](Transition &transition) { setPartField(transition, field.name, value); }, field.name);
    });
}

void MachineDetails::follow(const Change &change)
{
    if (!change.touches(Change::Machines | Change::TimelineList | Change::MachineSelection))
        return;
    const Machine *machine = findById(scene().machines, editor()->machineId());
    m_kind.clear();
    if (const format::State *state = findState(scene(), editor()->machinePart())) {
        m_kind = format::describe<format::State>().name;
        m_title = state->name;
        m_initial = machine->initial == state->id;
        m_timeline = state->timeline;
        m_timelines = partsAsChoices(editor()->parts().ofKind("timeline"));
        m_timelines.prepend(choiceOf(QStringLiteral(""), tr("nothing: all is at rest")));
    } else if (const Transition *transition = findTransition(scene(), editor()->machinePart())) {
        m_kind = format::describe<Transition>().name;
        m_title = transitionWay(*machine, *transition);
        const bool isTimed = transition->after.typeId() == QMetaType::Double;
        m_wait = isTimed ? QStringLiteral("time") : transition->after.toString();
        m_waitTime = isTimed ? transition->after.toDouble() : 1000;
        m_comesLater =
            std::ranges::find(machine->transitions, transition->from, &Transition::from)->id != transition->id;
        showPart(m_blend, *transition);
    }
    emit changed();
}

void MachineDetails::makeInitial()
{
    if (findState(scene(), editor()->machinePart()))
        editMachine(tr("Start in this state"), [this](Machine &machine) { machine.initial = editor()->machinePart(); });
}

void MachineDetails::setTimeline(const QString &id)
{
    editor()->editLogic(tr("Change state"), [&](Scene &scene) {
        if (format::State *state = editState(scene, editor()->machinePart()))
            state->timeline = id;
    });
}

void MachineDetails::animate()
{
    editor()->together([this] {
        editor()->editTimeline(tr("Add timeline"), [](format::Timeline &) {});
        editor()->setMode(Editor::Animate);
    });
}

void MachineDetails::setWait(const QString &wait, double time)
{
    const QVariant after = wait == u"time"                 ? QVariant(std::clamp(time, 0.0, maxMs))
                           : wait == format::afterFinished ? QVariant(wait)
                                                           : QVariant();
    editSelected([&](Transition &transition) { transition.after = after; }, "after");
}

void MachineDetails::tryFirst()
{
    editMachine(tr("Try this transition first"), [this](Machine &machine) {
        if (const qsizetype index = indexOfId(machine.transitions, editor()->machinePart()); index > 0)
            machine.transitions.move(index, 0);
    });
}

void MachineDetails::editMachine(const QString &label, const std::function<void(Machine &)> &change)
{
    editor()->editLogic(label, [&](Scene &scene) {
        if (Machine *machine = editById(scene.machines, editor()->machineId()))
            change(*machine);
    });
}

void MachineDetails::editSelected(const std::function<void(Transition &)> &change, const QString &mergeKey)
{
    const auto apply = [&](Scene &scene) {
        if (Transition *transition = editTransition(scene, editor()->machinePart()))
            change(*transition);
    };
    editor()->editLogic(tr("Change transition"), apply, mergeKey);
}

} // namespace pirouette::designer
