#pragma once

#include "engine/playback/child_layers.h"

namespace pirouette {

/// What a playback with children or markers has beyond one without.
struct Playback::Score {
    explicit Score(std::vector<Child> all) : children(std::move(all)), layers(children) {}

    std::vector<Child> children;
    ChildLayers layers;
    std::shared_ptr<const Cues> cues;
    /// The children that the cursor has entered, in that order. Some may have left since.
    std::vector<int> entered;
    /// Cues before this index lie behind a forward cursor, and ahead of a backward one.
    std::size_t cursor = 0;
    /// The markers that fired last, as a range of cues of one time.
    std::size_t firedBegin = 0;
    std::size_t firedEnd = 0;
    /// The local time at which the cursor last turned round or set off again.
    std::optional<Nanos> turnedAt;
    /// The cues that the present `complete()` has fired.
    QSet<std::size_t> skipped;
    /// Of the root: the local times, latest first, at which deep descendants have yet to read what they start from.
    std::vector<Nanos> unread;
    /// Whether it has been shown through its first loop.
    bool traversed = false;
    /// Whether it or a descendant has a pausing marker.
    bool pauses = false;
};

/// Children come before their parent.
template <typename Function>
void Playback::forEachNode(const Function &function)
{
    if (m_score) {
        for (const Child &child : m_score->children)
            child.node->forEachNode(function);
    }
    function(*this);
}

} // namespace pirouette
