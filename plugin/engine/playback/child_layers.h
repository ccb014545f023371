#pragma once

#include "engine/playback/playback.h"

namespace pirouette {

/// Shows a playback's children so that the values at a time do not depend on the way there. It follows time across
/// the children's edges: it reads what each starts from, leaves each at its end, and rewinds each on the way back.
class ChildLayers
{
public:
    explicit ChildLayers(const std::vector<Playback::Child> &children);

    /// Shows `parent`'s own content too, beneath the children. With `begunOnly`, a child that begins exactly at
    /// `local` shows only if the cursor has begun it.
    void show(Playback &parent, const Pass &pass, Nanos local, bool begunOnly);
    void rewind(const Pass &pass);
    const PropertyValue *findRest(const Channel &channel) const;
    /// The local times at which grandchildren and their descendants first begin, in no order.
    std::vector<Nanos> deepBeginnings() const;
    /// The children, in the order they begin.
    std::vector<Playback *> inOrder() const;

private:
    struct Edge {
        Nanos time;
        bool ends;
        /// The index of the child's beginning among the edges.
        std::size_t rank;
        const Playback::Child *child;
    };

    void crossBack(const Pass &pass);
    void showOpen(Playback &parent, const Pass &pass, Nanos local);
    void setOpen(std::size_t rank, bool open);

    std::vector<Edge> m_edges;
    /// The ranks of the children that have begun and not ended, rising.
    std::vector<std::size_t> m_open;
    std::size_t m_crossed = 0;
};

} // namespace pirouette
