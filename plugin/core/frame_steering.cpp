#include "core/frame_steering.h"

namespace pirouette {
namespace {

/// Frames aim a little ahead of the clock, so that a step seldom overtakes one and makes it uneven.
constexpr Nanos frameLead = 4 * nanosPerMs;
/// Further off than this there was a stall or a pause, and steering would only draw it out.
constexpr Nanos largestFrameError = 50 * nanosPerMs;
/// A proportional and an integral term, close to critical damping at 60 Hz.
constexpr double errorShare = 0.12;
constexpr double rateGainPerMs = 0.0003;

} // namespace

Nanos FrameSteering::next(Nanos delta, Nanos clock, Nanos lastStep)
{
    const Nanos stride = roundNanos(static_cast<double>(delta) * m_rate);
    const Nanos error = clock + frameLead - (m_time + stride);
    Nanos time = clock + frameLead;
    if (std::abs(error) <= largestFrameError) {
        const Nanos correction = roundNanos(static_cast<double>(error) * errorShare);
        time = m_time + stride + std::clamp(correction, -stride / 2, stride / 2);
        m_rate = std::clamp(m_rate + toMs(error) * rateGainPerMs, 0.5, 2.0);
    }
    m_time = std::max({time, m_time, lastStep});
    return m_time;
}

} // namespace pirouette
