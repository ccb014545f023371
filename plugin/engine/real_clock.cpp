#include "engine/real_clock.h"

#include "engine/engine.h"

namespace pirouette {
namespace {

constexpr Nanos longestStall = 250 * nanosPerMs;

/// The driver counts in an int, which would overflow after 24 days.
constexpr int driverTimeLimit = 60'000;

} // namespace

RealClock::RealClock(Engine &engine) : m_engine(engine)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &RealClock::tick);
}

void RealClock::run(bool steps, bool frames)
{
    if (steps && !m_timer.isActive()) {
        // Time begins once the event loop turns, so that the rest of a slow start-up is not taken out of the motion.
        m_elapsed.invalidate();
        m_time = m_engine.m_stepTime = m_engine.m_clockTime;
        m_timer.start(0);
    } else if (!steps) {
        m_timer.stop();
    }
    if (frames && state() != Running) {
        m_driverTime = 0;
        start();
    } else if (!frames && state() == Running) {
        stop();
    }
}

Nanos RealClock::timeWithoutFrames()
{
    if (!m_timer.isActive() || state() == Running || !m_elapsed.isValid() || std::exchange(m_refreshed, true))
        return 0;
    poll();
    return m_time;
}

void RealClock::poll()
{
    if (!m_elapsed.isValid()) {
        m_elapsed.start();
        m_polledAt = 0;
    }
    const Nanos elapsed = m_elapsed.nsecsElapsed();
    // Waiting for a very long step is no stall.
    const Nanos step = m_engine.step();
    m_time += std::min(elapsed - m_polledAt, 2 * step > longestStall ? step + longestStall : longestStall);
    m_polledAt = elapsed;
}

void RealClock::tick()
{
    const auto alive = m_engine.shared_from_this();
    // A handler may be running an event loop of its own.
    if (m_engine.isBusy()) {
        m_timer.start(static_cast<int>(std::ceil(toMs(m_engine.step()))));
        return;
    }
    poll();
    m_refreshed = false;
    if (m_driverTime > driverTimeLimit) {
        m_driverTime = 0;
        setCurrentTime(0);
    }
    while (m_timer.isActive() && m_engine.m_stepTime + m_engine.step() <= m_time)
        m_engine.runStep(m_engine.m_stepTime + m_engine.step());
    if (m_timer.isActive()) {
        const Nanos spent = m_elapsed.isValid() ? m_elapsed.nsecsElapsed() - m_polledAt : 0;
        const Nanos wait = m_engine.m_stepTime + m_engine.step() - m_time - spent;
        m_timer.start(std::max(1, static_cast<int>(std::ceil(toMs(wait)))));
    }
}

void RealClock::updateCurrentTime(int driverTime)
{
    const int delta = driverTime - std::exchange(m_driverTime, driverTime);
    if (delta <= 0 || m_engine.isBusy())
        return;
    poll();
    m_engine.runFrame(m_steering.next(delta * nanosPerMs, m_time, m_engine.m_stepTime));
}

} // namespace pirouette
