#pragma once

#include "core/frame_steering.h"

#include <QAbstractAnimation>
#include <QElapsedTimer>
#include <QTimer>

namespace pirouette {

class Engine;

/// Drives an engine in real time. A QTimer runs the steps. Being an animation of endless duration, it is also called
/// once per displayed frame: a 20 ms timer alone would leave one frame in five frozen at 60 Hz.
class RealClock final : public QAbstractAnimation
{
public:
    explicit RealClock(Engine &engine);

    void run(bool steps, bool frames);
    bool isStepping() const { return m_timer.isActive(); }

    /// The clock time at which a call from outside takes place while only delays are running, so that no frame keeps
    /// the time fresh. It moves once a step, which lets the calls of one script begin together. Otherwise 0.
    Nanos timeWithoutFrames();

    int duration() const override { return -1; }

private:
    void updateCurrentTime(int driverTime) override;
    void tick();
    void poll();

    Engine &m_engine;
    QTimer m_timer;
    QElapsedTimer m_elapsed;
    FrameSteering m_steering;
    /// The wall clock with stalls and idle spells taken out.
    Nanos m_time = 0;
    Nanos m_polledAt = 0;
    int m_driverTime = 0;
    bool m_refreshed = false;
};

} // namespace pirouette
