#pragma once

#include "format/scene.h"

#include <QPointF>
#include <QSet>

/// Edits of machines, their states and their transitions. Each ignores ids that the scene does not have.
namespace pirouette::designer {

/// The machine that has a state or a transition with that id, or has the id itself. Null if there is none.
const format::Machine *machineHolding(const format::Scene &scene, const QString &id);
const format::State *findState(const format::Scene &scene, const QString &id);
const format::Transition *findTransition(const format::Scene &scene, const QString &id);
format::State *editState(format::Scene &scene, const QString &id);
format::Transition *editTransition(format::Scene &scene, const QString &id);

/// With one state. Returns its id.
QString addMachine(format::Scene &scene, const QString &wantedName);
/// Returns its id. `place` is its centre in the graph.
QString addState(format::Machine &machine, QPointF place);
/// Each state's centre in the graph: where it was put, or for a machine that was written by hand, a place that suits.
QList<QPointF> placesOf(const format::Machine &machine);
void moveState(format::Machine &machine, const QString &id, QPointF place);

/// A transition that is likely to be wanted. It always waits for something: a click on `item`, if there is one.
format::Transition suggestedTransition(const format::Scene &scene, const format::Machine &machine, const QString &from,
                                       const QString &to, const QString &item);

/// The state's timeline, which is made with the id `freshId` if it has none.
format::Timeline &timelineOfState(format::Scene &scene, const QString &stateId, const QString &freshId);
/// For a machine or a state. A timeline that was named after it is renamed too.
void renameInMachine(format::Scene &scene, const QString &id, const QString &name);
/// Removes machines, states and transitions, with the timelines that only those states played.
void removeFromMachines(format::Scene &scene, const QSet<QString> &ids);

/// The ids of the machines that move these items and no others, or that move nothing and listen only to them.
QSet<QString> machinesOf(const format::Scene &scene, const QSet<QString> &items);

/// Each wires a new machine to the item, and returns the id of the state to pose first.
QString addPointerStates(format::Scene &scene, const QString &itemId);
QString addSwitchStates(format::Scene &scene, const QString &itemId);

/// Those that were made for an item, and named after it, follow its new name.
void renameMachinesOf(format::Scene &scene, const QString &before, const QString &after);

bool isPlayedByState(const format::Scene &scene, const QString &timelineId);

} // namespace pirouette::designer
