#include "core/wheel/spin_plan.h"

#include <algorithm>
#include <cmath>

namespace pirouette {

double wrapDegrees(double angle)
{
    const double rest = std::fmod(angle, 360.0);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0;
}

SpinPlan SpinPlan::cruising(const WheelDrive &drive, double from, int sign, double speed)
{
    SpinPlan plan(from);
    plan.m_to = sign * HUGE_VAL;
    plan.m_sign = sign;
    plan.m_startSpeed = std::min(speed, drive.maxSpeed);
    plan.m_topSpeed = drive.maxSpeed;
    plan.m_acceleration = drive.acceleration;
    plan.m_deceleration = drive.deceleration;
    plan.m_accelerationTime = (drive.maxSpeed - plan.m_startSpeed) / drive.acceleration * 1000;
    plan.m_cruiseTime = HUGE_VAL;
    return plan;
}

SpinPlan SpinPlan::toAngle(const WheelDrive &drive, double from, int sign, double target)
{
    SpinPlan plan = cruising(drive, from, sign, 0);
    const double ramps = plan.accelerationDistance() + plan.brakingDistance();
    const double cruise = plan.wayTo(target) - wrapDegrees(ramps) + 360.0 * drive.extraTurns;
    plan.restAfterCruise(cruise < 0 ? cruise + 360 : cruise, target);
    return plan;
}

SpinPlan SpinPlan::landing(double ms, double target) const
{
    const double cruised = std::max(0.0, ms - m_accelerationTime) / 1000 * m_topSpeed;
    const double more = wrapDegrees(wayTo(target) - accelerationDistance() - cruised - brakingDistance());
    SpinPlan plan = *this;
    plan.restAfterCruise(cruised + (more > 360 - 1e-9 ? 0 : more), target);
    return plan;
}

SpinPlan SpinPlan::braking(double ms) const
{
    if (ms >= brakingStart())
        return *this;
    SpinPlan plan = *this;
    plan.m_topSpeed = std::abs(velocityAt(ms));
    plan.m_accelerationTime = std::min(ms, m_accelerationTime);
    plan.m_cruiseTime = ms - plan.m_accelerationTime;
    plan.m_to = angleAt(ms) + m_sign * plan.brakingDistance();
    return plan;
}

double SpinPlan::wayTo(double target) const
{
    const double way = wrapDegrees(m_sign * (wrapDegrees(target) - wrapDegrees(m_from)));
    return way > 360 - 1e-6 ? 0 : way;
}

void SpinPlan::restAfterCruise(double cruise, double target)
{
    m_cruiseTime = cruise / m_topSpeed * 1000;
    // The end is whole turns plus the target, not a sum of distances, so rounding never builds up from spin to spin.
    const double near = m_from + m_sign * (accelerationDistance() + cruise + brakingDistance());
    const double rest = wrapDegrees(target);
    m_to = 360 * std::round((near - rest) / 360) + rest;
}

double SpinPlan::angleAt(double ms) const
{
    if (ms <= 0)
        return m_from;
    if (ms >= brakingStart()) {
        const double left = std::max(0.0, duration() - ms) / 1000;
        return m_to - m_sign * m_deceleration * left * left / 2;
    }
    if (ms >= m_accelerationTime)
        return m_from + m_sign * (accelerationDistance() + m_topSpeed * (ms - m_accelerationTime) / 1000);
    const double seconds = ms / 1000;
    return m_from + m_sign * (m_startSpeed + m_acceleration * seconds / 2) * seconds;
}

double SpinPlan::velocityAt(double ms) const
{
    if (ms >= duration())
        return 0;
    const double speed = ms >= brakingStart() ? m_deceleration * (duration() - ms) / 1000
                                              : m_startSpeed + m_acceleration * std::max(0.0, ms) / 1000;
    return m_sign * std::min(speed, m_topSpeed);
}

double SpinPlan::timeAt(double angle) const
{
    const double gone = m_sign * (angle - m_from);
    const double left = m_sign * (m_to - angle);
    if (gone <= 0)
        return 0;
    if (left <= brakingDistance())
        return duration() - std::sqrt(2 * std::max(0.0, left) / m_deceleration) * 1000;
    if (gone >= accelerationDistance())
        return m_accelerationTime + (gone - accelerationDistance()) / m_topSpeed * 1000;
    return 2 * gone / (m_startSpeed + std::sqrt(m_startSpeed * m_startSpeed + 2 * m_acceleration * gone)) * 1000;
}

} // namespace pirouette
