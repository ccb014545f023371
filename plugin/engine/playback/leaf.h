#pragma once

#include "engine/playback/moment.h"
#include "engine/properties/channel.h"

#include <span>

namespace pirouette {

class LeafStack;
class Node;
struct PosePart;

/// One property that a leaf writes, and what the run has captured of it. A leaf is a Procedure on one target, or a
/// track. Only the bare value of a Procedure has no channel.
struct Output {
    enum class State : std::uint8_t {
        Unread,
        /// Read ahead of time, by a seek or a frame. It is read again when the leaf begins.
        Predicted,
        Kept
    };

    /// The value that the property had before the leaf began.
    PropertyValue base() const
    {
        return rest ? PropertyValue{rest->value.numbers + found, rest->value.other} : PropertyValue{found, {}};
    }

    /// With a rest, only the difference from that.
    Numbers found{0};
    /// Of a track, an entrance or a shake.
    RestRef rest;
    ChannelRef channel;
    Node *node = nullptr;
    LeafStack *stack = nullptr;
    /// The index of the target or the track.
    std::uint32_t leaf = 0;
    /// Its place in the stack.
    std::uint32_t layer = 0;
    /// The index of its ends in the tween, or of its part of the pose.
    std::uint32_t part = 0;
    /// Outputs of one leaf move in step if this is the same.
    std::uint8_t group = 0;
    /// Which of the stack's properties it is.
    std::uint8_t slot = 0;
    State state = State::Unread;
    /// A newer motion has taken the property.
    bool lost = false;
};

/// Outputs that are evaluated together: one of any kind, or up to four scalars, each as one of the numbers.
using Outputs = std::span<Output *const>;

template <typename Function>
Numbers packed(Outputs outputs, const Function &valueOf)
{
    if (outputs.size() == 1)
        return valueOf(*outputs.front());
    Numbers numbers(0);
    for (int i = 0; i < std::ssize(outputs); ++i)
        numbers[i] = valueOf(*outputs[i]).x;
    return numbers;
}

inline Numbers unpacked(const Numbers &numbers, std::size_t count, int slot)
{
    return count == 1 ? numbers : Numbers(numbers[slot], 0, 0, 0);
}

/// What a leaf does around some local time: it goes from one value to another along a curve.
struct Segment {
    static Segment constant(const Numbers &value, SpanIndex::Span steady)
    {
        return {.from = value, .to = value, .steady = steady};
    }

    Numbers at(Nanos local) const
    {
        return curve ? mix(from, to, (*curve)(shareOf(local - begin, duration)), mixing) : from;
    }

    Numbers from{0};
    Numbers to{0};
    /// Null for a constant.
    const Easing *curve = nullptr;
    Nanos begin = 0;
    Nanos duration = 1;
    Mixing mixing = Mixing::Linear;
    /// The local times for which this holds. If that is only the one asked for, frames must ask again.
    SpanIndex::Span steady{0, 0};
};

/// A track in one run: its keys have their meaning, and its properties their channels.
class BoundTrack
{
public:
    virtual ~BoundTrack() = default;

    virtual Segment segmentAt(Outputs outputs, Nanos local) = 0;
    /// For a property that cannot be mixed.
    virtual QVariant otherAt(const Output &, Nanos /*local*/) const { return {}; }
    /// The local times outside which its values stand still.
    virtual SpanIndex::Span movingSpan() const = 0;
    virtual bool endsAtRest(const Output &output) const = 0;
    virtual bool isAdditive() const = 0;
    /// Null if the property is no part of its object's pose.
    virtual const PosePart *posePartOf(const Output &output) const = 0;
    /// Follows the reading of the rest values.
    virtual void readPlaces() {}
};

/// The one evaluation behind playing, seeking and reading. It writes nothing, and only a curve can run a user's code.
Segment evaluate(Outputs outputs, const Moment &moment);

} // namespace pirouette
