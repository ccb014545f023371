#pragma once

#include "core/sparse.h"
#include "engine/playback/leaf_stack.h"

namespace pirouette {

/// Properties to put back, with their values.
using Leftovers = std::vector<std::pair<ChannelRef, PropertyValue>>;

/// Gives `node` what an earlier run of the same playable has captured. `leftovers`, if given, gets what only the
/// earlier one moved.
void inherit(Node &node, const Node &earlier, Leftovers *leftovers);
/// Adds what the nested clips of an earlier run have found, so that the next finds the same.
void leaveGuests(const Node &earlier, Leftovers &leftovers);

/// The values of one run: its outputs sorted into stacks, and the order in which its nodes capture.
class RunValues
{
public:
    void arrange(Run &run);

    std::span<LeafStack> stacks() const { return {m_stacks.get(), m_stackCount}; }
    /// Of the nodes below the root that have outputs.
    const std::vector<Turn> &turns() const { return m_tree->turns; }
    const Turn &turnOf(const Node &node) const;
    /// The indexes of the stacks whose values may change between two local times of the root, in order.
    std::vector<int> movingIn(SpanIndex::Span span);

    /// Reads the given `from`s, which show from the start.
    static void captureEarly(Node &root);
    /// Has a node below the root, and all before it, capture ahead of their time if they have yet to.
    void captureThrough(const Node &node);
    /// The cursor has come to the end of the node's delay.
    void begin(Node &node);

private:
    /// What only runs with children or markers need.
    struct Tree {
        std::vector<Turn> turns;
        std::size_t captured = 0;
        /// The stacks, by their moving spans. Made on first use.
        SpanIndex moving;
        std::vector<int> movingStacks;
    };

    std::unique_ptr<LeafStack[]> m_stacks; // NOLINT(modernize-avoid-c-arrays)
    std::size_t m_stackCount = 0;
    Sparse<Tree> m_tree;
};

} // namespace pirouette
