#pragma once

#include "core/nanos.h"

#include <vector>

namespace pirouette {

class Motion;

/// The motions' next events, earliest first and ties in start order. It is a binary heap in which each motion knows
/// its index, so that moving or removing an event costs O(log n) and leaves nothing behind.
class EventQueue
{
public:
    bool isEmpty() const { return m_heap.empty(); }
    Motion &first() const { return *m_heap.front().motion; }
    Nanos firstTime() const { return m_heap.empty() ? never : m_heap.front().time; }
    Nanos timeOf(const Motion &motion) const;

    void set(Motion &motion, Nanos time);
    void remove(Motion &motion);

private:
    struct Entry {
        Nanos time;
        std::uint64_t order;
        Motion *motion;

        bool precedes(const Entry &other) const { return time != other.time ? time < other.time : order < other.order; }
    };

    void sift(std::size_t hole, Entry entry);
    void place(std::size_t index, const Entry &entry);

    std::vector<Entry> m_heap;
};

} // namespace pirouette
