#pragma once

#include "core/curves/easing.h"
#include "engine/properties/channel.h"
#include "engine/sampled.h"

#include <array>
#include <vector>

class QBindingStorage;

namespace pirouette {

/// A stretch of time in which a motion is only one curve and a few outputs. Frames write lanes from contiguous memory,
/// without visiting the motion.
struct Lane {
    enum class Kind : std::uint8_t {
        /// Up to four properties of one object, each one of the numbers.
        Scalars,
        /// One property of several numbers, such as a colour.
        Whole,
        /// No property: the first number goes to the watcher.
        Report
    };

    void setObject(QObject &target);
    /// Aims it at the channels of some claims, which stand side by side and belong to one object.
    void setClaims(const Claim *first, int count);
    /// A lane's writes are not checked, so the curve's overshoot times the values must stay finite.
    static bool canHold(const Numbers &from, const Numbers &to);

    /// It holds before this time.
    Nanos end = -never;
    Sampled *owner = nullptr;
    /// The curve's input is (elapsed + (now - origin) × rate) ÷ duration.
    Nanos origin = 0;
    double elapsed = 0;
    double rate = 0;
    double duration = 1;
    Easing curve;
    QObject *object = nullptr;
    /// The object's. It lies in the private data, which is what a write waits for.
    const QBindingStorage *bindings = nullptr;
    /// What a write reads to learn who listens to the object. Only for prefetching: they may be stale.
    std::array<const void *, 4> listeners{};
    union {
        /// One for each output.
        const Claim *claims = nullptr;
        /// Of a report.
        Watcher *watcher;
    };
    /// Of the first output.
    int propertyIndex = 0;
    std::array<Route, 4> routes{};
    std::uint8_t outputs = 0;
    Kind kind = Kind::Scalars;
    Mixing mixing = Mixing::Linear;
    Numbers from{0};
    Numbers to{0};
};

/// The lanes that frames run down, in the order they came. Anything may be added or removed during a pass.
class FrameList
{
public:
    bool isEmpty() const { return m_lanes.size() == m_holes && m_sleeping.isEmpty(); }
    bool holds(const Sampled &owner) const { return owner.m_laneIndex != unlisted || owner.m_sleepIndex != unlisted; }

    /// Gives it an empty lane, so that the next frame visits it.
    void add(Sampled &owner);
    void remove(Sampled &owner);
    /// The lane for a visit to fill in. Null if it has none.
    Lane *laneOf(const Sampled &owner) { return owner.m_laneIndex == unlisted ? nullptr : &m_lanes[owner.m_laneIndex]; }
    /// Leaves it out of the frames before `time`.
    void sleep(Sampled &owner, Nanos time);

    void sample(Nanos now);
    /// The time of the last whole pass.
    Nanos sampledAt() const { return m_sampledAt; }

private:
    void write(std::size_t index, Nanos now);
    void compact();

    std::vector<Lane> m_lanes;
    EventQueue<Sampled, &Sampled::m_sleepIndex> m_sleeping;
    std::uint64_t m_sleeps = 0;
    std::size_t m_holes = 0;
    Nanos m_sampledAt = -1;
    bool m_sampling = false;
};

} // namespace pirouette
