#pragma once

#include "engine/properties/value_kind.h"

namespace pirouette {

/// Where a flung spring may come to rest. Each is unset, or as QML has given it.
struct FlingLimits {
    /// How long a fling's velocity carries on, in seconds.
    static constexpr double glide = 0.325;

    /// Whether a value can be a `snap`, or a bound, of a spring of some kind. If not, they have warned at `owner`.
    static bool checkSnap(const QObject *owner, const QVariant &snap);
    static bool checkBound(const QObject *owner, const char *name, const QVariant &bound);

    /// `place` rounded to `snap`, and held within the bounds. Empty, after a warning, if they do not suit the kind.
    std::optional<Numbers> restFor(const QObject *owner, Numbers place, ValueKind kind) const;

    /// A step, or a list of stops.
    QVariant snap;
    QVariant minimum;
    QVariant maximum;
};

} // namespace pirouette
