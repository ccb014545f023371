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
};

/// One spin as a function of time: uniform speeding up, a cruise, and uniform slowing down.
/// Times are milliseconds from its start. A `sign` is 1 for clockwise and -1 for counter-clockwise.
class PIROUETTE_EXPORT SpinPlan
{
public:
    /// A wheel that stands at `angle`.
    explicit SpinPlan(double angle = 0) : m_from(angle), m_to(angle) {}

    /// From rest at `from` to rest at `target` (mod 360).
    static SpinPlan toAngle(const WheelDrive &drive, double from, int sign, double target);
    /// From `speed` (0 or more; capped) to a cruise without end.
    static SpinPlan cruising(const WheelDrive &drive, double from, int sign, double speed);

    /// The same motion up to `ms`; it then reaches full speed, and rests at the first `target` (mod 360) that it can.
    SpinPlan landing(double ms, double target) const;
    /// The same motion up to `ms`, where it begins to brake.
    SpinPlan braking(double ms) const;

    double accelerationTime() const { return m_accelerationTime; }
    /// Infinite for a cruise without end, as `duration` and `endAngle` then are.
    double cruiseTime() const { return m_cruiseTime; }
    double decelerationTime() const { return m_topSpeed / m_deceleration * 1000; }
    double brakingStart() const { return m_accelerationTime + m_cruiseTime; }
    double duration() const { return brakingStart() + decelerationTime(); }
    double endAngle() const { return m_to; }
    int sign() const { return m_sign; }

    /// These clamp their time to the spin.
    double angleAt(double ms) const;
    double velocityAt(double ms) const;
    /// When the wheel reaches `angle`: the inverse of `angleAt`, clamped likewise.
    double timeAt(double angle) const;

private:
    double accelerationDistance() const { return (m_startSpeed + m_topSpeed) / 2 * m_accelerationTime / 1000; }
    double brakingDistance() const { return m_topSpeed * m_topSpeed / (2 * m_deceleration); }
    double wayTo(double target) const;
    void restAfterCruise(double cruise, double target);

    double m_from;
    double m_to;
    int m_sign = 1;
    double m_startSpeed = 0;
    double m_topSpeed = 0;
    double m_acceleration = 1;
    double m_deceleration = 1;
    double m_accelerationTime = 0;
    double m_cruiseTime = 0;
};

} // namespace pirouette
