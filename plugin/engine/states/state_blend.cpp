#include "engine/states/state_blend.h"

#include "engine/engine.h"
#include "engine/states/state_mix.h"

namespace pirouette {

StateBlend::StateBlend(std::shared_ptr<Engine> engine, std::uint64_t order, std::function<void()> arrived,
                       std::function<void()> showAgain)
    : EasedRun(std::move(engine), std::move(arrived)), m_showAgain(std::move(showAgain)), m_order(order)
{
}

void StateBlend::enter(Nanos duration, Easing easing, const std::function<void()> &switchTimelines)
{
    const Call call(*this);
    m_weight = isActive() ? amount() : 1;
    for (const auto &mix : m_mixes)
        mix->freeze(*this);
    m_weight = 0;
    play(duration, std::move(easing));
    const std::uint32_t begun = pass();
    switchTimelines();

    std::vector<std::shared_ptr<Motion>> displaced;
    for (const auto &mix : m_mixes) {
        if (auto motion = mix->take())
            displaced.push_back(std::move(motion));
    }
    if (pass() == begun && (duration == 0 || reducedMotion())) {
        cancel();
        conclude(true);
    } else if (pass() == begun) {
        show(0);
    }
    for (const auto &motion : displaced)
        motion->takenOver();
}

ChannelRef StateBlend::route(const ChannelRef &channel)
{
    const auto mix = StateMix::of(engine(), channel);
    if (!mix->hasLevelOf(*this))
        m_mixes.push_back(mix);
    return mix->standInFor(*this);
}

void StateBlend::moveRest(const Channel &standIn, const PropertyValue &before, const PropertyValue &rest)
{
    const Call call(*this);
    bool follows = false;
    for (Claim *claim = standIn.firstClaim(); claim; claim = claim->following()) {
        // Claims may share a rest, which the first of them has moved already.
        if (claim->rest && (claim->rest->value == before || claim->rest->value == rest)) {
            claim->rest->value = rest;
            claim->driver->claimChanged(*claim);
            follows = true;
        }
    }
    if (follows)
        m_showAgain();
}

void StateBlend::detach()
{
    for (const auto &mix : std::exchange(m_mixes, {}))
        mix->leave(*this);
    EasedRun::detach();
}

void StateBlend::show(double amount)
{
    m_weight = amount;
    const std::uint32_t begun = pass();
    for (std::size_t i = 0; i < m_mixes.size() && pass() == begun; ++i)
        m_mixes[i]->show();
}

void StateBlend::conclude(bool /*finished*/)
{
    const std::uint32_t ended = pass();
    for (const auto &mix : m_mixes)
        mix->arrive(*this);
    show(1);
    if (pass() != ended)
        return;
    std::erase_if(m_mixes, [this](const auto &mix) {
        const bool isAtRest = !mix->isDrivenBy(*this);
        if (isAtRest)
            mix->leave(*this);
        return isAtRest;
    });
}

} // namespace pirouette
