#pragma once

#include "core/curves/easing.h"
#include "core/timing.h"
#include "engine/properties/value_kind.h"

#include <memory>
#include <vector>

namespace pirouette {

struct CompiledTimeline;

/// A child's speed rounds its times to whole nanoseconds. Times that are this close count as the same.
constexpr Nanos roundingSlack = 1000;

/// A moment in a plan's content. At one time they come in the order of their kinds, or the reverse.
struct Cue {
    enum class Kind : std::uint8_t { ChildEnd, Marker, ChildStart };

    Nanos time = 0;
    Kind kind = Kind::Marker;
    bool pauses = false;
    bool essential = false;
    /// Of the child or the marker.
    int index = 0;
};
using Cues = std::vector<Cue>;

/// When each of several targets sets off.
struct Stagger {
    enum class From : std::uint8_t { First, Last, Center };

    double ms = 0;
    int count = 1;
    From from = From::First;

    Nanos offsetOf(int index) const;
    Nanos longest() const { return count > 1 ? std::max(offsetOf(0), offsetOf(count - 1)) : 0; }
    bool operator==(const Stagger &) const = default;
};

/// What a Procedure does to each of its targets.
struct Tween {
    /// Of one property, or of the bare value of a procedure that has no target.
    struct Ends {
        enum class Goal : std::uint8_t { Given, Relative, Rest };

        Numbers from{0};
        /// For a relative goal, the way to go.
        Numbers to{0};
        ValueKind kind = ValueKind::Real;
        Goal goal = Goal::Given;
        bool hasFrom = false;

        bool operator==(const Ends &) const = default;
    };

    std::vector<Ends> ends;
    Easing curve;
    /// Each target's own.
    Nanos duration = 0;
    Stagger stagger;
    Mixing colours = Mixing::Srgb;

    bool operator==(const Tween &other) const
    {
        return ends == other.ends && curve.isSameAs(other.curve) && duration == other.duration &&
               stagger == other.stagger && colours == other.colours;
    }
};

/// A playable's settings, compiled. It never changes, so runs with the same settings share one.
/// It has a tween, or children, or a timeline and perhaps children.
struct Plan {
    struct Child {
        Child(std::shared_ptr<const Plan> child, Nanos at, double pace);

        static Nanos endOf(Nanos offset, Nanos total, double speed);
        /// Between the parent's local time and the child's time.
        Nanos timeAt(Nanos local) const;
        Nanos localAt(Nanos time) const;
        bool operator==(const Child &) const = default;

        std::shared_ptr<const Plan> plan;
        double speed;
        /// In the parent's local time. Its content shows from `begin`, which is after its delay.
        Nanos offset;
        Nanos begin;
        Nanos end;
    };

    /// The plan to use for these settings. It works out the length of a container, and the fields after `timeline`.
    static std::shared_ptr<const Plan> share(Plan settings);

    Timing timing;
    Tween tween;
    std::vector<Child> children;
    std::shared_ptr<const CompiledTimeline> timeline;

    /// Null without children and markers.
    std::shared_ptr<const Cues> cues;
    /// Whether it or a descendant has a pausing marker.
    bool pauses = false;
    /// Whether its tween ends where it began, as a shake or a pulse does.
    bool comesBack = false;
};

} // namespace pirouette
