#pragma once

#include "core/playhead.h"
#include "core/wheel/spin_plan.h"
#include "core/wheel/wheel_segments.h"
#include "engine/motion.h"

namespace pirouette {

/// Plays a wheel's spins on the engine's clock. Its events are the changes of phase, the boundaries and the end.
class PIROUETTE_EXPORT WheelSpin : public Motion
{
public:
    enum class Phase : std::uint8_t { Idle, Accelerating, Cruising, Decelerating };

    /// Each call comes last in what the spin does, so it may lead to anything.
    class Listener
    {
    public:
        virtual ~Listener() = default;
        /// If not, one boundary a step is reported, however many go by.
        virtual bool wantsEveryBoundary() const = 0;
        virtual void spinMoved() = 0;
        virtual void spinEntered(int index) = 0;
        virtual void spinEnded(bool landed) = 0;
    };

    WheelSpin(std::shared_ptr<Engine> engine, Listener &listener) : Motion(std::move(engine)), m_listener(&listener) {}

    /// The listener is going.
    void detach();

    /// These change the state, and tell nobody.
    void begin(const SpinPlan &plan, std::shared_ptr<const WheelSegments> segments, double pointerAngle);
    /// A `duration` of 0 is as soon as the drive can.
    void land(double target, Crawl crawl, double duration);
    void brake();
    void setPaused(bool paused);
    /// Only at rest.
    void setAngle(double angle) { m_angle = angle; }

    void halt() override;
    /// Jumps to the end of a spin that has one, and reports no boundary on the way.
    void skipToEnd();

    const SpinPlan &plan() const { return m_plan; }
    double angle() const { return m_angle; }
    double velocity() const { return m_velocity; }
    Phase phase() const { return m_phase; }
    bool isPaused() const { return m_paused; }
    /// Whether the current or last spin has lost its target.
    bool isCancelled() const { return m_cancelled; }
    bool isEndless() const { return isActive() && std::isinf(m_plan.duration()); }

protected:
    void deliver() override;
    void sample() override;
    void paceChanged() override;
    void abandon() override;

private:
    Nanos position() const { return m_playhead.positionAt(now()); }
    void moveTo(Nanos position);
    void retime();
    void scheduleAfter(Nanos position);
    std::int64_t boundariesOwed() const;
    Nanos nextBoundary() const;
    void conclude();

    Listener *m_listener;
    SpinPlan m_plan;
    /// Time within the plan.
    Playhead m_playhead;
    Nanos m_duePosition = 0;
    /// No boundary is reported before this position.
    Nanos m_quietUntil = 0;
    std::shared_ptr<const WheelSegments> m_segments;
    double m_pointerAngle = 0;
    /// The segment last reported.
    std::int64_t m_ordinal = 0;
    double m_angle = 0;
    double m_velocity = 0;
    Phase m_phase = Phase::Idle;
    bool m_paused = false;
    bool m_cancelled = false;
};

} // namespace pirouette
