#include "engine/spring_run.h"

#include "engine/engine.h"

#include <glm/common.hpp>

namespace pirouette {

SpringRun::SpringRun(std::shared_ptr<Engine> engine, Listener &listener, const SpringTuning &tuning)
    : Motion(std::move(engine)), m_listener(&listener), m_tuning(tuning)
{
    m_claim.driver = this;
}

void SpringRun::detach()
{
    m_listener = nullptr;
    stop();
    m_claim.setChannel({});
}

void SpringRun::setChannel(ChannelRef channel)
{
    if (channel == m_claim.channel)
        return;
    m_claim.setChannel(std::move(channel));
    if (isActive()) {
        catchUp();
        launch(m_goal, m_shown.value, m_shown.velocity);
    } else if (m_claim.channel) {
        m_shown.value = glm::clamp(m_claim.channel->read().numbers, -SpringFlight::maxValue, SpringFlight::maxValue);
    }
}

void SpringRun::setTuning(const SpringTuning &tuning)
{
    m_tuning = tuning;
    if (isActive()) {
        catchUp();
        plan();
    }
}

void SpringRun::restAt(const Numbers &value)
{
    const bool differs = std::exchange(m_shown.value, value) != value;
    show(differs && m_claim.channel && m_claim.channel->isFreeFor(m_claim));
}

Numbers SpringRun::startingValue()
{
    if (hasLostChannel() && m_claim.channel->object())
        return m_claim.channel->readFor(m_claim).numbers;
    return isActive() ? present().value : m_shown.value;
}

void SpringRun::launch(const Numbers &goal, std::optional<Numbers> value, std::optional<Numbers> velocity)
{
    if (m_claim.channel && !m_claim.channel->object())
        m_claim.setChannel({});
    if (hasLostChannel())
        m_claim.channel->catchUpOwner(m_claim);
    if (!m_listener)
        return;
    Numbers start = value ? *value : startingValue();
    if (isActive())
        catchUp();
    // A push has a direction of its own, and a jump while it swings past its goal must not send it round again.
    if (!velocity && (!isActive() || goal != m_goal))
        start.x = turnedStart(start.x, goal.x, m_tuning.turning);
    m_goal = goal;
    const SpringFlight flight(m_tuning.spring(), {start, velocity.value_or(m_shown.velocity)}, m_goal, m_mixing);
    m_shown = flight.at(0);
    m_move = flight.reach();

    // Even with no way to go it takes the property, or the older motion would carry that off.
    if (m_move == 0 && !isActive() && (!m_claim.channel || m_claim.channel->isFreeFor(m_claim))) {
        show(true);
        return;
    }
    if (!isActive())
        activate();
    const std::shared_ptr<Motion> previous = hasLostChannel() ? m_claim.take() : nullptr;
    plan();
    if (previous)
        previous->takenOver();
    show(isActive() && !hasLostChannel());
}

void SpringRun::plan()
{
    m_flight = SpringFlight(m_tuning.spring(), m_shown, m_goal, m_mixing);
    m_length = fromMs(1000 * m_flight.settleTime(m_tuning.epsilon().value_or(SpringFlight::usualEpsilon(m_move))));
    m_elapsed.set(now(), 0, 0);
    paceChanged();
}

void SpringRun::paceChanged()
{
    const bool reduced = reducedMotion();
    m_elapsed.setRate(now(), reduced ? 0 : groupRate());
    setSampled(m_elapsed.rate() > 0);
    if (hasLostChannel() || (groupRate() > 0 && (reduced || m_length == 0)))
        setDueOnStep();
    else
        setDue(m_length >= never ? never : m_elapsed.timeAt(m_length));
    if (m_elapsed.rate() == 0)
        touch();
}

SpringFlight::State SpringRun::present() const
{
    const Nanos elapsed = m_elapsed.positionAt(now());
    return elapsed <= 0 || elapsed < m_length ? m_flight.at(toMs(elapsed) / 1000) : SpringFlight::State{m_goal};
}

void SpringRun::sample()
{
    if (!isActive() || hasLostChannel())
        return;
    // Its lane stays empty, but the frames fetch the object ahead.
    if (Lane *lane = engine().frames().laneOf(*this); lane && !lane->object && m_claim.channel) {
        lane->setObject(*m_claim.channel->object());
        // Each visit reads these two as well.
        lane->listeners[0] = m_claim.channel.data();
        lane->listeners[1] = m_listener;
    }
    catchUp();
    show(true);
}

void SpringRun::show(bool write)
{
    if (m_claim.channel && write)
        m_claim.channel->write(Numbers(m_shown.value));
    if (m_listener)
        m_listener->springMoved();
}

void SpringRun::deliver()
{
    if (hasLostChannel())
        end(false, false);
    else
        finish();
}

void SpringRun::finish()
{
    m_shown.value = m_goal;
    end(true, !hasLostChannel());
}

void SpringRun::halt()
{
    catchUp();
    end(false, !hasLostChannel());
}

Outlook SpringRun::outlook(const Claim &)
{
    return {present().value, m_goal, {}};
}

std::optional<SpringFlight::State> SpringRun::momentum(const Claim &)
{
    return isActive() && !hasLostChannel() ? std::optional(present()) : std::nullopt;
}

bool SpringRun::claimLost(Claim &claim)
{
    if (isActive() && !claim.channel->object())
        setDueOnStep();
    return false;
}

void SpringRun::takenOver()
{
    if (isActive() && hasLostChannel())
        halt();
}

void SpringRun::stop()
{
    m_shown.velocity = Numbers(0);
    deactivate();
    if (m_claim.channel)
        m_claim.release();
}

void SpringRun::end(bool settled, bool write)
{
    stop();
    show(write);
    if (m_listener)
        m_listener->springEnded(settled);
}

} // namespace pirouette
