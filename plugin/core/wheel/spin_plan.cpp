#include "core/wheel/spin_plan.h"

#include <algorithm>
#include <cmath>

namespace pirouette {

namespace {

/// The most of a timed spin that its crawl takes, and the most of the rest that its ramps take.
constexpr double largestShare = 0.9;
/// The clock's own unit, in milliseconds.
constexpr double shortestSpin = 1e-6;
/// In milliseconds. Anything quicker looks like a dead stop.
constexpr double shortestBraking = 100;

double timeToCover(double distance, double speed, double acceleration)
{
    return 2 * distance / (speed + std::sqrt(speed * speed + 2 * acceleration * distance)) * 1000;
}

} // namespace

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
    plan.m_deceleration = plan.m_leastBraking = drive.deceleration;
    plan.m_accelerationTime = (drive.maxSpeed - plan.m_startSpeed) / drive.acceleration * 1000;
    plan.m_cruiseTime = plan.m_duration = HUGE_VAL;
    plan.endIn({});
    return plan;
}

SpinPlan SpinPlan::toAngle(const WheelDrive &drive, double from, int sign, double target, Crawl crawl)
{
    SpinPlan plan = cruising(drive, from, sign, 0);
    if (drive.spinDuration > 0) {
        plan.endIn({crawl.distance, std::min(crawl.duration, largestShare * drive.spinDuration)});
        plan.fitInto(std::max(drive.spinDuration, shortestSpin), target);
        return plan;
    }
    plan.endIn(crawl);
    const double ramps = plan.accelerationDistance() + plan.brakingDistance();
    const double cruise = plan.wayTo(target) - wrapDegrees(ramps) + 360.0 * drive.extraTurns;
    plan.restAfterCruise(cruise < 0 ? cruise + 360 : cruise, target);
    return plan;
}

SpinPlan SpinPlan::landing(double ms, double target, Crawl crawl) const
{
    SpinPlan plan = *this;
    plan.endIn(crawl);
    const double cruised = std::max(0.0, ms - m_accelerationTime) / 1000 * m_topSpeed;
    const double more = wrapDegrees(wayTo(target) - accelerationDistance() - cruised - plan.brakingDistance());
    plan.restAfterCruise(cruised + (more > 360 - 1e-9 ? 0 : more), target);
    return plan;
}

SpinPlan SpinPlan::landingAfter(double ms, double duration, double target, Crawl crawl) const
{
    SpinPlan plan = *this;
    plan.endIn(crawl);
    // Each millisecond of braking in place of cruising loses this many degrees, so the braking time sets the distance.
    const double loss = (m_topSpeed - plan.m_crawlSpeed) / 2000;
    if (loss < m_topSpeed / 20000)
        return landing(ms, target, crawl);
    const double turn = 360 / loss;
    const double fullSpeedAt = std::max(ms, m_accelerationTime);
    const double end = std::max(ms + duration, fullSpeedAt + shortestBraking + turn + plan.m_crawlTime);
    const double untilCrawl = end - plan.m_crawlTime - m_accelerationTime;
    const double unbraked = accelerationDistance() + m_topSpeed * untilCrawl / 1000 + plan.crawlDistance();
    const double least = shortestBraking + wrapDegrees(unbraked - shortestBraking * loss - wayTo(target)) / loss;
    const double mostTurns = std::floor((end - plan.m_crawlTime - fullSpeedAt - least) / turn);
    plan.m_brakingTime =
        least + turn * std::max(0.0, std::min(std::round((plan.m_brakingTime - least) / turn), mostTurns));
    plan.m_deceleration = (m_topSpeed - plan.m_crawlSpeed) / plan.m_brakingTime * 1000;
    plan.restAfterCruise(m_topSpeed * (untilCrawl - plan.m_brakingTime) / 1000, target);
    plan.m_duration = end;
    return plan;
}

SpinPlan SpinPlan::braking(double ms) const
{
    if (ms >= brakingStart())
        return *this;
    SpinPlan plan = *this;
    plan.m_topSpeed = std::abs(velocityAt(ms));
    plan.m_deceleration = std::max(m_deceleration, m_leastBraking);
    plan.m_accelerationTime = std::min(ms, m_accelerationTime);
    plan.m_cruiseTime = ms - plan.m_accelerationTime;
    plan.endIn({});
    plan.m_duration = plan.brakingStart() + plan.decelerationTime();
    plan.m_to = angleAt(ms) + m_sign * plan.brakingDistance();
    return plan;
}

void SpinPlan::endIn(Crawl crawl)
{
    const bool crawls = crawl.distance > 0 && crawl.duration > 0;
    m_crawlTime = crawls ? crawl.duration : 0;
    m_crawlSpeed = crawls ? std::min(m_topSpeed, 2000 * crawl.distance / crawl.duration) : 0;
    m_brakingTime = (m_topSpeed - m_crawlSpeed) / m_deceleration * 1000;
}

/// The phases' times do not depend on the target. The whole turns, and then the top speed, make up the distance.
void SpinPlan::fitInto(double duration, double target)
{
    const double braking = m_topSpeed / m_deceleration * 1000;
    const double beforeCrawl = duration - m_crawlTime;
    const double squeeze = std::min(1.0, largestShare * beforeCrawl / (m_accelerationTime + braking));
    m_accelerationTime *= squeeze;
    m_brakingTime = braking * squeeze;
    const double cruiseTime = beforeCrawl - m_accelerationTime - m_brakingTime;

    // The distance is `fixed`, and `seconds` for each degree a second of top speed.
    const double seconds = (cruiseTime + (m_accelerationTime + m_brakingTime) / 2) / 1000;
    const double fixed = crawlDistance() + m_crawlSpeed * m_brakingTime / 2000;
    const double way = wayTo(target);
    const auto turnsAt = [&](double speed) { return (fixed + speed * seconds - way) / 360; };
    const double turns = std::max(std::round(turnsAt(m_topSpeed)), std::floor(turnsAt(m_crawlSpeed)) + 1);
    m_topSpeed = std::max(m_crawlSpeed, (way + 360 * turns - fixed) / seconds);
    m_acceleration = m_topSpeed / m_accelerationTime * 1000;
    m_deceleration = (m_topSpeed - m_crawlSpeed) / m_brakingTime * 1000;
    restAfterCruise(m_topSpeed * cruiseTime / 1000, target);
    m_duration = duration;
}

double SpinPlan::brakingDistance() const
{
    return (m_topSpeed + m_crawlSpeed) * m_brakingTime / 2000 + crawlDistance();
}

double SpinPlan::wayTo(double target) const
{
    const double way = wrapDegrees(m_sign * (wrapDegrees(target) - wrapDegrees(m_from)));
    return way > 360 - 1e-6 ? 0 : way;
}

void SpinPlan::restAfterCruise(double cruise, double target)
{
    m_cruiseTime = cruise / m_topSpeed * 1000;
    m_duration = brakingStart() + decelerationTime();
    // The end is whole turns plus the target, not a sum of distances, so rounding never builds up from spin to spin.
    const double near = m_from + m_sign * (accelerationDistance() + cruise + brakingDistance());
    const double rest = wrapDegrees(target);
    m_to = 360 * std::round((near - rest) / 360) + rest;
}

double SpinPlan::angleAt(double ms) const
{
    if (ms <= 0)
        return m_from;
    if (ms >= duration())
        return m_to;
    if (ms >= crawlStart())
        return m_to - velocityAt(ms) * (duration() - ms) / 2000;
    if (ms >= brakingStart()) {
        const double left = (crawlStart() - ms) / 1000;
        return m_to - m_sign * (crawlDistance() + m_crawlSpeed * left + m_deceleration * left * left / 2);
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
    if (ms >= crawlStart())
        return m_sign * m_crawlSpeed * (duration() - ms) / m_crawlTime;
    const double speed = ms >= brakingStart() ? m_crawlSpeed + m_deceleration * (crawlStart() - ms) / 1000
                                              : m_startSpeed + m_acceleration * std::max(0.0, ms) / 1000;
    return m_sign * std::min(speed, m_topSpeed);
}

double SpinPlan::timeAt(double angle) const
{
    const double gone = m_sign * (angle - m_from);
    const double left = m_sign * (m_to - angle);
    if (gone <= 0)
        return 0;
    if (left <= 0)
        return duration();
    if (left <= crawlDistance())
        return duration() - m_crawlTime * std::sqrt(left / crawlDistance());
    if (left <= brakingDistance())
        return crawlStart() - timeToCover(left - crawlDistance(), m_crawlSpeed, m_deceleration);
    if (gone >= accelerationDistance())
        return m_accelerationTime + (gone - accelerationDistance()) / m_topSpeed * 1000;
    return timeToCover(gone, m_startSpeed, m_acceleration);
}

} // namespace pirouette
