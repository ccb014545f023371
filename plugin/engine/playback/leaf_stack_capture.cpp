// The part of LeafStack that reads what its layers set out from, and tells other motions what it is doing.

#include "engine/playback/run.h"
#include "engine/properties/rest_follower.h"

#include <glm/geometric.hpp>

namespace pirouette {
namespace {

/// Whether a newcomer to a property takes `rest` as its own, from a motion that has this outlook.
bool shares(const Output &newcomer, const Outlook &outlook, const RestRef &rest)
{
    const bool isTrack = newcomer.node->branch != nullptr;
    if (!rest || (isTrack && outlook.regainsFor))
        return bool(rest);
    // A shake stays with a timeline that will go on after it.
    if (!isTrack && !hasFrom(newcomer) && outlook.regainsFor > toMs(newcomer.node->plan->timing.total()))
        return false;
    const Numbers &resting = rest->value.numbers;
    return outlook.end && glm::distance(*outlook.end, resting) <= 1e-6 * (1 + glm::length(resting));
}

} // namespace

void LeafStack::catchUp(const Output &output)
{
    const Claim &claim = m_claims[output.slot];
    output.channel->catchUpOwner(claim);
    // Beneath a layer that has lost the property, it will take that and write nothing.
    if (m_index && output.node->running && !output.channel->isFreeFor(claim))
        output.channel->write(output.channel->readFor(claim));
    if (output.state != Output::State::Kept && needsRest(output) && !hasFrom(output))
        RestFollower::settleLayout(*output.channel);
}

bool LeafStack::capture(Output &output, Output::State state)
{
    const Claim &claim = m_claims[output.slot];
    const int layer = static_cast<int>(output.layer);
    const bool hasMoved = claim.written && (m_shownLayer > layer || (m_shownLayer == layer && m_shownKey != unbegun));
    if (output.state == Output::State::Kept || (output.state == Output::State::Predicted && hasMoved)) {
        output.state = std::max(output.state, state);
        return false;
    }
    // What an earlier layer gives is worked out, unless the property has the last word: it may have been set since.
    Choice below = layer > 0 ? chooseByTime(Moment::atLocal(turnOf(layer).begins), layer) : Choice();
    if (below.layer >= 0 && (nodeOf(below.layer).isSilent() || outputsOf(below.layer)[output.slot]->lost ||
                             (state == Output::State::Kept && !output.channel->isFreeFor(claim))))
        below = {};
    PropertyValue present;
    if (below.layer < 0 || isShown(below)) {
        present = output.channel->readFor(claim);
    } else {
        present = valueOf(below, segmentOf(below));
        present.numbers = asStored(unpacked(present.numbers, m_width, output.slot), output.channel->kind());
    }
    const PropertyValue before = output.base();
    output.found = present.numbers;
    if (needsRest(output))
        findRest(output, below, present);
    output.state = state;
    return output.base() != before;
}

void LeafStack::findRest(Output &output, const Choice &below, const PropertyValue &present)
{
    RestRef rest;
    std::optional<Numbers> destination;
    if (below.layer >= 0) {
        const Node &node = nodeOf(below.layer);
        const bool hasEnded = below.moment.phase != Moment::Phase::Active ||
                              (node.parent && &node != output.node &&
                               std::abs(below.moment.time - node.slot->timeAt(node.slot->end)) <= roundingSlack);
        const Outlook own = hasEnded ? Outlook{.end = present.numbers}
                                     : outlookOf(below, output.slot, node.parent && node.slot->speed < 0 ? -1 : 1);
        if (const RestRef &earlier = outputsOf(below.layer)[output.slot]->rest; shares(output, own, earlier))
            rest = earlier;
        destination = own.end;
    }
    // Working out an outlook may run a user's curve, which may end any motion.
    QVarLengthArray<std::pair<std::shared_ptr<Motion>, const Claim *>, 4> others;
    for (const Claim *claim = output.channel->firstClaim(); claim && !rest; claim = claim->following()) {
        if (hasFrom(output) && claim->driver->hides(*claim))
            rest = claim->rest;
        else if (claim->driver != this && claim->state != Claim::State::Idle && claim->driver->motion().isActive())
            others.emplace_back(claim->driver->motion().shared_from_this(), claim);
    }
    for (const auto &[motion, claim] : others) {
        const Outlook other = !rest && claim->channel ? claim->driver->outlook(*claim) : Outlook();
        if (!rest && shares(output, other, claim->rest))
            rest = claim->rest;
        if (claim == output.channel->owner())
            destination = other.end;
    }
    const bool isEntrance = hasFrom(output);
    output.rest =
        rest ? rest : RestRef(new Rest(isEntrance && destination ? PropertyValue{*destination, {}} : present));
    output.found = isEntrance || output.node->branch ? Numbers(0) : present.numbers - output.rest->value.numbers;
}

Outlook LeafStack::outlookOf(const Choice &choice, int slot, int direction) const
{
    const Node &node = nodeOf(choice.layer);
    const Timing timing = node.timing();
    const Nanos end = direction > 0 ? timing.total() : Timing::before;
    Outlook outlook;
    if (node.branch)
        outlook.regainsFor = toMs(timing.isEndless() ? never : std::abs(end - choice.moment.time));
    if (!timing.isEndless())
        outlook.end = numbersOf({choice.layer, Moment::ofRoot(timing, end)}, slot);
    return outlook;
}

Outlook LeafStack::outlook(const Claim &claim)
{
    const auto alive = m_run->shared();
    const int slot = static_cast<int>(&claim - m_claims.get());
    const bool drives = claim.state == Claim::State::Driving;
    const Choice choice = drives ? choose(m_run->view(!m_run->root().children().empty())) : Choice{m_shownLayer, {}};
    if (choice.layer < 0 || outputsOf(choice.layer)[slot]->state == Output::State::Unread ||
        outputsOf(choice.layer)[slot]->lost)
        return {};
    const Node &node = nodeOf(choice.layer);
    Outlook outlook = outlookOf(choice, slot, node.running ? node.direction : 1);
    if (drives && !isShown(choice) && claim.channel->kind() != ValueKind::Other)
        outlook.now = numbersOf(choice, slot);
    return outlook;
}

} // namespace pirouette
