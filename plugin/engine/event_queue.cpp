#include "engine/event_queue.h"

#include "engine/motion.h"

#include <utility>

namespace pirouette {

Nanos EventQueue::timeOf(const Motion &motion) const
{
    return motion.m_queueIndex == Motion::absent ? never : m_heap[motion.m_queueIndex].time;
}

void EventQueue::set(Motion &motion, Nanos time)
{
    const Entry entry{time, motion.m_order, &motion};
    if (motion.m_queueIndex == Motion::absent) {
        m_heap.push_back(entry);
        sift(m_heap.size() - 1, entry);
    } else {
        sift(motion.m_queueIndex, entry);
    }
}

void EventQueue::remove(Motion &motion)
{
    const std::uint32_t hole = std::exchange(motion.m_queueIndex, Motion::absent);
    if (hole == Motion::absent)
        return;
    const Entry last = m_heap.back();
    m_heap.pop_back();
    if (hole < m_heap.size())
        sift(hole, last);
}

void EventQueue::sift(std::size_t hole, Entry entry)
{
    while (hole > 0 && entry.precedes(m_heap[(hole - 1) / 2])) {
        place(hole, m_heap[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    for (std::size_t child = 2 * hole + 1; child < m_heap.size(); child = 2 * hole + 1) {
        if (child + 1 < m_heap.size() && m_heap[child + 1].precedes(m_heap[child]))
            ++child;
        if (!m_heap[child].precedes(entry))
            break;
        place(hole, m_heap[child]);
        hole = child;
    }
    place(hole, entry);
}

void EventQueue::place(std::size_t index, const Entry &entry)
{
    m_heap[index] = entry;
    entry.motion->m_queueIndex = static_cast<std::uint32_t>(index);
}

} // namespace pirouette
