#pragma once

#include "core/export.h"
#include "core/nanos.h"
#include "engine/sampled.h"

#include <memory>

namespace pirouette {

class Engine;

/// How fast time runs for the engine or for a group.
struct Pace {
    double timeScale = 1;
    bool paused = false;
    /// Of a group: reduced motion leaves its members alone.
    bool essential = false;

    double rate() const { return paused ? 0 : timeScale; }
};

/// Whatever moves: a function of the engine's time, with at most one next event. The engine calls `deliver()` when
/// that event is due, and `sample()` at each frame.
///
/// Create motions with std::make_shared. The engine and `Call` hold a reference while they call into one, so it
/// outlives a QML owner that a handler destroys: point back at the owner with something that the owner clears.
class PIROUETTE_EXPORT Motion : public std::enable_shared_from_this<Motion>, public Sampled
{
public:
    /// Wraps each call that comes from QML. From outside a step it first delivers what is already due for the
    /// motion; at its end the engine starts or stops its clock.
    class PIROUETTE_EXPORT Call
    {
    public:
        explicit Call(Motion &motion);
        ~Call();
        Call(const Call &) = delete;
        Call &operator=(const Call &) = delete;

    private:
        std::shared_ptr<Motion> m_motion;
    };

    explicit Motion(std::shared_ptr<Engine> engine);
    virtual ~Motion();
    Motion(const Motion &) = delete;
    Motion &operator=(const Motion &) = delete;

    Engine &engine() const { return *m_engine; }
    /// While an event is delivered, that event's own time.
    Nanos now() const;
    bool isActive() const { return m_activeIndex != unlisted; }

    const std::shared_ptr<const Pace> &group() const { return m_group; }
    /// Null is no group. An active motion gets `paceChanged()`.
    void setGroup(std::shared_ptr<const Pace> group);

    /// The engine's `reducedMotion()`, unless its group is essential.
    bool reducedMotion() const;

    /// Stops where it is, with its signals. `stopAll()` calls it.
    virtual void halt() = 0;
    /// Jumps to its end, with its signals, if it moves properties.
    virtual void finish() {}
    /// Follows a newer motion's claims on its properties, once they are all made: the place to emit signals.
    virtual void takenOver() {}

protected:
    /// The event set by `setDue` has come, and is off the queue. Write the values for `now()`, set the next event,
    /// then emit.
    virtual void deliver() = 0;
    /// Writes the values for `now()`. A frame may be later than an event that is not yet delivered: stop at the end.
    virtual void sample() = 0;
    /// `groupRate()` or `reducedMotion()` has changed.
    virtual void paceChanged() = 0;
    /// The QML engine is being destroyed. Let go of JavaScript values and of self-references, and emit nothing.
    virtual void abandon() {}

    /// 0 while the group is paused. The engine's own pace is already part of `now()`.
    double groupRate() const { return m_group ? m_group->rate() : 1; }

    /// Counts it as running, and gives it the newest place among events that tie.
    void activate();
    /// Also takes it off the queue and out of the frames.
    void deactivate();
    /// For one that is likely to start again at once: it no longer counts as running, but keeps its event and its lane.
    /// Each of those must `deactivate()` it if it has not.
    void standBy();
    /// The time of its next event, or `never`.
    Nanos due() const;

    /// Sets the time of the next event; `never` is none.
    void setDue(Nanos time);
    /// For a run of no length, or one that reduced motion cuts short: it is due now, but only a step delivers it,
    /// and a chain of such runs moves on by one a step.
    void setDueOnStep();

    void setSampled(bool sampled);
    /// Asks for one `sample()` at the end of the present call or step, sampled or not.
    void touch();

private:
    friend class Engine;

    void visit() final;

    /// How many events, each within an instant of the last, led through their handlers to the last call.
    std::uint8_t m_chain = 0;
    bool m_dueOnStep = false;
    std::shared_ptr<Engine> m_engine;
    std::shared_ptr<const Pace> m_group;
    std::uint64_t m_order = 0;
    Nanos m_calledAt = -1;
    std::uint32_t m_activeIndex = unlisted;
    std::uint32_t m_queueIndex = unlisted;
};

} // namespace pirouette
