#include "engine/spring_run.h"

#include "engine/engine.h"

namespace pirouette {

SpringRun::SpringRun(std::shared_ptr<Engine> engine, Listener &listener, const Settings &settings)
    : Motion(std::move(engine)), m_listener(&listener), m_settings(settings)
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
        launch(m_goal, m_value, m_velocity);
    } else if (m_claim.channel) {
        m_value = std::clamp(m_claim.channel->read().numbers.x, -maxValue, maxValue);
    }
}

void SpringRun::setSettings(const Settings &settings)
{
    m_settings = settings;
    if (isActive()) {
        catchUp();
        plan();
    }
}

void SpringRun::restAt(double value)
{
    const bool differs = std::exchange(m_value, value) != value;
    show(differs && m_claim.channel && m_claim.channel->isFreeFor(m_claim));
}

void SpringRun::launch(double goal, std::optional<double> value, std::optional<double> velocity)
{
    if (m_claim.channel && !m_claim.channel->object())
        m_claim.setChannel({});
    if (hasLostChannel())
        m_claim.channel->catchUpOwner(m_claim);
    if (!m_listener)
        return;
    if (!value && hasLostChannel())
        value = m_claim.channel->readFor(m_claim).numbers.x;
    if (isActive())
        catchUp();
    m_goal = goal;
    m_value = std::clamp(value.value_or(m_value), -maxValue, maxValue);
    m_velocity = std::clamp(velocity.value_or(m_velocity), -maxValue, maxValue);

    // A push counts as a move too: about as far as it would carry.
    const Spring &spring = m_settings.spring;
    const double reach = spring.mass / std::max(std::sqrt(spring.stiffness * spring.mass), spring.damping);
    m_move = std::max(std::abs(m_value - m_goal), std::abs(m_velocity) * reach);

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
    m_origin = m_value;
    m_path = SpringPath(m_settings.spring, {m_value - m_goal, m_velocity});
    const double epsilon = m_settings.epsilon.value_or(std::max(m_move / 1000, 1e-300));
    m_length = fromMs(1000 * m_path.settleTime(epsilon));
    m_elapsed.set(now(), 0, 0);
    paceChanged();
}

void SpringRun::paceChanged()
{
    const bool reduced = engine().reducedMotion();
    m_elapsed.setRate(now(), reduced ? 0 : groupRate());
    setSampled(m_elapsed.rate() > 0);
    if (hasLostChannel() || (groupRate() > 0 && (reduced || m_length == 0)))
        setDueOnStep();
    else
        setDue(m_length >= never ? never : m_elapsed.timeAt(m_length));
    if (m_elapsed.rate() == 0)
        touch();
}

SpringState SpringRun::present() const
{
    const Nanos elapsed = m_elapsed.positionAt(now());
    // The sum below could differ from the origin by rounding.
    if (elapsed <= 0)
        return {m_origin, m_path.at(0).velocity};
    const SpringState state = elapsed < m_length ? m_path.at(toMs(elapsed) / 1000) : SpringState();
    return {m_goal + state.offset, state.velocity};
}

void SpringRun::catchUp()
{
    const SpringState state = present();
    m_value = state.offset;
    m_velocity = state.velocity;
}

void SpringRun::sample()
{
    if (!isActive() || hasLostChannel())
        return;
    // Its lane stays empty, but the frames fetch the object ahead.
    if (Lane *lane = engine().frames().laneOf(*this); lane && !lane->object && m_claim.channel)
        lane->setObject(*m_claim.channel->object());
    catchUp();
    show(true);
}

void SpringRun::show(bool write)
{
    if (m_claim.channel && write)
        m_claim.channel->write(Numbers(m_value, 0, 0, 0));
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
    m_value = m_goal;
    end(true, !hasLostChannel());
}

void SpringRun::halt()
{
    catchUp();
    end(false, !hasLostChannel());
}

Outlook SpringRun::outlook(const Claim &)
{
    return {Numbers(present().offset, 0, 0, 0), Numbers(m_goal, 0, 0, 0), {}};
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
    m_velocity = 0;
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
