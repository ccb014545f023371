#include "engine/wheel_spin.h"

#include "engine/engine.h"

namespace pirouette {

void WheelSpin::detach()
{
    m_listener = nullptr;
    deactivate();
}

void WheelSpin::begin(const SpinPlan &plan, std::shared_ptr<const WheelSegments> segments, double pointerAngle)
{
    m_plan = plan;
    m_segments = std::move(segments);
    m_pointerAngle = pointerAngle;
    m_ordinal = m_segments->count() > 0 ? m_segments->ordinalAt(pointerAngle - m_angle) : 0;
    m_quietUntil = 0;
    m_cancelled = false;
    m_playhead.set(now(), 0, 0);
    activate();
    retime();
}

void WheelSpin::land(double target, Crawl crawl, double duration)
{
    const double ms = toMs(position());
    m_plan = duration > 0 ? m_plan.landingAfter(ms, duration, target, crawl) : m_plan.landing(ms, target, crawl);
    retime();
}

void WheelSpin::brake()
{
    m_plan = m_plan.braking(toMs(position()));
    m_cancelled = true;
    retime();
}

void WheelSpin::setPaused(bool paused)
{
    m_paused = paused;
    if (isActive())
        retime();
}

void WheelSpin::halt()
{
    moveTo(position());
    m_cancelled = true;
    conclude();
}

void WheelSpin::skipToEnd()
{
    moveTo(fromMs(m_plan.duration()));
    conclude();
}

void WheelSpin::moveTo(Nanos position)
{
    const double ms = position >= fromMs(m_plan.duration()) ? m_plan.duration() : toMs(position);
    m_angle = m_plan.angleAt(ms);
    m_velocity = reducedMotion() ? 0 : m_plan.velocityAt(ms);
}

void WheelSpin::retime()
{
    m_playhead.setRate(now(), m_paused || reducedMotion() ? 0 : groupRate());
    setSampled(m_playhead.rate() > 0);
    moveTo(position());
    scheduleAfter(position());
}

void WheelSpin::scheduleAfter(Nanos position)
{
    const Nanos cruise = fromMs(m_plan.accelerationTime());
    const Nanos braking = fromMs(m_plan.brakingStart());
    m_phase = position < cruise ? Phase::Accelerating : position < braking ? Phase::Cruising : Phase::Decelerating;
    m_duePosition = position < cruise ? cruise : position < braking ? braking : fromMs(m_plan.duration());

    if (reducedMotion() && !isEndless() && !m_paused && groupRate() > 0) {
        setDueOnStep();
        return;
    }
    if (m_segments->count() > 0) {
        // Rounding may put a boundary's time just before the angle shows it. It is then tried a microsecond later.
        const Nanos boundary = boundariesOwed() > 0 ? position : std::max(nextBoundary(), position + 1000);
        m_duePosition = std::min(m_duePosition, std::max(boundary, m_quietUntil));
    }
    setDue(m_duePosition >= never ? never : m_playhead.timeAt(m_duePosition));
}

std::int64_t WheelSpin::boundariesOwed() const
{
    return m_segments->count() == 0 ? 0 : m_plan.sign() * (m_ordinal - m_segments->ordinalAt(m_pointerAngle - m_angle));
}

Nanos WheelSpin::nextBoundary() const
{
    const double edge = m_plan.sign() > 0 ? m_segments->startOfOrdinal(m_ordinal) - 2 * WheelSegments::tolerance
                                          : m_segments->startOfOrdinal(m_ordinal + 1);
    return roundNanos(std::ceil(m_plan.timeAt(m_pointerAngle - edge) * nanosPerMs));
}

void WheelSpin::deliver()
{
    const Nanos end = fromMs(m_plan.duration());
    const bool skip = reducedMotion() && !isEndless();
    const Nanos here = skip ? end : reducedMotion() ? position() : std::max(position(), m_duePosition);
    moveTo(here);
    const std::int64_t owed = reducedMotion() ? 0 : boundariesOwed();
    if (owed <= 0 && here >= end) {
        conclude();
        return;
    }
    if (owed > 0) {
        const bool each = m_listener->wantsEveryBoundary();
        m_ordinal -= m_plan.sign() * (each ? 1 : owed);
        m_quietUntil = each ? 0 : m_playhead.positionAt(engine().stepEnd()) + 1 + roundNanos(m_playhead.rate());
    }
    scheduleAfter(here);
    if (owed > 0)
        m_listener->spinEntered(m_segments->indexOfOrdinal(m_ordinal));
    else
        m_listener->spinMoved();
}

void WheelSpin::sample()
{
    moveTo(position());
    m_listener->spinMoved();
}

void WheelSpin::paceChanged()
{
    retime();
    m_listener->spinMoved();
}

void WheelSpin::abandon()
{
    m_velocity = 0;
    m_phase = Phase::Idle;
}

void WheelSpin::conclude()
{
    deactivate();
    m_velocity = 0;
    m_phase = Phase::Idle;
    m_listener->spinEnded(!m_cancelled);
}

} // namespace pirouette
