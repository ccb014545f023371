#pragma once

#include "core/export.h"
#include "core/nanos.h"

namespace pirouette {

/// When the sprites of one burst set off and end. Both happen in the order of their indices, at even intervals, so
/// those in the air are always one range. Times count from the throw.
struct PIROUETTE_EXPORT SpriteSchedule {
    /// The share of `lifetime` that the first of several sprites lives. The last lives all of it.
    static constexpr double shortestLife = 0.7;

    int count = 0;
    Nanos lifetime = 0;
    /// From the first sprite's start to the last's.
    Nanos stagger = 0;

    Nanos startOf(int index) const;
    Nanos endOf(int index) const;
    Nanos duration() const { return count > 1 ? stagger + lifetime : lifetime; }
    /// These count what happens at `time` itself.
    int startedBy(Nanos time) const;
    int endedBy(Nanos time) const;

    bool operator==(const SpriteSchedule &) const = default;
};

} // namespace pirouette
