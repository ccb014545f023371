#pragma once

#include "core/nanos.h"

#include <utility>
#include <vector>

namespace pirouette {

/// The index of an item that is in no queue or list.
constexpr std::uint32_t unlisted = ~std::uint32_t{0};

/// Items by the time of their next event, earliest first. It is a binary heap in which each item keeps its own index,
/// in the member `Index`, so that moving or removing an event costs O(log n) and leaves nothing behind.
template <typename Item, std::uint32_t Item::*Index>
class EventQueue
{
public:
    struct Entry {
        Nanos time;
        /// Breaks ties, lowest first.
        std::uint64_t order;
        Item *item;

        bool precedes(const Entry &other) const { return time != other.time ? time < other.time : order < other.order; }
    };

    bool isEmpty() const { return m_heap.empty(); }
    Item &first() const { return *m_heap.front().item; }
    Nanos firstTime() const { return m_heap.empty() ? never : m_heap.front().time; }
    Nanos timeOf(const Item &item) const { return item.*Index == unlisted ? never : m_heap[item.*Index].time; }
    /// In no order.
    const std::vector<Entry> &entries() const { return m_heap; }

    void set(Item &item, Nanos time, std::uint64_t order)
    {
        if (item.*Index == unlisted) {
            item.*Index = static_cast<std::uint32_t>(m_heap.size());
            m_heap.emplace_back();
        }
        sift(item.*Index, {time, order, &item});
    }

    /// For an item that is in the queue. It keeps its order.
    void move(Item &item, Nanos time) { set(item, time, m_heap[item.*Index].order); }

    void remove(Item &item)
    {
        const std::uint32_t hole = std::exchange(item.*Index, unlisted);
        if (hole == unlisted)
            return;
        const Entry last = m_heap.back();
        m_heap.pop_back();
        if (hole < m_heap.size())
            sift(hole, last);
    }

private:
    void sift(std::size_t hole, const Entry entry)
    {
        while (hole > 0 && entry.precedes(m_heap[(hole - 1) / 2])) {
            put(hole, m_heap[(hole - 1) / 2]);
            hole = (hole - 1) / 2;
        }
        for (std::size_t child = 2 * hole + 1; child < m_heap.size(); child = 2 * hole + 1) {
            if (child + 1 < m_heap.size() && m_heap[child + 1].precedes(m_heap[child]))
                ++child;
            if (!m_heap[child].precedes(entry))
                break;
            put(hole, m_heap[child]);
            hole = child;
        }
        put(hole, entry);
    }

    void put(std::size_t index, const Entry &entry)
    {
        m_heap[index] = entry;
        entry.item->*Index = static_cast<std::uint32_t>(index);
    }

    std::vector<Entry> m_heap;
};

} // namespace pirouette
