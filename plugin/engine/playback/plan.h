#pragma once

#include "core/curves/easing.h"
#include "core/stagger.h"
#include "core/timing.h"
#include "core/trail.h"
#include "core/turning.h"
#include "engine/properties/value_kind.h"

#include <memory>
#include <vector>

namespace pirouette {

struct CompiledTimeline;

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

/// What a Procedure does to each of its targets.
struct Tween {
    struct Keyframe {
        /// The relative one that leaves a value of that kind as it is.
        static Keyframe origin(ValueKind kind)
        {
            return {0, Numbers(0, 0, 0, kind == ValueKind::Quaternion ? 1 : 0), true};
        }
        bool isOrigin(ValueKind kind) const { return isRelative && value == origin(kind).value; }

        /// Of the duration.
        double share;
        Numbers value;
        /// Whether the value is a distance from the one that the property has without this tween.
        bool isRelative;

        bool operator==(const Keyframe &) const = default;
    };

    /// Of one property, or of the bare value of a procedure that has no target.
    struct Ends {
        enum class Goal : std::uint8_t { Given, Relative, Rest };
        /// What it takes from the path.
        enum class Along : std::uint8_t { Nothing, X, Y, Point, Angle };

        Numbers from{0};
        /// For a relative goal, the way to go.
        Numbers to{0};
        ValueKind kind = ValueKind::Real;
        Goal goal = Goal::Given;
        bool hasFrom = false;
        Turning turning = Turning::Numerical;
        Along along = Along::Nothing;
        /// None, or two or more in order. They give all values, and `hasFrom` and `goal` say what the outer two are.
        std::vector<Keyframe> keys;

        /// Whether it is one curve from one value to another.
        bool isPlain() const { return keys.empty() && along == Along::Nothing; }
        bool operator==(const Ends &) const = default;
    };

    std::vector<Ends> ends;
    Easing curve;
    /// Each target's own.
    Nanos duration = 0;
    Stagger stagger;
    Mixing colours = Mixing::Srgb;
    /// Whether each loop goes on from where the last ended.
    bool isIncremental = false;
    std::shared_ptr<const Trail> path;

    bool operator==(const Tween &other) const
    {
        return ends == other.ends && curve.isSameAs(other.curve) && duration == other.duration &&
               stagger == other.stagger && colours == other.colours && isIncremental == other.isIncremental &&
               path == other.path;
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
    /// The same for a sound clip.
    bool hasSound = false;
    /// Whether its tween ends where it began, as a shake or a pulse does.
    bool comesBack = false;
};

} // namespace pirouette
