#pragma once

#include "core/playhead.h"
#include "engine/event_queue.h"
#include "engine/frame_list.h"
#include "engine/motion.h"
#include "engine/motion_names.h"
#include "engine/properties/channel_table.h"

#include <functional>

class QObject;
class QQmlEngine;

namespace pirouette {

class RealClock;
class StateMix;

/// The QML engine that made `object` or an ancestor of it; null if there is none.
QQmlEngine *qmlEngineAbove(const QObject *object);

/// Time and its steps, for one QML engine.
///
/// It keeps two times. Clock time is what the timer or `advance()` supplies, and steps lie on it. Motion time,
/// `now()`, follows it at the engine's pace, and is all that motions see.
class PIROUETTE_EXPORT Engine : public std::enable_shared_from_this<Engine>
{
public:
    enum class Mode : std::uint8_t { Smooth, Stepped, Manual };

    /// Events that follow one another as closely as this could keep a step from ever ending.
    static constexpr Nanos instant = 10'000;

    /// The engine of a QML engine, made on first use.
    static std::shared_ptr<Engine> of(QQmlEngine &qmlEngine);
    /// The engine of `qmlEngineAbove(object)`, or null.
    static std::shared_ptr<Engine> of(const QObject *object);

    Engine();
    ~Engine();

    Nanos now() const { return m_now; }
    /// The motion time up to which the present step delivers; `now()` outside a step.
    Nanos stepEnd() const;
    /// The clock time of `now()`.
    Nanos clockNow() const;
    std::uint64_t stepCount() const { return m_stepCount; }
    int activeCount() const { return static_cast<int>(m_active.size()); }
    bool isTimerRunning() const;
    /// Whether a step or a frame is under way, so that the caller is inside a handler.
    bool isBusy() const { return m_depth > 0; }
    /// Whether values are being written by a seek that fires no markers. What they pass is not to be announced either.
    bool isSeeking() const { return m_seeking; }
    void setSeeking(bool seeking) { m_seeking = seeking; }
    /// Whether the caller runs because an event is being delivered, rather than because values are sampled.
    bool isDelivering() const { return m_delivery.underWay; }
    /// False, after one warning, while handlers are calling each other in a circle. Ask before a call that can emit.
    bool admitsCall(const QObject *caller);
    /// Whether the frames have written all values for `now()`.
    bool isSampled() const { return m_frames.sampledAt() == m_now; }
    ChannelTable &channels() { return m_channels; }
    FrameList &frames() { return m_frames; }
    QHash<const Channel *, StateMix *> &stateMixes() { return m_stateMixes; }
    MotionNames &names() { return m_names; }
    /// Asks for a visit to a part of a motion at the end of the present call or step.
    void touch(Motion &motion, Sampled &part);
    /// Whether what is written now stands at an event's time, which may be earlier than the last frame's.
    bool isBehindFrames() const { return m_delivery.underWay && m_mode == Mode::Smooth; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    Nanos step() const { return m_step; }
    void setStep(Nanos step) { m_step = step; }
    const Pace &pace() const { return m_pace; }
    void setPace(const Pace &pace);
    bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool reduced);
    void setGroupPace(Pace &group, const Pace &pace);

    /// Runs whole steps through `span` of clock time, and one more at its end. Not while `isBusy()`.
    void advance(Nanos span);
    /// Delivers what is due by that clock time. Not while `isBusy()`.
    void runStep(Nanos clockTime);
    /// Samples all motions at a clock time between steps. Not while `isBusy()`.
    void runFrame(Nanos clockTime);
    void stopAll();
    /// Tells of a motion that has ended outside any call, and leaves the clock to stop at its next tick. So a motion
    /// that replaces it at once loses no time.
    void announceEnding() const;
    /// Calls `action` on each of the motions that is still active by its turn: once, in start order, and safe against
    /// whatever handlers do. Each first delivers what is due. `action` may be null. Returns whether any was active.
    bool forEach(const std::vector<Motion *> &motions, void (Motion::*action)());
    /// Ends all motion without a signal, for good.
    void shutDown();

    /// Called after a step, a frame or a call: the time and the counts may have changed.
    std::function<void()> onSettled;

private:
    friend class Motion;
    friend class RealClock;

    using Filter = std::function<bool(const Motion &)>;

    /// What the handlers that are now running were caused by.
    struct Delivery {
        bool underWay = false;
        bool dueOnStep = false;
        std::uint8_t chain = 0;
    };

    void deliver(Motion &motion);
    void moveClockTo(Nanos clockTime);
    void sampleTouched();

    /// Whether a call from outside must first deliver its event.
    bool isOverdue(const Motion &motion) const;
    void enter();
    void beginCall(Motion &motion);
    void leave();
    void updateClock();

    void activate(Motion &motion);
    void deactivate(Motion &motion);
    void unlist(Motion &motion);
    void schedule(Motion &motion, Nanos time, bool onStep);
    void forEachActive(const Filter &wanted, void (Motion::*action)());
    void changePace(const Filter &affected, const std::function<void()> &change);

    ChannelTable m_channels;
    QHash<const Channel *, StateMix *> m_stateMixes;
    MotionNames m_names;
    EventQueue<Motion, &Motion::m_queueIndex> m_queue;
    FrameList m_frames;
    std::vector<Motion *> m_active;
    std::vector<std::pair<std::weak_ptr<Motion>, Sampled *>> m_touched;
    std::vector<std::weak_ptr<Motion>> m_postponed;
    std::unique_ptr<RealClock> m_clock;

    /// Motion time as a function of clock time.
    Playhead m_motionTime;
    Nanos m_now = 0;
    /// The clock time of the last step, and of the last step or frame.
    Nanos m_stepTime = 0;
    Nanos m_clockTime = 0;
    Nanos m_step = 20 * nanosPerMs;
    std::uint64_t m_stepCount = 0;
    std::uint64_t m_nextOrder = 0;
    Pace m_pace;
    Delivery m_delivery;
    int m_depth = 0;
    Mode m_mode = Mode::Smooth;
    bool m_reducedMotion = false;
    bool m_seeking = false;
    bool m_circling = false;
};

} // namespace pirouette
