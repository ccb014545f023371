// The half of Node that is a tree. node_cursor.cpp has the half that finds and passes events.

#include "engine/playback/node.h"

#include <QHash>

namespace pirouette {

Node::Node(std::shared_ptr<const Plan> settings, std::vector<std::unique_ptr<Node>> nodes) : plan(std::move(settings))
{
    if (!plan->tween.ends.empty())
        return;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Node &child = *nodes[i];
        child.parent = this;
        child.slot = &plan->children[i];
        child.wraps = child.slot->speed < 0 && child.plan->timing.loops == Timing::endless;
    }
    branch = std::make_unique<Branch>();
    branch->children = std::move(nodes);
}

Node::~Node() = default;

Timing Node::timing() const
{
    Timing own = plan->timing;
    own.wraps = wraps;
    return own;
}

std::span<const std::unique_ptr<Node>> Node::children() const
{
    return branch ? branch->children : std::span<const std::unique_ptr<Node>>();
}

BoundTrack *Node::trackOf(const Output &output) const
{
    return branch ? branch->tracks[output.leaf].get() : nullptr;
}

void Node::forEach(const std::function<void(Node &)> &function)
{
    function(*this);
    for (const auto &child : children())
        child->forEach(function);
}

void Node::forEachEntered(const std::function<void(Node &)> &function)
{
    function(*this);
    for (std::size_t i = 0; branch && i < branch->entered.entries().size(); ++i)
        branch->entered.entries()[i].item->forEachEntered(function);
}

void Node::matchOutputs(const Node &other, const std::function<void(Output &, const Output &)> &function)
{
    // The two nearly always have the same order.
    QHash<const Channel *, const Output *> byChannel;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const Output *match = i < other.outputs.size() ? &other.outputs[i] : nullptr;
        if (!match || match->channel != outputs[i].channel) {
            for (std::size_t k = byChannel.isEmpty() ? other.outputs.size() : 0; k > 0; --k)
                byChannel.insert(other.outputs[k - 1].channel.data(), &other.outputs[k - 1]);
            match = byChannel.value(outputs[i].channel.data());
        }
        if (match && (match->channel || plan->tween.ends.front().kind == other.plan->tween.ends.front().kind))
            function(outputs[i], *match);
    }
}

Segment evaluate(Outputs outputs, const Moment &moment)
{
    BoundTrack *track = outputs.front()->node->trackOf(*outputs.front());
    return track ? track->segmentAt(outputs, std::max<Nanos>(0, moment.local)) : tweenSegment(outputs, moment);
}

Nanos Node::shownTime(const Moment &moment) const
{
    const bool hasWrapped = wraps && moment.time < plan->timing.delay;
    return hasWrapped ? plan->timing.timeOf(0, moment.local) : std::max<Nanos>(0, moment.time);
}

Nanos Node::completionTime(Nanos time) const
{
    const Timing own = timing();
    if (!own.isEndless() || (direction < 0 && !wraps))
        return direction > 0 ? own.total() : 0;
    if (own.length < never) {
        const std::int64_t present = stage == Stage::Loop ? loop : own.locate(time).loop;
        return direction > 0 ? std::max(time, own.loopEnd(present)) : own.loopStart(present);
    }
    // Something inside is endless: each such child completes its present loop.
    const Nanos local = std::max<Nanos>(0, time - own.delay);
    Nanos last = local;
    for (const Cue &cue : *plan->cues) {
        if (cue.time < never)
            last = std::max(last, cue.time);
    }
    for (const auto &child : children()) {
        const Timing inner = child->timing();
        const Plan::Child &entry = *child->slot;
        if (entry.offset >= never || entry.speed == 0 || !inner.isEndless())
            continue;
        const Nanos at = entry.timeAt(local);
        const std::int64_t present = inner.locate(at).loop;
        const Nanos edge = entry.speed > 0 ? inner.loopEnd(present) : inner.loopStart(present);
        const Nanos end = entry.localAt(inner.length < never ? edge : child->completionTime(at));
        last = end < never ? std::max(last, end) : last;
    }
    return own.delay + last;
}

} // namespace pirouette
