// The part of LeafStack that chooses and evaluates. leaf_stack_capture.cpp reads, and leaf_stack_writing.cpp writes.

#include "engine/playback/run.h"

namespace pirouette {

using Phase = Moment::Phase;

void LeafStack::addLayer(Outputs outputs)
{
    m_width = static_cast<std::uint8_t>(outputs.size());
    std::ranges::copy(outputs, m_layers.emplace_back().outputs.begin());
    for (std::uint8_t slot = 0; slot < m_width; ++slot) {
        outputs[slot]->stack = this;
        outputs[slot]->layer = static_cast<std::uint32_t>(m_layers.size() - 1);
        outputs[slot]->slot = slot;
    }
}

void LeafStack::attach(Run &run)
{
    m_run = &run;
    m_claims = std::make_unique<Claim[]>(m_width); // NOLINT(modernize-avoid-c-arrays)
    for (const Output *output : outputsOf(0)) {
        m_claims[output->slot].driver = this;
        m_claims[output->slot].setChannel(output->channel);
    }
    if (m_layers.size() == 1)
        return;
    m_index = std::make_unique<Index>();
    std::vector<SpanIndex::Span> spans;
    for (int i = 0; i < m_layers.size(); ++i) {
        const Layer &previous = m_layers[std::max(0, i - 1)];
        const Turn &turn = turnOf(i);
        m_layers[i].topRank = std::max(previous.topRank, nodeOf(i).rank);
        const Nanos lastEnd = turnOf(previous.lastToEnd).span.end;
        const bool endsLast = turn.span.end == lastEnd ? outranks(i, previous.lastToEnd) : turn.span.end > lastEnd;
        m_layers[i].lastToEnd = endsLast ? i : previous.lastToEnd;
        spans.push_back({turn.span.begin - roundingSlack, turn.span.end + roundingSlack});
        m_index->isPlain = m_index->isPlain && turn.isPlain;
    }
    m_index->spans = SpanIndex(spans);
    m_index->ends.resize(spans.size());
    std::ranges::transform(spans, m_index->ends.begin(), &SpanIndex::Span::end);
    std::ranges::sort(m_index->ends);
}

const Turn &LeafStack::turnOf(int layer) const
{
    return m_run->values().turnOf(nodeOf(layer));
}

Nanos LeafStack::keyOf(const Choice &choice) const
{
    const Moment &moment = choice.moment;
    if (moment.phase == Phase::Before)
        return unbegun;
    const Plan &plan = *nodeOf(choice.layer).plan;
    return plan.tween.isIncremental ? moment.local + moment.loop * plan.timing.length : moment.local;
}

SpanIndex::Span LeafStack::movingSpan() const
{
    SpanIndex::Span hull{never, -never};
    for (int i = 0; i < m_layers.size(); ++i) {
        const BoundTrack *track = nodeOf(i).parent ? nullptr : nodeOf(i).trackOf(*outputsOf(i).front());
        const SpanIndex::Span span = track ? track->movingSpan() : turnOf(i).span;
        hull = {std::min(hull.begin, span.begin), std::max(hull.end, span.end)};
    }
    return hull;
}

LeafStack::Choice LeafStack::choose(const View &view) const
{
    if (view.mode == View::Mode::Time)
        return chooseByTime(view.root, static_cast<int>(m_layers.size()));
    const auto shows = [](const Node &node) {
        const bool isPastDelay = node.stage != Node::Stage::Delay || (node.parent && node.slot->speed < 0);
        return !node.parent || (node.stage != Node::Stage::Outside && isPastDelay && !node.isSilent());
    };
    const Nanos local = view.root.local;
    const auto below = [&](int layer) { return m_index ? m_index->spans.lastReaching(layer, local) : layer - 1; };
    int best = SpanIndex::none;
    for (int i = below(m_index ? std::min(m_entered, m_index->spans.begunAt(local)) : 1); i >= 0; i = below(i)) {
        if (shows(nodeOf(i)) && (best < 0 || outranks(i, best)))
            best = i;
        if (best >= 0 && nodeOf(best).rank >= m_layers[i].topRank)
            break;
    }
    if (best >= 0)
        return {best, view.momentOf(nodeOf(best))};
    if (view.mode != View::Mode::Start)
        return {};
    const Choice held = chooseByTime(Moment::atLocal(0), static_cast<int>(m_layers.size()));
    return held.moment.phase == Phase::Active ? chooseByTime(Moment::atLocal(Timing::before), 1) : held;
}

LeafStack::Choice LeafStack::chooseByTime(const Moment &root, int count) const
{
    Choice best;
    Moment window = root;
    const auto consider = [&](int layer) {
        Choice choice{layer, nodeOf(layer).momentAt(root)};
        window.back = std::min(window.back, choice.moment.back);
        window.ahead = std::min(window.ahead, choice.moment.ahead);
        if (choice.moment.phase == Phase::Active && nodeOf(layer).isSilent())
            choice.moment.phase = Phase::After;
        if (best.layer < 0 || beats(choice, best))
            best = choice;
    };
    if (!m_index) {
        consider(0);
        return best;
    }
    const auto isActive = [&best] { return best.layer >= 0 && best.moment.phase == Phase::Active; };
    const SpanIndex &spans = m_index->spans;
    const int begun = std::min(count, spans.begunAt(root.local));
    int lowest = begun;
    for (int i = spans.lastReaching(begun, root.local); i >= 0; i = spans.lastReaching(i, root.local)) {
        consider(lowest = i);
        if (isActive() && nodeOf(best.layer).rank >= m_layers[i].topRank)
            break;
    }
    if (!isActive()) {
        consider(lowest > 0 ? m_layers[lowest - 1].lastToEnd : 0);
        for (int i = 0; i < begun && !m_index->isPlain; ++i)
            consider(i);
    }
    const auto ended = std::ranges::lower_bound(m_index->ends, root.local);
    window.keepWithin(root.local, {ended == m_index->ends.begin() ? -never : *std::prev(ended), spans.beginOf(begun)},
                      root.rate);
    best.moment.back = window.back;
    best.moment.ahead = window.ahead;
    return best;
}

bool LeafStack::beats(const Choice &a, const Choice &b) const
{
    const Phase phase = a.moment.phase;
    if (phase == Phase::Active || b.moment.phase == Phase::Active)
        return phase == b.moment.phase ? outranks(a.layer, b.layer) : phase == Phase::Active;
    if (std::abs(a.moment.age - b.moment.age) > roundingSlack)
        return a.moment.age < b.moment.age;
    if (phase != b.moment.phase)
        return phase == Phase::After;
    if (phase == Phase::Before)
        return a.layer < b.layer;
    const Nanos lead = turnOf(a.layer).forwardEnd - turnOf(b.layer).forwardEnd;
    return lead == 0 ? outranks(a.layer, b.layer) : lead > 0;
}

Segment LeafStack::segmentOf(const Choice &choice) const
{
    const Outputs outputs = outputsOf(choice.layer);
    if (choice.moment.phase != Phase::Before)
        return evaluate(outputs, choice.moment);
    // The first layer shows a given `from` ahead of its time.
    const auto valueOf = [&choice](Output &output) {
        Output *const one = &output;
        return choice.layer == 0 && showsEarly(output) ? evaluate({&one, 1}, choice.moment).at(Timing::before)
                                                       : output.base().numbers;
    };
    return Segment::constant(packed(outputs, valueOf), {-never, never});
}

PropertyValue LeafStack::valueOf(const Choice &choice, const Segment &segment) const
{
    const Output &output = *outputsOf(choice.layer).front();
    if (output.channel->kind() != ValueKind::Other)
        return {segment.at(choice.moment.local), {}};
    if (choice.moment.phase == Phase::Before && (choice.layer > 0 || !showsEarly(output)))
        return output.base();
    return {Numbers(0), output.node->trackOf(output)->otherAt(output, std::max<Nanos>(0, choice.moment.local))};
}

Numbers LeafStack::numbersOf(const Choice &choice, int slot) const
{
    return unpacked(segmentOf(choice).at(choice.moment.local), m_width, slot);
}

} // namespace pirouette
