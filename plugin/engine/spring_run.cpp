#include "engine/spring_run.h"

#include "engine/engine.h"

namespace pirouette {

SpringRun::SpringRun(std::shared_ptr<Engine> engine, Listener &listener, const Settings &settings)
    : Motion(std::move(engine)), m_listener(&listener), m_settings(settings)
{
}

void SpringRun::detach()
{
    m_listener = nullptr;
    stop();
    m_channel = {};
}

void SpringRun::setChannel(ChannelRef channel)
{
    if (channel.get() == m_channel.get())
        return;
    if (m_channel)
        m_channel->release(this);
    m_channel = std::move(channel);
    if (isActive()) {
        catchUp();
        launch(m_goal, m_value, m_velocity);
    } else if (m_channel) {
        m_value = std::clamp(m_channel->read().numbers.x, -maxValue, maxValue);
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

void SpringRun::place(double value)
{
    const bool differs = std::exchange(m_value, value) != value;
    show(differs && m_channel && m_channel->isFreeFor(*this));
}

void SpringRun::launch(double goal, std::optional<double> value, std::optional<double> velocity)
{
    if (m_channel && !m_channel->object())
        m_channel = {};
    if (!value && hasLostChannel()) {
        // This runs the handlers of whatever drives the property now.
        const ChannelRef channel = m_channel;
        value = channel->readSettled(*this).numbers.x;
    }
    if (!m_listener)
        return;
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
    if (m_move == 0 && !isActive() && (!m_channel || m_channel->isFreeFor(*this))) {
        show(true);
        return;
    }
    if (!isActive())
        activate();
    const std::shared_ptr<Driver> previous = hasLostChannel() ? m_channel->claim({this, this}) : nullptr;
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

void SpringRun::catchUp()
{
    const Nanos elapsed = m_elapsed.positionAt(now());
    if (elapsed <= 0) {
        // The sum below could differ from it by rounding.
        m_value = m_origin;
        m_velocity = m_path.at(0).velocity;
        return;
    }
    const SpringState state = elapsed < m_length ? m_path.at(toMs(elapsed) / 1000) : SpringState();
    m_value = m_goal + state.offset;
    m_velocity = state.velocity;
}

void SpringRun::sample()
{
    if (!isActive() || hasLostChannel())
        return;
    // A handler may destroy the owner.
    const auto alive = shared_from_this();
    catchUp();
    show(true);
}

void SpringRun::show(bool write)
{
    if (const ChannelRef channel = m_channel; channel && write)
        channel->write(Numbers(m_value, 0, 0, 0));
    if (m_listener)
        m_listener->springMoved();
}

void SpringRun::deliver()
{
    if (hasLostChannel())
        end(false, false);
    else
        arrive();
}

void SpringRun::arrive()
{
    m_value = m_goal;
    end(true, !hasLostChannel());
}

void SpringRun::halt()
{
    catchUp();
    end(false, !hasLostChannel());
}

void SpringRun::channelChanged(Channel &channel)
{
    if (isActive() && !channel.object())
        setDueOnStep();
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
    if (m_channel)
        m_channel->release(this);
}

void SpringRun::end(bool settled, bool write)
{
    stop();
    show(write);
    if (m_listener)
        m_listener->springEnded(settled);
}

} // namespace pirouette
