#include "engine/playback/run_values.h"

#include "engine/playback/run.h"

#include <numeric>

namespace pirouette {
namespace {

/// A turn on its way up the tree. `side` says which way its `begins` may be rounded and still have begun.
struct RisingTurn : Turn {
    int side = 1;
};

/// From the local time of `child` to that of its parent.
void raise(RisingTurn &turn, const Node &child)
{
    const Plan::Child &slot = *child.slot;
    const Timing &timing = child.plan->timing;
    const Nanos time = timing.timeOf(0, turn.begins);
    turn.begins = slot.localAt(time);
    const bool fallsShort = (slot.timeAt(turn.begins) - time) * turn.side < 0;
    turn.side = slot.speed < 0 ? -turn.side : turn.side;
    turn.begins = std::min(never, turn.begins + (fallsShort ? turn.side : 0));

    const bool isPlain = slot.speed > 0 && timing.loops == 1;
    turn.isPlain = turn.isPlain && isPlain;
    turn.span.begin = slot.speed > 0 ? slot.localAt(timing.timeOf(0, turn.span.begin)) : slot.offset;
    turn.span.end = isPlain ? slot.localAt(timing.timeOf(0, turn.span.end)) : slot.end;
    const Nanos lastLoop = timing.isEndless() ? timing.delay : timing.loopStart(timing.loops - 1);
    turn.forwardEnd = Plan::Child::endOf(slot.offset, lastLoop + turn.forwardEnd, slot.speed);
}

/// Ranks the node's descendants, and appends their turns in order, in its local time.
void addTurns(Node &node, std::uint32_t &nextRank, std::vector<RisingTurn> &turns)
{
    const auto first = std::ssize(turns);
    std::vector<Node *> children;
    std::ranges::transform(node.children(), std::back_inserter(children), &std::unique_ptr<Node>::get);
    std::ranges::stable_sort(children, {}, [](const Node *child) { return child->slot->begin; });
    for (Node *child : children) {
        const Plan::Child &slot = *child->slot;
        child->rank = nextRank++;
        if (!child->outputs.empty() && child->outputs.front().channel)
            turns.push_back({{child, {slot.begin, slot.end}, slot.begin, slot.end}});
        const std::size_t inner = turns.size();
        addTurns(*child, nextRank, turns);
        for (RisingTurn &turn : std::span(turns).subspan(inner))
            raise(turn, *child);
    }
    std::ranges::stable_sort(turns.begin() + first, turns.end(), {}, [](const Turn &turn) { return turn.span.begin; });
}

/// An output, and its place in the order of turns. A column is those of one property.
using NumberedOutput = std::pair<Output *, qsizetype>;
using OutputColumn = std::span<const NumberedOutput>;

bool moveInStep(OutputColumn a, OutputColumn b)
{
    const Channel &one = *a.front().first->channel;
    const Channel &other = *b.front().first->channel;
    const auto leafOf = [](const NumberedOutput &entry) {
        return std::tuple(entry.first->node, entry.first->leaf, entry.first->group);
    };
    return one.object() == other.object() && isScalar(one.kind()) && isScalar(other.kind()) &&
           std::ranges::equal(a, b, {}, leafOf, leafOf);
}

/// Returns whether any output has changed.
bool captureAll(Node &node, Output::State state)
{
    bool changed = false;
    for (Output &output : node.outputs)
        changed = (output.stack && output.stack->capture(output, state)) || changed;
    if (node.branch)
        std::ranges::for_each(node.branch->tracks, &BoundTrack::readPlaces);
    return changed;
}

} // namespace

void inherit(Node &node, const Node &earlier, Leftovers *leftovers)
{
    QSet<const Channel *> kept;
    node.matchOutputs(earlier, [&](Output &own, const Output &old) {
        if (leftovers)
            kept.insert(own.channel.data());
        if (old.state == Output::State::Unread)
            return;
        own.state = Output::State::Kept;
        const PropertyValue start = hasFrom(old) && !hasFrom(own) ? PropertyValue{startOf(old), {}} : old.base();
        if (needsRest(own))
            own.rest = old.rest ? old.rest : RestRef(new Rest(start));
        else
            own.found = start.numbers;
    });
    for (const Output &old : earlier.outputs) {
        if (leftovers && old.state != Output::State::Unread && !kept.contains(old.channel.data()))
            leftovers->emplace_back(old.channel, old.base());
    }
}

void leaveGuests(const Node &earlier, Leftovers &leftovers)
{
    std::vector<const Node *> guests;
    for (const auto &child : earlier.children()) {
        if (child->branch && child->branch->isGuest)
            child->forEach([&guests](const Node &inner) { guests.push_back(&inner); });
    }
    // What the first of them found is written last.
    std::ranges::sort(guests, std::greater(), &Node::turn);
    for (const Node *guest : guests) {
        for (const Output &old : guest->outputs) {
            if (old.channel && old.state != Output::State::Unread)
                leftovers.emplace_back(old.channel, old.base());
        }
    }
}

void RunValues::arrange(Run &run)
{
    QVarLengthArray<NumberedOutput, 8> outputs;
    const auto add = [&outputs](Node &node) {
        for (Output &output : node.outputs) {
            if (output.channel)
                outputs.emplace_back(&output, outputs.size());
        }
    };
    add(run.root());
    if (!run.root().children().empty()) {
        std::vector<RisingTurn> turns;
        std::uint32_t nextRank = 1;
        addTurns(run.root(), nextRank, turns);
        m_tree.edit().turns.assign(turns.begin(), turns.end());
        std::uint32_t count = 0;
        for (const Turn &turn : turns) {
            turn.node->turn = count++;
            add(*turn.node);
        }
    }

    std::ranges::sort(outputs, {},
                      [](const NumberedOutput &entry) { return std::pair(entry.first->channel.data(), entry.second); });
    QVarLengthArray<OutputColumn, 8> columns;
    for (const NumberedOutput &entry : outputs) {
        if (columns.isEmpty() || columns.last().front().first->channel != entry.first->channel)
            columns.emplace_back(&entry, 0);
        columns.last() = {columns.last().data(), columns.last().size() + 1};
    }
    std::ranges::sort(columns, {}, [](OutputColumn column) { return column.front().second; });
    QVarLengthArray<std::span<const OutputColumn>, 8> groups;
    for (const OutputColumn &column : columns) {
        if (groups.isEmpty() || groups.last().size() == LeafStack::widest || !moveInStep(groups.last().front(), column))
            groups.emplace_back(&column, 0);
        groups.last() = {groups.last().data(), groups.last().size() + 1};
    }

    m_stackCount = static_cast<std::size_t>(groups.size());
    m_stacks =
        groups.isEmpty() ? nullptr : std::make_unique<LeafStack[]>(m_stackCount); // NOLINT(modernize-avoid-c-arrays)
    for (qsizetype i = 0; i < groups.size(); ++i) {
        for (std::size_t layer = 0; layer < groups[i].front().size(); ++layer) {
            std::array<Output *, LeafStack::widest> row{};
            std::ranges::transform(groups[i], row.begin(),
                                   [layer](OutputColumn column) { return column[layer].first; });
            m_stacks[i].addLayer({row.data(), groups[i].size()});
        }
        m_stacks[i].attach(run);
    }
}

const Turn &RunValues::turnOf(const Node &node) const
{
    static constexpr Turn ofRoot;
    return node.parent ? m_tree->turns[node.turn] : ofRoot;
}

std::vector<int> RunValues::movingIn(SpanIndex::Span span)
{
    Tree &tree = m_tree.edit();
    if (tree.movingStacks.empty()) {
        std::vector<SpanIndex::Span> spans;
        std::ranges::transform(stacks(), std::back_inserter(spans), &LeafStack::movingSpan);
        tree.movingStacks.resize(m_stackCount);
        std::iota(tree.movingStacks.begin(), tree.movingStacks.end(), 0);
        std::ranges::sort(tree.movingStacks, {}, [&spans](int stack) { return spans[stack].begin; });
        std::ranges::transform(tree.movingStacks, spans.begin(),
                               [this](int stack) { return m_stacks[stack].movingSpan(); });
        tree.moving = SpanIndex(spans);
    }
    std::vector<int> found;
    for (int i = tree.moving.begunAt(span.end); (i = tree.moving.lastReaching(i, span.begin)) >= 0;)
        found.push_back(tree.movingStacks[i]);
    std::ranges::sort(found);
    return found;
}

void RunValues::captureEarly(Node &root)
{
    if (root.branch)
        captureAll(root, Output::State::Kept);
    root.forEach([](Node &node) {
        for (Output &output : node.outputs) {
            if (output.stack && output.layer == 0 && showsEarly(output))
                output.stack->capture(output, Output::State::Kept);
        }
        if (node.branch && node.branch->holdsBefore)
            std::ranges::for_each(node.branch->tracks, &BoundTrack::readPlaces);
    });
}

void RunValues::captureThrough(const Node &node)
{
    while (node.parent && m_tree->captured <= node.turn) {
        Node &next = *m_tree->turns[m_tree.edit().captured++].node;
        if (!next.hasBegun)
            captureAll(next, Output::State::Predicted);
    }
}

void RunValues::begin(Node &node)
{
    if (node.outputs.empty() || !node.outputs.front().stack)
        return LeafStack::enterAll(node);
    if (node.parent && node.turn > 0)
        captureThrough(*m_tree->turns[node.turn - 1].node);
    if (!node.running && node.parent) {
        captureThrough(node);
    } else if (!node.parent) {
        // A root's places are those of its start, which may follow a seek that was made long ago.
        if (!node.branch || (node.running && !node.claiming && node.plan->timing.delay == 0))
            captureAll(node, Output::State::Kept);
    } else if (!node.hasBegun) {
        node.hasBegun = true;
        // What later nodes have predicted may rest on this one.
        if (captureAll(node, Output::State::Kept) || m_tree->captured == node.turn)
            m_tree.edit().captured = node.turn + 1;
    }
    LeafStack::enterAll(node);
}

} // namespace pirouette
