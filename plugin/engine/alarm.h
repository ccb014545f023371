#pragma once

#include "core/playhead.h"
#include "engine/motion.h"

#include <functional>

namespace pirouette {

/// Calls a function after some of the engine's time, at its group's pace. It moves nothing, so neither reduced motion
/// nor `stopAll()` changes it.
class Alarm final : public Motion
{
public:
    Alarm(std::shared_ptr<Engine> engine, std::function<void()> ring)
        : Motion(std::move(engine)), m_ring(std::move(ring))
    {
    }

    /// With no `wait`, it rings at the next step.
    void set(Nanos wait)
    {
        // What it was set to before must not ring now.
        cancel();
        const Call call(*this);
        m_wait = wait;
        m_elapsed.set(now(), 0, 0);
        activate();
        paceChanged();
    }
    void cancel() { deactivate(); }
    void halt() override {}

private:
    void deliver() override
    {
        deactivate();
        m_ring();
    }
    void sample() override {}
    void paceChanged() override
    {
        m_elapsed.setRate(now(), groupRate());
        m_wait == 0 ? setDueOnStep() : setDue(m_elapsed.timeAt(m_wait));
    }

    std::function<void()> m_ring;
    Playhead m_elapsed;
    Nanos m_wait = 0;
};

} // namespace pirouette
