#pragma once

#include "core/curves/easing.h"
#include "core/timing.h"

#include <QSet>

#include <memory>
#include <optional>
#include <vector>

class QObject;

namespace pirouette {

class Channel;
class ChildLayers;
class Playback;
class Run;
struct Lane;
struct PropertyValue;

enum class PlaybackSignal : std::uint8_t {
    RunningChanged,
    Started,
    Looped,
    Finished,
    Interrupted,
    Stopped,
    WaitingChanged,
    Marker
};

/// The QML side of a playback. Its handlers may do anything.
class PlaybackListener
{
public:
    virtual void announce(PlaybackSignal signal) = 0;
    /// Its time has changed. Called only while it is watched.
    virtual void shown() = 0;
    /// The QML engine is being destroyed.
    virtual void abandoned() {}

protected:
    ~PlaybackListener() = default;
};

/// A moment in a playback's content. At one time they come in the order of their kinds, or the reverse.
struct Cue {
    enum class Kind : std::uint8_t { ChildEnd, Marker, ChildStart };

    Nanos time = 0;
    Kind kind = Kind::Marker;
    bool pauses = false;
    bool essential = false;
    /// Of the child or the marker.
    int index = 0;
};
using Cues = std::vector<Cue>;

/// One writing of values. Each write may run a handler that moves the run on, which makes the pass stale.
struct Pass {
    Run &run;
    std::uint32_t stamp;
    /// For an event: what has not begun yet does not show, even if its time has come.
    bool strict;
    /// Leaves alone what others drive, even though the run is stopped.
    bool yields = false;

    bool isStale() const;
    bool mayWrite(const Channel &channel) const;
};

/// How a run gets past its events.
enum class Travel : std::uint8_t { Playing, Seeking, Skipping };

/// A playback's hold on one channel.
struct Stake {
    Playback *node = nullptr;
    bool lost = false;
};

/// One playable in one run: its timing, its children and markers, and how far its signals have come.
/// Subclasses add the values; on its own it is a sequence.
///
/// Values and signals are kept apart. `show()` is a function of time, which frames may call ahead of the signals;
/// the cursor moves only event by event, or by `relocate()`.
class Playback
{
public:
    struct Child {
        std::unique_ptr<Playback> node;
        Nanos offset = 0;
        double speed = 1;

        static Nanos endOf(Nanos offset, Nanos total, double speed);
        Nanos end() const { return endOf(offset, node->timing().total(), speed); }
        Nanos timeAt(Nanos local) const;
        Nanos localAt(Nanos time) const;
    };

    struct Event {
        enum class Kind : std::uint8_t { Begin, Cue, LoopEnd, LoopStart, Finish };

        /// Null if nothing is to come.
        Playback *node = nullptr;
        Kind kind = Kind::Finish;
        /// In the time of the playback that was asked.
        Nanos time = never;
    };

    explicit Playback(const Timing &timing);
    virtual ~Playback();

    /// `markers` are sorted by time. The length grows to hold the children.
    void arrange(std::vector<Child> children, std::shared_ptr<const Cues> markers);

    PlaybackListener *listener = nullptr;
    /// Whether someone follows its time, so that each frame must visit it.
    bool watched = false;

    const Timing &timing() const { return m_timing; }
    bool isRunning() const { return m_running; }
    /// What was last shown.
    Nanos time() const { return m_time; }
    Nanos local() const { return m_local; }
    /// Whether it or a descendant has the object as a target.
    virtual bool mentions(const QObject &object) const;
    /// The rest value that it, or a descendant that is showing, holds for the channel; or null.
    virtual const PropertyValue *findRest(const Channel &channel) const;

protected:
    /// Comes once, before anything else. Shows the first value of each channel that is not in `driven`, and adds to it;
    /// without a set, the playback itself is about to be shown.
    virtual void prepare(const Pass &pass, QSet<const Channel *> *driven);
    /// Reads what the content starts from.
    virtual void capture(Run &) {}
    virtual void claim(Run &) {}
    virtual void release() {}
    virtual void render(const Pass &, Nanos /*local*/) {}
    /// Of a child, when time goes back past its beginning: puts back what it found.
    virtual void rewind(const Pass &pass);
    /// The whole run has ended, and holds no claim.
    virtual void runEnded(const Pass &) {}
    /// Whether it has lost every property it had.
    virtual bool isExhausted() const { return false; }
    virtual void stakeLost() {}
    virtual void emitMarker(Run &, int /*index*/) {}
    /// If the content around `local` is a single lane, fills it in, with `begin` and `end` in local time.
    virtual bool findLane(const Run &, Nanos /*local*/, Lane &) const { return false; }

    enum class Captured : std::uint8_t { No, Provisionally, Yes };

    void rewindChildren(const Pass &pass);
    bool hasChildren() const;
    bool isCaptured() const { return m_captured != Captured::No; }
    /// For a playback that takes over what an earlier run had read.
    void setCaptured() { m_captured = Captured::Yes; }
    bool isClaiming() const { return m_claiming; }
    std::int64_t shownLoop() const { return m_timing.locate(m_time).loop; }

private:
    friend class ChildLayers;
    friend class Run;

    enum class Stage : std::uint8_t { Outside, Delay, Loop, Gap };
    struct Score;

    template <typename Function>
    void forEachNode(const Function &function);

    void show(const Pass &pass, Nanos time);
    /// Before a jump to `time`, stops wherever a descendant would have read its `from` on the way.
    void readOnTheWay(const Pass &pass, Nanos time);
    void captureOnce(Run &run);

    Event next();
    Event ownNext();
    /// Whether the event starts something, rather than ending it or firing a marker.
    bool opens(Event::Kind kind) const;
    void fire(Run &run, Event::Kind kind, Travel travel);
    void passCue(Run &run, Travel travel);
    void passMarker(Run &run, std::size_t cueIndex, Travel travel);
    void startLoop(Travel travel);
    void placeCues(Nanos local);
    /// Puts the cursor at `time` without passing what lies between. Children start and are interrupted to match.
    /// Unless it has `moved`, markers that have just fired there do not fire again.
    void relocate(Run &run, Nanos time, int direction, bool moved);
    void relocateChildren(Run &run, Nanos local, bool moved);
    void begin(Run &run);
    /// Ends it and its descendants with `ending`, which is Finished or Interrupted.
    void leave(Run &run, PlaybackSignal ending);

    int localDirection() const { return m_timing.isMirrored(m_loop) ? -m_direction : m_direction; }
    /// The time past which a frame must not sample before the next event is delivered, if there is one.
    std::optional<Nanos> barrier();
    /// Where `complete()` leaves it.
    Nanos completionTime(Nanos time) const;
    bool hasCues() const;

    Timing m_timing;
    /// Null without children and markers.
    std::unique_ptr<Score> m_score;
    Nanos m_time = 0;
    Nanos m_local = Timing::before;
    std::int64_t m_loop = 0;
    std::uint64_t m_loopedInStep = ~std::uint64_t{0};
    Stage m_stage = Stage::Outside;
    Captured m_captured = Captured::No;
    std::int8_t m_direction = 1;
    /// Between its `started` and its ending. A seek while stopped moves the cursor without that.
    bool m_running = false;
    bool m_claiming = false;
    /// Whether its delay has ended in its parent's present loop.
    bool m_begun = false;
    /// Stopped on its own while its parent goes on.
    bool m_muted = false;
    bool m_orphaned = false;
    /// Its children are on their way to its `time()`.
    bool m_showingChildren = false;
};

} // namespace pirouette
