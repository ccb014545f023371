#pragma once

#include "core/playhead.h"
#include "engine/motion.h"
#include "engine/playback/outbox.h"
#include "engine/playback/run_values.h"

namespace pirouette {

class RunSound;
struct Lane;

/// Plays a tree of nodes on the engine: the one playhead behind procedures, sequences and timelines.
class Run final : public Motion
{
public:
    Run(std::shared_ptr<Engine> engine, std::unique_ptr<Node> root);
    ~Run() override;

    std::shared_ptr<Run> shared() { return std::static_pointer_cast<Run>(shared_from_this()); }
    Node &root() const { return *m_root; }
    /// The root's time now, which may be later than what was last shown.
    Nanos position() const;
    Moment momentOf(const Node &node) const { return view().momentOf(node); }
    bool isWaiting() const { return m_waiting; }
    bool isPaused() const { return m_paused; }
    double speed() const { return m_speed; }
    /// Whether it set out from its starting point at this very instant, and has met nothing since.
    bool hasJustStarted() const;

    /// Emits the signals that are owed, and delivers what is due if the call comes from outside.
    void catchUp();
    /// Where a run in the present direction begins.
    Nanos startingPoint() const;
    /// While stopped: sets the position without showing it.
    void setPosition(Nanos position) { moveTo(std::min(position, m_root->plan->timing.total())); }
    /// While stopped. Nodes that are marked as running already, to replace another run's, get no `started`.
    void start(Nanos position);
    bool stop();
    bool complete();
    bool proceed();
    void seek(Nanos position, bool fireMarkers);
    /// Interrupts one child, and lets the rest go on.
    void drop(Node &node);
    /// Silences a child whose playable is being destroyed. Its time still passes.
    static void orphan(Node &node);
    /// While stopped: puts back what the run found.
    void rewind();
    /// Turns a tween toward the goals of `fresh`, without a jump.
    void retarget(Node &node, const Node &fresh);
    /// Ends it at once, with no signal and no write: for an owner that is being destroyed.
    void dispose();

    /// Negative plays backwards; 0 stands still and keeps the direction.
    void setSpeed(double speed);
    void setPaused(bool paused);
    void setName(const QString &name);
    /// They are put back before it first shows anything.
    void setLeftovers(Leftovers leftovers);
    /// Has every frame tell the node's listener from now on.
    void watch(Node &node);

    void halt() override { stop(); }
    void finish() override { complete(); }
    void takenOver() override;

    // For its nodes and stacks.
    RunValues &values() { return m_values; }
    /// By the cursor at an event, and wherever that is asked for.
    View view(bool byCursor = false) const;
    /// Changes with each command that moves the cursor or ends the run.
    std::uint32_t revision() const { return m_revision; }
    /// Whether frames change its values.
    bool isMoving() const { return isActive() && m_playhead.rate() != 0 && m_root->stage != Node::Stage::Delay; }
    /// The engine's time at which a moment's phase or rate may change.
    Nanos steadyUntil(const Moment &moment) const;
    /// Sets the lane's time and values, unless the segment is one that no lane can play.
    bool fillLane(Lane &lane, const Segment &segment, const Moment &moment) const;
    void post(Node &node, NodeSignal signal);
    void postBeginning(Node &node);
    /// For what is additive: an interruption takes its offsets away.
    void postLayerEnds(Node &node, NodeSignal ending);
    void postMarker(Node &node, int index, bool pauses);
    /// `previous` may be null.
    void postTakeover(std::shared_ptr<Motion> previous);
    /// A tween has no property left. Unless `takenOver()` is to follow, the next step interrupts it.
    void noteExhausted(Node &node, bool onStep);

private:
    using Job = Outbox::Job;

    /// Makes a command or an event safe against its handlers. While one stands, the code changes state and only posts
    /// jobs; its end sets the next event and runs them. A handler's own command first runs those that are left, so it
    /// finds the run in a settled state, and each `started` meets one ending.
    class Guard
    {
    public:
        enum Cause : std::uint8_t { Command, Delivery };

        explicit Guard(Run &run, Cause cause = Command);
        ~Guard();
        Guard(const Guard &) = delete;
        Guard &operator=(const Guard &) = delete;

    private:
        std::optional<Call> m_call;
        Run &m_run;
        Outbox m_outbox;
    };

    struct Rare {
        QString name;
        /// Below the root.
        std::vector<Node *> watched;
        std::vector<Node *> exhausted;
        Leftovers leftovers;
        /// Null without sound clips.
        std::shared_ptr<RunSound> sound;
        /// The step, the loop and the local time at which a marker last had all values written.
        std::tuple<std::uint64_t, std::int64_t, Nanos> marked{0, 0, never};
    };

    void deliver() override;
    void sample() override;
    void paceChanged() override;
    void abandon() override;

    void revise();
    void moveTo(Nanos position);
    /// Brings cursor and values to the present position.
    void relocate(bool moved);
    /// Passes one event, and emits its signals. These three return false if a handler has taken over.
    bool pass(const Node::Event &event, Travel travel);
    bool travelTo(Nanos position, Travel travel);
    bool flush();
    void rushToEnd();
    void shortenLoops(const Node &node);
    void end(NodeSignal ending);
    void mute(Node &node);
    void dropExhausted();
    void setWaiting(bool waiting);
    double wantedRate() const { return m_paused || m_waiting ? 0 : m_speed * groupRate(); }
    bool isReduced() const;
    void schedule();
    void wakeAll();
    void followSound(double pace);
    void endSound(bool ringsOut);

    void postValues(Node &node, Job::Kind kind);
    void postAllValues(Job::Kind kind);
    /// Posts all values unless the last frame has written them for this very time.
    void postPresent();
    void postNotices(bool always = false);
    void postRestoring(bool all);
    void perform(const Job &job);
    void notice(Node &node, bool always);

    std::unique_ptr<Node> m_root;
    Playhead m_playhead;
    RunValues m_values;
    /// Exact at `m_positionTime`, where the playhead may be a nanosecond off; the position itself while stopped.
    Nanos m_position = 0;
    Nanos m_positionTime = 0;
    /// While moving, what a frame may not pass.
    Nanos m_barrier = never;
    /// While stopped, the root's local time, which the position does not tell at a loop's edge.
    Nanos m_stoppedLocal = Timing::before;
    double m_speed = 1;
    Sparse<Rare> m_rare;
    /// That of the outermost guard, if there is one.
    Outbox *m_outbox = nullptr;
    /// The event that is being passed, if any.
    const Node::Event *m_event = nullptr;
    std::uint32_t m_revision = 0;
    std::uint16_t m_travelling = 0;
    std::int8_t m_direction = 1;
    bool m_paused : 1 = false;
    bool m_waiting : 1 = false;
    bool m_prepared : 1 = false;
    /// No event or command has followed its start.
    bool m_untouched : 1 = false;
    bool m_wasMoving : 1 = false;
    /// The cursor has leapt ahead over loops that are far shorter than a step.
    bool m_leaping : 1 = false;
    /// It moves nothing, so reduced motion is not for it.
    bool m_isOnlySound : 1 = false;
};

} // namespace pirouette
