#pragma once

#include "format/interaction.h"

/// What the shape of a machine shows, whatever happens at run time. Its transitions must name its states by id.
namespace pirouette::format {

/// The names of states that lead round to each other at once and with no condition. Empty if there are none.
PIROUETTE_EXPORT QStringList instantCycleOf(const Machine &machine);

/// The ids of the states to which no transitions lead from the initial one.
PIROUETTE_EXPORT QStringList unreachableStatesOf(const Machine &machine);

} // namespace pirouette::format
