#pragma once

#include "core/curves/easing.h"
#include "core/nanos.h"

#include <vector>

class QBindingStorage;
class QQuickItem;

namespace pirouette {

class Channel;
class Motion;

/// A stretch of time in which a motion is only `from + delta × curve(x)` on one real property, or on an item's x and
/// y. Frames write lanes from contiguous memory, without visiting the motion.
struct Lane {
    /// Both ends are excluded: boundaries are for the motion itself.
    Nanos begin = 0;
    Nanos end = 0;
    /// x at `begin`, and its change per nanosecond.
    double x = 0;
    double slope = 0;
    Easing curve;
    double from = 0;
    double delta = 0;
    /// With an item, the lane writes its x, y or both directly.
    enum class Output : std::uint8_t { Channel, X, Y, Position } output = Output::Channel;
    QQuickItem *item = nullptr;
    /// The item's. It lies in the item's private data, which is what a write waits for.
    QBindingStorage *bindings = nullptr;
    /// What a write reads to learn who listens to the item. Only for prefetching: it may be stale.
    const void *listeners = nullptr;
    Channel *channel = nullptr;
    double fromY = 0;
    double deltaY = 0;
};

/// The motions that frames sample, in the order they came. Anything may be added or removed during a pass.
class FrameList
{
public:
    bool isEmpty() const { return m_entries.size() == m_holes; }

    void add(Motion &motion);
    void remove(Motion &motion);
    void setLane(const Motion &motion, const Lane *lane);

    void sample(Nanos now);
    /// The time of the last whole pass.
    Nanos sampledAt() const { return m_sampledAt; }

private:
    struct Entry {
        Lane lane;
        Motion *motion;
    };

    void compact();

    std::vector<Entry> m_entries;
    std::size_t m_holes = 0;
    Nanos m_sampledAt = -1;
    bool m_sampling = false;
};

} // namespace pirouette
