#include "editor/logic/machine_actions.h"

#include "document/item_edits.h"
#include "document/logic/machine_edits.h"
#include "document/scene_lookup.h"

namespace pirouette::designer {

using format::Scene;

void MachineActions::addPointerStates()
{
    addStates(tr("Add hover and pressed states"), designer::addPointerStates,
              tr("This is the state “hovered”. Change how it looks, then try it in Play."));
}

void MachineActions::addSwitchStates()
{
    addStates(tr("Add on and off states"), designer::addSwitchStates,
              tr("This is the state “on”. Change how it looks, then click it in Play."));
}

void MachineActions::addStates(const QString &label, QString (*add)(Scene &, const QString &), const QString &advice)
{
    const QStringList items = outermost(scene(), selection().items);
    if (items.isEmpty())
        return;
    QString item = items.first();
    editor()->together([&] {
        editAndSelect(label, [&](Scene &scene) {
            item = items.size() > 1 ? groupItems(scene, items) : item;
            return item.isEmpty() ? QString() : add(scene, item);
        });
        editor()->selectItems({item});
        editor()->setMode(Editor::Interact);
    });
    editor()->inform(advice);
}

void MachineActions::addMachine()
{
    editAndSelect(tr("Add machine"), [](Scene &scene) { return designer::addMachine(scene, "machine"); });
}

void MachineActions::addState(QPointF place)
{
    editAndSelect(tr("Add state"), [&](Scene &scene) {
        const QString id =
            editor()->machineId().isEmpty() ? designer::addMachine(scene, "machine") : editor()->machineId();
        return designer::addState(*editById(scene.machines, id), place);
    });
}

void MachineActions::connectStates(const QString &from, const QString &to)
{
    editAndSelect(tr("Add transition"), [&](Scene &scene) {
        format::Machine *machine = editById(scene.machines, editor()->machineId());
        if (!machine || !findById(machine->states, to) ||
            (from != format::anyState && !findById(machine->states, from)))
            return QString();
        machine->transitions.append(suggestedTransition(scene, *machine, from, to, editor()->currentItem()));
        return machine->transitions.last().id;
    });
}

void MachineActions::moveState(const QString &id, QPointF place)
{
    const auto move = [&](Scene &scene) {
        if (format::Machine *machine = editById(scene.machines, editor()->machineId()))
            designer::moveState(*machine, id, place);
    };
    document().edit(tr("Move state"), move, id);
}

void MachineActions::rename(const QString &id, const QString &name)
{
    const format::Machine *machine = machineHolding(scene(), id);
    const format::State *state = findState(scene(), id);
    const QString after = name.simplified();
    const QString before = state ? state->name : machine && machine->id == id ? machine->name : after;
    if (after.isEmpty() || after == before)
        return;
    if (state ? after == format::anyState || format::findByName(machine->states, after)
              : format::findByName(scene().machines, after) != nullptr) {
        editor()->inform(tr("The name “%1” is taken.").arg(after));
        return;
    }
    document().edit(tr("Rename"), [&](Scene &scene) { renameInMachine(scene, id, after); });
}

void MachineActions::remove(const QString &id)
{
    const bool isMachine = findById(scene().machines, id) != nullptr;
    const bool isState = findState(scene(), id) != nullptr;
    editor()->remove(
        isMachine ? tr("Delete machine")
        : isState ? tr("Delete state")
                  : tr("Delete transition"),
        [&](Scene &scene) { removeFromMachines(scene, {id}); },
        isState ? QStringList{"tracks"} : QStringList{"machines", "transitions", "tracks"});
}

void MachineActions::editAndSelect(const QString &label, const std::function<QString(Scene &)> &change)
{
    QString made;
    editor()->together([&] {
        if (editor()->editLogic(label, [&](Scene &scene) { made = change(scene); }))
            editor()->selectInMachine(made);
    });
}

} // namespace pirouette::designer
