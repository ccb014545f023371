#include "core/timeline/clip_stack.h"

#include <set>

namespace pirouette {

ClipStack::ClipStack(std::vector<ClipSpan> clips) : m_clips(std::move(clips))
{
    std::ranges::stable_sort(m_clips, {}, [](const ClipSpan &clip) { return std::pair(clip.start, clip.duration); });
    std::vector<SpanIndex::Span> present;
    std::set<Nanos> earlierEnds;
    for (ClipSpan &clip : m_clips) {
        const auto outlasting = earlierEnds.upper_bound(clip.end());
        const Nanos overlap = outlasting == earlierEnds.begin() ? 0 : *std::prev(outlasting) - clip.start;
        clip.easeIn = std::min(std::max(clip.easeIn, overlap), clip.duration);
        clip.hold = clip.hold && clip.easeOut == 0 && outlasting == earlierEnds.end();
        present.push_back({clip.start, clip.hold ? never : clip.end()});
        earlierEnds.insert(clip.end());
    }
    m_present = SpanIndex(present);

    // Such a clip shows already, so it has nothing to fade in from.
    for (int level = 0; level < std::ssize(m_clips); ++level) {
        if (at(level).holdBefore && below(level, at(level).start) == none)
            m_clips[static_cast<std::size_t>(level)].easeIn = 0;
    }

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

    for (const ClipSpan &clip : m_clips)
        m_edges.insert(m_edges.end(), {clip.start, clip.start + clip.easeIn, clip.end() - clip.easeOut, clip.end()});
    std::ranges::sort(m_edges);
}

SpanIndex::Span ClipStack::steadyAround(Nanos time) const
{
    const auto next = std::ranges::lower_bound(m_edges, time);
    const SpanIndex::Span span{next == m_edges.begin() ? -never : *std::prev(next),
                               next == m_edges.end() ? never : *next};
    const int top = topAt(time);
    const bool fades = top != none && (time < at(top).start + at(top).easeIn ||
                                       (at(top).easeOut > 0 && time > at(top).end() - at(top).easeOut));
    return fades || span.end == time || (top != none && presence(top, time) != 1) ? SpanIndex::Span{time, time} : span;
}

int ClipStack::waitingAt(Nanos time) const
{
    const int next = m_present.begunAt(time);
    return next < std::ssize(m_clips) && at(next).holdBefore ? next : none;
}

double ClipStack::presence(int level, Nanos time) const
{
    const ClipSpan &clip = at(level);
    const double in = clip.easeIn == 0 ? 1 : clip.blendCurve(shareOf(time - clip.start, clip.easeIn));
    const double out = clip.easeOut == 0 ? 1 : clip.blendCurve(shareOf(clip.end() - time, clip.easeOut));
    return std::min(in, out);
}

} // namespace pirouette
