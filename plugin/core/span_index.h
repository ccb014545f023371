#pragma once

#include "core/nanos.h"

#include <bit>
#include <vector>

namespace pirouette {

/// Spans of time, in order of their beginnings. Finding those that reach a time costs O(log n) for each.
class SpanIndex
{
public:
    static constexpr int none = -1;

    struct Span {
        Nanos begin;
        Nanos end;
    };

    SpanIndex() = default;
    explicit SpanIndex(const std::vector<Span> &spans) : m_ends(2 * std::bit_ceil(spans.size()), -never)
    {
        const std::size_t leaves = m_ends.size() / 2;
        m_begins.reserve(spans.size());
        for (const Span &span : spans) {
            m_ends[leaves + m_begins.size()] = span.end;
            m_begins.push_back(span.begin);
        }
        for (std::size_t node = leaves - 1; node > 0; --node)
            m_ends[node] = std::max(m_ends[2 * node], m_ends[2 * node + 1]);
    }

    /// How many have begun at `time`.
    int begunAt(Nanos time) const
    {
        return static_cast<int>(std::ranges::upper_bound(m_begins, time) - m_begins.begin());
    }
    /// `never` past the last.
    Nanos beginOf(int index) const { return index < std::ssize(m_begins) ? m_begins[index] : never; }

    /// The last span before `index` that ends at `time` or later, or `none`.
    int lastReaching(int index, Nanos time) const
    {
        if (index <= 0)
            return none;
        const std::size_t leaves = m_ends.size() / 2;
        std::size_t node = leaves + static_cast<std::size_t>(index) - 1;
        // Leftwards through ever larger subtrees, until one has a span that lasts; then down to its last such span.
        while (m_ends[node] < time) {
            while (node % 2 == 0)
                node /= 2;
            if (node == 1)
                return none;
            --node;
        }
        while (node < leaves)
            node = m_ends[2 * node + 1] >= time ? 2 * node + 1 : 2 * node;
        return static_cast<int>(node - leaves);
    }

private:
    std::vector<Nanos> m_begins;
    /// A tree of maxima, whose leaves are its second half.
    std::vector<Nanos> m_ends;
};

} // namespace pirouette
