#include "types/layout/presence_run.h"

#include <glm/geometric.hpp>

namespace pirouette {

namespace {

bool isStillAt(const Numbers &left, const Numbers &now)
{
    return glm::distance(left, now) <= 1e-5;
}

/// The rest of an entrance that is showing its `from` while it waits for its turn, or null.
RestRef restOfWaiting(const Claim &own)
{
    for (const Claim *claim = own.channel->firstClaim(); claim; claim = claim->following()) {
        if (claim != &own && claim->state == Claim::State::Showing && claim->rest && claim->driver->motion().isActive())
            return claim->rest;
    }
    return {};
}

} // namespace

PresenceRun::PresenceRun(std::shared_ptr<Engine> engine, std::function<void()> ended, QQuickItem &item)
    : EasedRun(std::move(engine), std::move(ended)), m_drawing(item)
{
}

void PresenceRun::detach()
{
    EasedRun::detach();
    for (const auto &part : *m_parts) {
        part->claim.release();
        part->claim.setRest({}, false);
    }
    m_parts = std::make_shared<Parts>();
    m_drawing.detach();
}

void PresenceRun::setHidden(const std::vector<HiddenValue> &values, QPointF offset)
{
    Parts dropped = *m_parts;
    Parts parts;
    bool differs = std::exchange(m_hiddenOffset, offset) != offset;
    for (const HiddenValue &hidden : values) {
        const auto known =
            std::ranges::find(dropped, hidden.channel, [](const auto &part) { return part->claim.channel; });
        if (known != dropped.end()) {
            parts.push_back(*known);
            dropped.erase(known);
        } else {
            parts.push_back(std::make_shared<Part>());
            parts.back()->claim.driver = this;
            parts.back()->claim.setChannel(hidden.channel);
            differs = true;
        }
        differs = std::exchange(parts.back()->hidden, hidden.value) != hidden.value || differs;
    }
    m_parts = std::make_shared<Parts>(std::move(parts));

    for (const auto &part : dropped) {
        Claim &claim = part->claim;
        if (claim.rest && claim.channel->isFreeFor(claim) && capture(*part))
            claim.channel->write(Numbers(claim.rest->value.numbers));
        claim.release();
        claim.setRest({}, false);
    }
    if (m_shown || !differs)
        return;
    if (!isActive())
        return showHidden();
    takeParts([](const Part &part) { return part.claim.state != Claim::State::Driving && !part.claim.lost; }, false);
}

void PresenceRun::hide()
{
    m_shown = false;
    showHidden();
}

void PresenceRun::showHidden()
{
    cancel();
    const std::uint32_t begun = pass();
    m_level = 0;
    if (!m_hiddenOffset.isNull())
        m_drawing.attach();
    m_drawing.show({.shift = m_hiddenOffset});
    for (const auto parts = m_parts; const auto &part : *parts) {
        Claim &claim = part->claim;
        if (!claim.channel->isFreeFor(claim))
            continue;
        if (!capture(*part))
            return;
        claim.release();
        claim.state = Claim::State::Showing;
        claim.channel->write(Numbers(part->hidden));
        if (pass() != begun)
            return;
        part->left = claim.channel->read().numbers;
    }
}

void PresenceRun::launch(bool shown, Nanos length, const Easing &easing)
{
    const std::uint32_t begun = pass();
    if (isActive())
        sample();
    if (pass() != begun)
        return;
    m_shown = shown;
    const bool wasHidden = m_level == 0 && !isActive();
    m_fromLevel = m_level;
    m_fromOffset = m_drawing.offset().shift;
    // A way back from part of the way takes that part of the time.
    play(scaled(length, std::clamp(shown ? 1 - m_level : m_level, 0.0, 1.0)), easing);
    takeParts([](const Part &) { return true; }, wasHidden);
}

bool PresenceRun::capture(Part &part)
{
    const std::uint32_t begun = pass();
    Claim &claim = part.claim;
    const Channel &channel = *claim.channel;
    channel.catchUpOwner(claim);
    if (pass() != begun)
        return false;
    std::optional<Numbers> own;
    if (Claim *owner = channel.owner(); owner && owner != &claim) {
        // Another motion is under way, and the property belongs where that would leave it.
        const auto other = owner->driver->motion().shared_from_this();
        const RestRef rest = owner->rest;
        const Outlook outlook = owner->driver->outlook(*owner);
        if (pass() != begun)
            return false;
        part.from = outlook.now.value_or(channel.read().numbers);
        own = outlook.end.value_or(rest ? rest->value.numbers : part.from);
    } else {
        part.from = channel.read().numbers;
        if (const RestRef waiting = restOfWaiting(claim))
            own = waiting->value.numbers;
        else if (!claim.rest || (part.left && !isStillAt(*part.left, part.from)))
            own = part.from;
    }
    part.left.reset();
    if (own)
        claim.setRest(RestRef(new Rest({*own, {}})), true);
    return true;
}

void PresenceRun::takeParts(bool (*wanted)(const Part &), bool fromHidden)
{
    if (!m_hiddenOffset.isNull())
        m_drawing.attach();
    const std::uint32_t begun = pass();
    std::vector<std::shared_ptr<Motion>> losers;
    for (const auto parts = m_parts; const auto &part : *parts) {
        if (!wanted(*part))
            continue;
        if (!capture(*part))
            break;
        if (fromHidden)
            part->from = part->hidden;
        if (auto loser = part->claim.take(); loser && loser.get() != this)
            losers.push_back(std::move(loser));
    }
    if (pass() == begun)
        sample();
    for (const auto &loser : losers)
        loser->takenOver();
}

Numbers PresenceRun::valueOf(const Part &part, double amount) const
{
    return mix(part.from, goalOf(part), amount, mixingOf(part.claim.channel->kind()));
}

void PresenceRun::show(double amount)
{
    const std::uint32_t begun = pass();
    m_level = mix(m_fromLevel, m_shown ? 1 : 0, amount);
    const QPointF goal = m_shown ? QPointF() : m_hiddenOffset;
    if (const QPointF shift = m_fromOffset + (goal - m_fromOffset) * amount; shift != m_drawing.offset().shift)
        m_drawing.show({.shift = shift});
    for (const auto parts = m_parts; const auto &part : *parts) {
        if (pass() == begun && part->claim.state == Claim::State::Driving)
            part->claim.channel->write(valueOf(*part, amount));
    }
}

void PresenceRun::conclude(bool finished)
{
    const std::uint32_t begun = pass();
    // An exit that is stopped hides the item all the same, and the next entrance is a whole one.
    if (finished || !m_shown)
        show(1);
    if (pass() != begun)
        return;
    // Nothing but this run could take the offset away.
    if (m_shown)
        m_drawing.show({});
    for (const auto &part : *m_parts) {
        Claim &claim = part->claim;
        if (claim.state != Claim::State::Driving)
            continue;
        claim.release();
        if (m_shown && finished)
            claim.setRest({}, false);
        else
            part->left = claim.channel->read().numbers;
        if (!m_shown)
            claim.state = Claim::State::Showing;
    }
}

Outlook PresenceRun::outlook(const Claim &claim)
{
    const auto alive = shared_from_this();
    const double reached = isActive() ? amount() : 1;
    for (const auto &part : *m_parts) {
        if (&part->claim == &claim && claim.rest)
            return {valueOf(*part, reached), goalOf(*part), {}};
    }
    return {};
}

bool PresenceRun::hides(const Claim &claim) const
{
    return !m_shown && claim.rest && std::ranges::any_of(*m_parts, [&](const auto &part) {
        return &part->claim == &claim && (!part->left || isStillAt(*part->left, claim.channel->read().numbers));
    });
}

bool PresenceRun::claimLost(Claim &claim)
{
    claim.lost = true;
    // Where the newer motion leaves the property is its own value from then on.
    claim.setRest({}, false);
    return false;
}

} // namespace pirouette
