#pragma once

#include "core/playhead.h"
#include "core/sparse.h"
#include "engine/motion.h"
#include "engine/playback/playback.h"
#include "engine/properties/channel.h"

namespace pirouette {

/// Plays a tree of playbacks on the engine: the one playhead behind procedures, sequences and timelines.
///
/// A command first brings the whole tree into its new state, noting the signals, and only then emits them, in order.
/// A handler's own command emits what is still owed before it does anything, so each `started` meets one ending.
class Run final : public Motion, public Driver
{
public:
    Run(std::shared_ptr<Engine> engine, std::unique_ptr<Playback> root);
    ~Run() override;

    std::shared_ptr<Run> shared() { return std::static_pointer_cast<Run>(shared_from_this()); }
    Playback &root() const { return *m_root; }
    /// The root's time now, which may be later than what was last shown.
    Nanos position() const;
    /// A node's time and local time now.
    Nanos timeOf(const Playback &node) const;
    Nanos localOf(const Playback &node) const;
    bool isWaiting() const { return m_waiting; }
    bool isPaused() const { return m_paused; }
    int direction() const { return m_direction; }
    /// Whether it has no children, set out from its starting point at this very instant, and has met nothing since.
    bool hasJustStarted() const;

    /// Emits the signals that are owed, and delivers what is due if the call comes from outside.
    void catchUp();
    /// Where a run in the present direction begins.
    Nanos startingPoint() const;
    /// While stopped: sets the position without showing it.
    void place(Nanos position) { moveTo(std::min(position, m_root->timing().total())); }
    /// While stopped. `announced` is false for a run that silently replaces another.
    void start(Nanos position, bool announced = true);
    bool stop();
    bool complete();
    bool proceed();
    void seek(Nanos position, bool fireMarkers);
    /// Interrupts one child, and lets the rest go on.
    void drop(Playback &node);
    /// Silences a child whose playable is being destroyed. Its time still passes.
    void orphan(Playback &node);
    /// While stopped: puts back what the run found.
    void rewind();
    /// Ends it at once, with no signal and no write: for an owner that is being destroyed.
    void dispose();

    /// Negative plays backwards; 0 stands still and keeps the direction.
    void setSpeed(double speed);
    void setPaused(bool paused);
    void setName(const QString &name);
    /// Has every frame visit the node from now on.
    void watch(Playback &node);
    /// Writes the values for the present time again, after a change to the content.
    void refresh();

    void halt() override { stop(); }
    void settle() override;

    // For the playbacks.
    void post(Playback &node, PlaybackSignal signal, int marker = 0);
    void claim(Channel &channel, const Stake &stake, const PropertyValue *rest = nullptr);
    void setWaiting(bool waiting);
    /// Some playback may have no property left.
    void requestAudit() { m_auditWanted = true; }
    /// Changes with each command that moves the cursor or ends the run.
    std::uint32_t epoch() const { return m_epoch; }
    Pass newPass(bool strict = false) { return {*this, ++m_stamp, strict}; }

private:
    friend struct Pass;

    struct Owed {
        Playback *node;
        PlaybackSignal signal;
        int marker;
    };

    struct Rare {
        QString name;
        /// Drivers that it has taken properties from, and has yet to tell.
        std::vector<std::shared_ptr<Driver>> losers;
    };

    void deliver() override;
    void sample() override;
    void paceChanged() override;
    void abandon() override;
    void channelChanged(Channel &channel) override;
    void claimDropped(const void *part) override;
    void takenOver() override;
    std::shared_ptr<Driver> retain() override { return shared(); }

    void beginCommand();
    void moveTo(Nanos position);
    void show(bool strict);
    /// Brings cursor and values to the present position. False if a handler has taken over.
    bool relocate(bool moved);
    /// Passes one event, and emits its signals. False if a handler has taken over.
    bool pass(const Playback::Event &event, Travel travel);
    bool travelTo(Nanos position, Travel travel);
    void rushToEnd();
    void end(PlaybackSignal ending);
    void audit();
    void schedule();
    void flush();
    void offerLane();
    void dropLane();
    void setListed(bool listed);
    double wantedRate() const;

    std::unique_ptr<Playback> m_root;
    Playhead m_playhead;
    /// Exact at `m_positionTime`, where the playhead may be a nanosecond off; the position itself while stopped.
    Nanos m_position = 0;
    Nanos m_positionTime = 0;
    /// What a frame may not pass, in the direction of travel.
    Nanos m_barrier = never;
    double m_speed = 1;
    Sparse<Rare> m_rare;
    /// Signals are owed only during a call, so one buffer goes from run to run.
    static thread_local std::vector<Owed> spareOwed;
    std::vector<Owed> m_owed;
    std::uint32_t m_emitted = 0;
    std::uint32_t m_epoch = 0;
    /// Counts the passes that write values. The second is that of the last strict one.
    std::uint32_t m_stamp = 0;
    std::uint32_t m_strictStamp = 0;
    std::uint16_t m_travelling = 0;
    std::int8_t m_direction = 1;
    bool m_paused = false;
    bool m_waiting = false;
    bool m_prepared = false;
    bool m_hasLane = false;
    bool m_auditWanted = false;
    bool m_unclaimed = false;
    bool m_untouched = false;
    /// Loops far shorter than a step are being leapt over, so the cursor lags.
    bool m_leaping = false;
};

} // namespace pirouette
