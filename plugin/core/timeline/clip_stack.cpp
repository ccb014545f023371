#include "core/timeline/clip_stack.h"

#include <bit>
#include <set>

namespace pirouette {

ClipStack::ClipStack(std::vector<ClipSpan> clips) : m_clips(std::move(clips))
{
    if (m_clips.empty())
        return;
    std::ranges::stable_sort(m_clips, {}, [](const ClipSpan &clip) { return std::pair(clip.start, clip.duration); });
    const std::size_t leaves = std::bit_ceil(m_clips.size());
    m_until.assign(2 * leaves, -never);

    std::set<Nanos> earlierEnds;
    for (std::size_t i = 0; i < m_clips.size(); ++i) {
        ClipSpan &clip = m_clips[i];
        const auto outlasting = earlierEnds.upper_bound(clip.end());
        const Nanos overlap = outlasting == earlierEnds.begin() ? 0 : *std::prev(outlasting) - clip.start;
        clip.easeIn = std::min(std::max(clip.easeIn, overlap), clip.duration);
        clip.hold = clip.hold && clip.easeOut == 0 && outlasting == earlierEnds.end();
        m_until[leaves + i] = clip.hold ? never : clip.end();
        earlierEnds.insert(clip.end());
    }
    for (std::size_t node = leaves - 1; node > 0; --node)
        m_until[node] = std::max(m_until[2 * node], m_until[2 * node + 1]);

    // From the top down, because whether a clip covers another depends on its own ease.
    for (int level = static_cast<int>(m_clips.size()) - 1; level >= 0; --level) {
        ClipSpan &clip = m_clips[static_cast<std::size_t>(level)];
        if (clip.easeOut == 0)
            continue;
        for (int later = topAt(clip.end()); later > level && clip.easeOut > 0; later = below(later, clip.end())) {
            if (presence(later, clip.end()) == 1)
                clip.easeOut = 0;
        }
    }
}

int ClipStack::topAt(Nanos time) const
{
    const auto started = std::ranges::upper_bound(m_clips, time, {}, &ClipSpan::start) - m_clips.begin();
    return below(static_cast<int>(started), time);
}

int ClipStack::below(int level, Nanos time) const
{
    if (level <= 0)
        return none;
    const std::size_t leaves = m_until.size() / 2;
    std::size_t node = leaves + static_cast<std::size_t>(level) - 1;
    // Leftwards through ever larger subtrees, until one has a clip that lasts; then down to its last such clip.
    while (m_until[node] < time) {
        while (node % 2 == 0)
            node /= 2;
        if (node == 1)
            return none;
        --node;
    }
    while (node < leaves)
        node = m_until[2 * node + 1] >= time ? 2 * node + 1 : 2 * node;
    return static_cast<int>(node - leaves);
}

double ClipStack::presence(int level, Nanos time) const
{
    const ClipSpan &clip = at(level);
    const double in = clip.easeIn == 0 ? 1 : clip.blendCurve(shareOf(time - clip.start, clip.easeIn));
    const double out = clip.easeOut == 0 ? 1 : clip.blendCurve(shareOf(clip.end() - time, clip.easeOut));
    return std::min(in, out);
}

} // namespace pirouette
