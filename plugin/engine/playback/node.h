#pragma once

#include "engine/event_queue.h"
#include "engine/playback/tween.h"
#include "engine/sampled.h"

#include <QSet>

#include <functional>
#include <optional>

namespace pirouette {

class Run;

enum class NodeSignal : std::uint8_t {
    RunningChanged,
    Started,
    Looped,
    Finished,
    Interrupted,
    Stopped,
    WaitingChanged
};

/// The QML side of a node. Its handlers may do anything. It is shown times only while the node is watched.
class NodeListener : public Watcher
{
public:
    virtual void announce(NodeSignal signal) = 0;
    /// The QML engine is being destroyed.
    virtual void abandoned() {}

protected:
    ~NodeListener() = default;
};

class MarkerListener
{
public:
    virtual ~MarkerListener() = default;
    /// Whether any handler would run, and so must find all values at the marker's time.
    virtual bool isHeard(int index) const = 0;
    virtual void reached(int index) = 0;
};

/// How a run gets past its events.
enum class Travel : std::uint8_t { Playing, Seeking, Skipping };

/// One playable in one run: its plan, what it has captured, and its cursor, which is how far its signals have come.
/// The cursor moves event by event, or by `relocate()`. It calls no handler and writes no value, but posts jobs to the
/// run.
class Node
{
public:
    enum class Stage : std::uint8_t { Outside, Delay, Loop, Gap };

    struct Event {
        enum class Kind : std::uint8_t { Begin, Cue, LoopEnd, LoopStart, Finish };

        /// Null if nothing is to come.
        Node *node = nullptr;
        Kind kind = Kind::Finish;
        /// In the time of the node that was asked, and in that of `node`.
        Nanos time = never;
        Nanos ownTime = time;
    };

    struct Branch;

    /// There is one of `nodes` for each of the plan's children.
    explicit Node(std::shared_ptr<const Plan> settings, std::vector<std::unique_ptr<Node>> nodes = {});
    ~Node();

    Timing timing() const;
    std::span<const std::unique_ptr<Node>> children() const;
    /// Null for a tween's output.
    BoundTrack *trackOf(const Output &output) const;
    Moment momentAt(const Moment &root) const { return parent ? parent->momentAt(root).ofChild(*slot) : root; }
    /// Whether it or an ancestor has been stopped on its own, or has lost its playable.
    bool isSilent() const { return muted || orphaned || (parent && parent->isSilent()); }
    /// Parents come before their children.
    void forEach(const std::function<void(Node &)> &function);
    /// Only down into the children that the cursor has entered.
    void forEachEntered(const std::function<void(Node &)> &function);
    /// Calls `function` with each of its outputs and the output of `other` for the same property.
    void matchOutputs(const Node &other, const std::function<void(Output &, const Output &)> &function);

    Event next();
    /// The node that an event of this one starts, ends or turns round. Null for a marker.
    Node *subjectOf(Event::Kind kind);
    bool opens(Event::Kind kind) const;
    void fire(Run &run, Event::Kind kind, Travel travel);
    /// Puts the cursor at `time` without passing what lies between. Children start and are interrupted to match.
    /// Unless it has `moved`, markers that have just fired there do not fire again.
    void relocate(Run &run, Nanos time, int heading, bool moved);
    /// Ends it and its descendants with `ending`, which is Finished or Interrupted.
    void leave(Run &run, NodeSignal ending);
    /// Tells its ancestors that its next event has changed.
    void requeue();
    int localDirection() const { return plan->timing.isMirrored(loop) ? -direction : direction; }
    /// The time past which a frame must not sample before the next event is delivered, if there is one.
    std::optional<Nanos> barrier();
    /// As its `time` property gives it: an endless run that has wrapped stays in its first loop.
    Nanos shownTime(const Moment &moment) const;
    /// Where `complete()` leaves it.
    Nanos completionTime(Nanos time) const;

    std::shared_ptr<const Plan> plan;
    Node *parent = nullptr;
    /// Its place in the parent's plan.
    const Plan::Child *slot = nullptr;
    NodeListener *listener = nullptr;
    /// Those of one leaf stand together. It is never resized once the run is made.
    std::vector<Output> outputs;
    /// Null for a tween.
    std::unique_ptr<Branch> branch;
    std::unique_ptr<Glide> glide;

    std::int64_t loop = 0;
    /// The time that its listener last heard of.
    Nanos heardTime = -never;
    std::uint32_t loopedInStep = ~std::uint32_t{0};
    std::uint32_t queueIndex = unlisted;
    /// Where leaves overlap on a property, the higher rank shows.
    std::uint32_t rank = 0;
    /// Its place in the order in which the run's nodes capture.
    std::uint32_t turn = 0;
    /// How many of its properties it has not lost.
    std::uint32_t held = 0;
    Stage stage = Stage::Outside;
    std::int8_t direction = 1;
    /// Between its `started` and its ending. A seek while stopped moves the cursor without that.
    bool running : 1 = false;
    bool claiming : 1 = false;
    /// It has begun in a run, so what it has captured stands.
    bool hasBegun : 1 = false;
    /// Someone follows its time, so each frame must tell its listener.
    bool watched : 1 = false;
    bool muted : 1 = false;
    bool orphaned : 1 = false;
    bool wraps : 1 = false;

private:
    Event ownNext();
    const Cue &nextCue() const;
    void passCue(Run &run, Travel travel);
    void passMarker(Run &run, std::size_t cueIndex, Travel travel);
    void startLoop(Travel travel);
    void placeCues(Nanos local);
    void relocateChildren(Run &run, Nanos local, bool moved);
    void updateQueueOfParent();
};

/// What a sequence or a director has beyond a tween.
struct Node::Branch {
    std::vector<std::unique_ptr<Node>> children;
    std::vector<std::unique_ptr<BoundTrack>> tracks;
    std::unique_ptr<MarkerListener> markers;
    /// The children that the cursor has entered, by their next events.
    EventQueue<Node, &Node::queueIndex> entered;
    /// The cues that the present `complete()` has fired.
    QSet<std::size_t> skipped;
    /// The local time at which the cursor last turned round or set off again, or `never`.
    Nanos turnedAt = never;
    std::uint32_t entries = 0;
    /// Cues before this index lie behind a forward cursor, and ahead of a backward one.
    std::uint32_t cursor = 0;
    /// The markers that fired last, as a range of cues of one time.
    std::uint32_t firedBegin = 0;
    std::uint32_t firedEnd = 0;
    bool restoresOnStop = false;
    /// Of a timeline that a nested clip plays: it has no playable, and may show its first values ahead of its time.
    bool isGuest = false;
    bool holdsBefore = false;
};

/// Whether it shows its first value before its node begins.
inline bool showsEarly(const Output &output)
{
    return output.node->branch ? output.node->branch->holdsBefore : hasFrom(output);
}

} // namespace pirouette
