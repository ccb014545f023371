#pragma once

#include "core/export.h"

namespace pirouette {

/// An angle in [0, 360).
PIROUETTE_EXPORT double wrapDegrees(double angle);

/// The largest angle, either way, that a wheel may be given. It still tells a ten-thousandth of a degree.
constexpr double maxWheelAngle = 1e12;

/// How a wheel is driven, in degrees and seconds. The three rates are positive.
struct WheelDrive {
    double maxSpeed = 720;
    double acceleration = 720;
    double deceleration = 180;
    int extraTurns = 2;
    /// In milliseconds. Above 0, a spin from rest lasts exactly this long, and `extraTurns` does not count.
    double spinDuration = 0;
};

/// The slow end of a spin: it covers `distance` degrees in `duration` milliseconds, as it slows evenly to rest. It
/// covers less where it would have to begin faster than `maxSpeed`. If either is 0, there is none.
struct Crawl {
    double distance = 0;
    double duration = 0;
};

/// One spin as a function of time: uniform speeding up, a cruise, and uniform slowing down, which may end in a crawl.
/// Times are milliseconds from its start. A `sign` is 1 for clockwise and -1 for counter-clockwise.
class PIROUETTE_EXPORT SpinPlan
{
public:
    /// A wheel that stands at `angle`.
    explicit SpinPlan(double angle = 0) : m_from(angle), m_to(angle) {}

    /// From rest at `from` to rest at `target` (mod 360).
    static SpinPlan toAngle(const WheelDrive &drive, double from, int sign, double target, Crawl crawl = {});
    /// From `speed` (0 or more; capped) to a cruise without end.
    static SpinPlan cruising(const WheelDrive &drive, double from, int sign, double speed);

    /// The same motion up to `ms`; it then reaches full speed, and rests at the first `target` (mod 360) that it can.
    SpinPlan landing(double ms, double target, Crawl crawl = {}) const;
    /// The same, but it rests `duration` after `ms`, or as soon after that as suits every target.
    SpinPlan landingAfter(double ms, double duration, double target, Crawl crawl) const;
    /// The same motion up to `ms`, where it begins to brake. It has no crawl.
    SpinPlan braking(double ms) const;

    double accelerationTime() const { return m_accelerationTime; }
    /// Infinite for a cruise without end, as `duration` and `endAngle` then are.
    double cruiseTime() const { return m_cruiseTime; }
    /// With the crawl.
    double decelerationTime() const { return m_brakingTime + m_crawlTime; }
    double crawlTime() const { return m_crawlTime; }
    double brakingStart() const { return m_accelerationTime + m_cruiseTime; }
    double crawlStart() const { return m_duration - m_crawlTime; }
    double duration() const { return m_duration; }
    double endAngle() const { return m_to; }
    int sign() const { return m_sign; }

    /// These clamp their time to the spin.
    double angleAt(double ms) const;
    double velocityAt(double ms) const;
    /// When the wheel reaches `angle`: the inverse of `angleAt`, clamped likewise.
    double timeAt(double angle) const;

private:
    double accelerationDistance() const { return (m_startSpeed + m_topSpeed) / 2 * m_accelerationTime / 1000; }
    double crawlDistance() const { return m_crawlSpeed * m_crawlTime / 2000; }
    /// With the crawl.
    double brakingDistance() const;
    double wayTo(double target) const;
    void endIn(Crawl crawl);
    void fitInto(double duration, double target);
    void restAfterCruise(double cruise, double target);

    double m_from;
    double m_to;
    int m_sign = 1;
    double m_startSpeed = 0;
    double m_topSpeed = 0;
    double m_acceleration = 1;
    double m_deceleration = 1;
    /// The drive's own. A timed spin may slow down more gently, but is not cancelled more gently.
    double m_leastBraking = 1;
    double m_crawlSpeed = 0;
    double m_accelerationTime = 0;
    double m_cruiseTime = 0;
    /// From the cruise to the crawl.
    double m_brakingTime = 0;
    double m_crawlTime = 0;
    /// Not a sum, so that a timed spin's is exact.
    double m_duration = 0;
};

} // namespace pirouette
