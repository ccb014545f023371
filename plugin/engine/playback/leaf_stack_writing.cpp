// The part of LeafStack that claims properties and writes them, at once or through a lane.

#include "engine/engine.h"
#include "engine/playback/run.h"

#include <QQuickItem>

namespace pirouette {
namespace {

/// Whether it is heading for its rest, and a layout or a binding may move that.
bool followsRest(const Output &output)
{
    const BoundTrack *track = output.node->trackOf(output);
    return output.rest && (!track || track->endsAtRest(output)) && output.channel->kind() != ValueKind::Other &&
           (output.channel->isGeometry() || output.channel->hasBinding());
}

} // namespace

Motion &LeafStack::motion()
{
    return *m_run;
}

void LeafStack::enterAll(Node &node)
{
    const bool takes = node.running && !node.claiming && !node.isSilent();
    node.claiming = node.claiming || takes;
    node.held = takes ? 0 : node.held;
    for (Output &output : node.outputs) {
        LeafStack *stack = output.stack;
        if (!stack)
            return;
        stack->m_entered = std::max(stack->m_entered, static_cast<int>(output.layer) + 1);
        if (!takes)
            continue;
        stack->m_claimingLayers += output.slot == 0 ? 1 : 0;
        stack->m_shownKey = unknown;
        output.lost = !output.channel->object() || (stack->m_released >> output.slot & 1) != 0;
        if (output.lost)
            continue;
        ++node.held;
        stack->m_run->postTakeover(stack->m_claims[output.slot].take());
    }
    if (takes && node.held == 0 && !node.branch)
        node.outputs.front().stack->m_run->noteExhausted(node, true);
}

void LeafStack::releaseAll(Node &node)
{
    if (!node.claiming)
        return;
    node.claiming = false;
    // A track that is still waiting for its property will not regain it.
    for (Output &output : node.outputs)
        output.lost = output.lost || (output.stack && !output.channel->isFreeFor(output.stack->m_claims[output.slot]));
    for (const Output &output : node.outputs) {
        LeafStack *stack = output.stack;
        if (!stack || output.slot != 0)
            continue;
        stack->wake();
        --stack->m_claimingLayers;
        for (int slot = 0; slot < stack->m_width && stack->m_claimingLayers == 0; ++slot)
            stack->m_claims[slot].release();
    }
}

void LeafStack::leave()
{
    m_released = 0;
    wake();
    for (int slot = 0; slot < m_width; ++slot) {
        m_claims[slot].release();
        m_claims[slot].lost = false;
        m_claims[slot].written = m_claims[slot].written && !m_claims[slot].channel->beneath();
        for (const Layer &layer : m_layers)
            layer.outputs[slot]->lost = false;
    }
}

bool LeafStack::claimLost(Claim &claim)
{
    bool waits = false;
    for (int layer = 0; layer < m_entered; ++layer) {
        Output &output = *outputsOf(layer)[&claim - m_claims.get()];
        Node &node = *output.node;
        waits = waits || (node.claiming && node.branch);
        if (node.claiming && !node.branch && !std::exchange(output.lost, true) && --node.held == 0)
            m_run->noteExhausted(node, !claim.channel->object());
    }
    claim.written = false;
    claim.lost = !waits && m_run->root().children().empty();
    wake();
    // Its lane may have been cut short in the middle of a frame.
    if (m_width > 1 && claim.channel->object() && m_run->isMoving())
        m_run->engine().touch(*m_run, *this);
    return waits;
}

void LeafStack::letGo(Claim &claim)
{
    const auto slot = &claim - m_claims.get();
    m_released |= static_cast<std::uint8_t>(1 << slot);
    Driver::letGo(claim);
    claim.lost = true;
    claim.setRest({}, false);
    for (const Layer &layer : m_layers)
        layer.outputs[slot]->lost = true;
}

void LeafStack::claimChanged(Claim &)
{
    m_shownKey = m_shownKey == unbegun ? unbegun : unknown;
    wake();
    if (m_run->isActive())
        m_run->engine().touch(*m_run, *this);
}

void LeafStack::wake()
{
    if (m_run->isMoving())
        m_run->engine().frames().add(*this);
    else
        m_run->engine().frames().remove(*this);
}

void LeafStack::visit()
{
    const auto alive = m_run->shared();
    apply(choose(m_run->view()), false, true);
}

void LeafStack::showHeld(const Moment &root)
{
    if (const Choice choice = chooseByTime(root, static_cast<int>(m_layers.size()));
        choice.moment.phase != Moment::Phase::Active)
        apply(choice, false, false);
}

void LeafStack::apply(const Choice &choice, bool again, bool isFrame)
{
    wake();
    if (choice.layer < 0)
        return;
    const std::uint32_t revision = m_run->revision();
    const bool isActive = choice.moment.phase == Moment::Phase::Active;
    if (choice.moment.isReached())
        m_run->values().captureThrough(nodeOf(choice.layer));
    const Segment segment = segmentOf(choice);
    const bool isNew = !isShown(choice) || (again && isActive);
    const PropertyValue value = isNew ? valueOf(choice, segment) : PropertyValue();
    // A user's curve can do anything.
    if (revision != m_run->revision())
        return;

    for (const Output *output : outputsOf(choice.layer)) {
        Claim &claim = m_claims[output->slot];
        const bool isReleased = (m_released >> output->slot & 1) != 0;
        if (!isReleased && (claim.rest != output->rest || (output->rest && choice.layer != m_shownLayer)))
            claim.setRest(output->rest, followsRest(*output));
        if (isNew && claim.state != Claim::State::Driving && !output->lost)
            claim.state = choice.moment.phase == Moment::Phase::After ? Claim::State::Idle : Claim::State::Showing;
    }
    m_shownLayer = choice.layer;
    m_shownKey = isFrame && planFrames(choice, segment) ? unknown : keyOf(choice);
    if (!isFrame && m_run->isMoving() && m_run->engine().isBehindFrames())
        m_run->engine().touch(*m_run, *this);
    if (isNew && !nodeOf(choice.layer).isSilent())
        write(choice.layer, value);
}

bool LeafStack::planFrames(const Choice &choice, const Segment &segment)
{
    FrameList &frames = m_run->engine().frames();
    Lane *lane = frames.laneOf(*this);
    if (!lane)
        return false;
    Moment moment = choice.moment;
    const Node &node = nodeOf(choice.layer);
    const bool isActive = moment.phase == Moment::Phase::Active;
    if (isActive)
        moment.keepWithin(moment.local, segment.steady, moment.rate);
    // A track writes even while it holds a value, as it would lose that to the next change of a binding.
    const bool isStill = moment.rate == 0 || segment.steady.begin == -never || segment.steady.end == never;
    if (!isActive || (isStill && !node.branch)) {
        if (const Nanos until = m_run->steadyUntil(moment); until > m_run->now())
            frames.sleep(*this, until);
        return false;
    }
    const Channel &first = *m_claims[0].channel;
    if (!first.object() || first.kind() == ValueKind::Other)
        return false;
    for (const Output *output : outputsOf(choice.layer)) {
        const Claim &claim = m_claims[output->slot];
        // Only an owner hears of a newer motion.
        if (claim.state != Claim::State::Driving && !output->lost)
            return false;
        lane->routes[output->slot] =
            claim.channel->owner() == &claim && !output->lost ? claim.channel->route() : Route::None;
    }
    lane->setClaims(m_claims.get(), m_width);
    return (lane->kind == Lane::Kind::Scalars || lane->routes[0] != Route::None) &&
           m_run->fillLane(*lane, segment, moment);
}

void LeafStack::write(int layer, const PropertyValue &value)
{
    const Outputs outputs = outputsOf(layer);
    // A seek while stopped shows its values whoever else is moving them.
    const bool overrides = !m_run->isActive();
    const auto mayWrite = [&](int slot) {
        Claim &claim = m_claims[slot];
        return claim.written = !outputs[slot]->lost && outputs[slot]->state != Output::State::Unread &&
                               (overrides || claim.channel->isFreeFor(claim));
    };
    const std::uint16_t count = ++m_writes;
    for (int slot = 0; slot < m_width && count == m_writes; ++slot) {
        Channel &channel = *m_claims[slot].channel;
        if (!mayWrite(slot))
            continue;
        if (channel.route() == Route::X && slot + 1 < m_width && m_claims[slot + 1].channel->route() == Route::Y &&
            mayWrite(slot + 1) && channel.object() && isFinite(value.numbers)) {
            static_cast<QQuickItem *>(channel.object())->setPosition({value.numbers[slot], value.numbers[slot + 1]});
            ++slot;
        } else if (m_width == 1) {
            channel.write(value);
        } else {
            channel.write(unpacked(value.numbers, m_width, slot));
        }
    }
}

void LeafStack::restore(const Output &output, bool yields)
{
    Claim &claim = m_claims[output.slot];
    ++m_writes;
    m_shownLayer = SpanIndex::none;
    claim.release();
    if (!yields || claim.channel->isFreeFor(claim))
        claim.channel->write(output.base());
}

} // namespace pirouette
