#pragma once

#include "core/deletion_watch.h"
#include "core/sparse.h"
#include "engine/playback/run_values.h"
#include "engine/timeline/bound_track.h"
#include "types/playback/placement.h"
#include "types/playback/play_settings.h"

#include <QQmlParserStatus>

namespace pirouette {

class MotionHandle;
class TimelineDirector;
class Playable;
struct Subject;

/// What building the nodes of one run needs.
struct Build {
    std::shared_ptr<Engine> engine;
    /// Whether to take over what the last run has read: its `from` and its rest pose.
    bool keep = false;
    /// Whether it takes the place of a run that started at this instant.
    bool renews = false;
    /// Set for a run of `play()`, which the playables neither hear of nor report on.
    MotionHandle *handle = nullptr;
    /// Set for the timeline of a nested clip, which does neither: the outermost director that plays it.
    TimelineDirector *host = nullptr;
    /// What the root plays with in place of its own settings, if anything. Building the root clears it.
    const PlaySettings *settings = nullptr;
    /// Those of the directors around.
    QVariantMap references;
    std::shared_ptr<MovedObjects> moved;
    /// That of the nearest director around that a machine's state plays.
    StateBlend *router = nullptr;
    /// What the last run has moved and this one will not, where that is to be put back.
    Leftovers leftovers;
    /// The playables below the root, and their nodes.
    std::vector<std::pair<Playable *, Node *>> descendants;
};

/// What procedures, sequences, actions and directors share. It holds the settings; each run is built from them,
/// and is played by a Run.
class PIROUETTE_EXPORT Playable : public QObject, public QQmlParserStatus, private NodeListener
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("Use Procedure, ProcedureSequence or TimelineDirector.")

    /// A paused playable is still running.
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged FINAL)
    /// The end of a run clears it, unless it has a binding.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged FINAL)
    /// Held by a pausing marker, until `proceed()`.
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY waitingChanged FINAL)
    /// Before the first loop. Default 0.
    Q_PROPERTY(double delay READ delay WRITE setDelay NOTIFY delayChanged FINAL)
    /// From 1, or Playable.Infinite. Default 1.
    Q_PROPERTY(int loops READ loops WRITE setLoops NOTIFY loopsChanged FINAL)
    /// Between loops. Default 0.
    Q_PROPERTY(double loopDelay READ loopDelay WRITE setLoopDelay NOTIFY loopDelayChanged FINAL)
    /// Default Restart.
    Q_PROPERTY(LoopMode loopMode READ loopMode WRITE setLoopMode NOTIFY loopModeChanged FINAL)
    /// The delay, the loops and the gaps between them; Infinity if endless.
    Q_PROPERTY(double totalDuration READ totalDuration NOTIFY totalDurationChanged FINAL)
    /// Negative plays backwards. Default 1.
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged FINAL)
    /// In 0..totalDuration. Writing it is a silent seek, to the nearest end if it is past one.
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY timeChanged FINAL)
    /// In the present loop, 0..1. Writing it is a silent seek, to the nearest end if it is past one.
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged FINAL)
    /// For `Procedures.stop(name)` and its like.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    /// Its place in a sequence or director: milliseconds, "<", "+=200" or "-=200".
    Q_PROPERTY(QVariant at READ at WRITE setAt NOTIFY atChanged FINAL)

public:
    enum Loops : int { Infinite = PlaySettings::infinite };
    Q_ENUM(Loops)
    enum LoopMode : int { Restart, PingPong, Incremental };
    Q_ENUM(LoopMode)

    ~Playable() override;

    bool isRunning() const;
    void setRunning(bool running);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    bool isWaiting() const;
    double delay() const { return m_settings->delay; }
    void setDelay(double ms);
    int loops() const { return m_settings->loops; }
    void setLoops(int loops);
    double loopDelay() const { return m_settings->loopDelay; }
    void setLoopDelay(double ms);
    LoopMode loopMode() const { return static_cast<LoopMode>(m_settings->loopMode); }
    void setLoopMode(LoopMode mode);
    double totalDuration() const { return toMs(timing().total()); }
    double speed() const { return m_settings->speed; }
    void setSpeed(double speed);
    double time();
    void setTime(double ms);
    double progress();
    void setProgress(double progress);
    QString name() const { return m_settings->name; }
    void setName(const QString &name);
    MotionGroup *group() const { return m_settings->group; }
    void setGroup(MotionGroup *group);
    QVariant at() const { return m_position->at.toVariant(); }
    void setAt(const QVariant &at);

    /// Each returns whether it had an effect.
    Q_INVOKABLE bool start();
    Q_INVOKABLE bool restart();
    Q_INVOKABLE bool reverse();
    Q_INVOKABLE bool pause();
    Q_INVOKABLE bool resume();
    Q_INVOKABLE bool stop();
    Q_INVOKABLE bool complete();
    Q_INVOKABLE bool proceed();
    Q_INVOKABLE bool seek(double ms, bool fireMarkers = false);

    /// For a PlayableAnimation, once that has stopped it: plays it once through, in `group` if there is one. Played
    /// backwards, or forwards after that was cut short, it sets out from where it stands.
    bool playAsStep(bool backwards, const std::shared_ptr<const Pace> &group);
    /// Stops the present run once the event loop turns.
    void stopSoon();

    /// Something that a run is built from has changed.
    void contentChanged();
    /// Its children.
    virtual QList<Playable *> playables() const { return {}; }

signals:
    void started();
    void looped();
    void finished();
    void interrupted();
    void stopped();

    void runningChanged();
    void pausedChanged();
    void waitingChanged();
    void delayChanged();
    void loopsChanged();
    void loopDelayChanged();
    void loopModeChanged();
    void totalDurationChanged();
    void speedChanged();
    void timeChanged();
    void progressChanged();
    void nameChanged();
    void groupChanged();
    void atChanged();

protected:
    explicit Playable(QObject *parent);

    /// The length of one loop.
    virtual Nanos length() const = 0;
    /// Null, after a warning, for bad input.
    virtual std::unique_ptr<Node> build(Build &build) = 0;
    /// Calls its and its descendants' functions that give values, before a run is built. They may do anything, so
    /// check that it is still there. False, after a warning, if one fails.
    virtual bool askValues();
    /// That of the nearest `ProcedureSequence on` a property, which may be itself.
    virtual Subject subject() const;
    virtual bool loopsIncrementally() const { return false; }
    /// Hooks for the signals of subclasses.
    virtual void lengthChanged() {}
    virtual void valuesChanged() {}

    void classBegin() override { m_complete = false; }
    void componentComplete() override;
    void connectNotify(const QMetaMethod &signal) override;

    const PlaySettings &settings() const { return *m_settings; }
    DeletionWatch watchDeletion() { return DeletionWatch(m_watches); }
    bool isComplete() const { return m_complete; }
    /// Before completion: makes it start, unless `running` is set.
    void startByDefault();
    /// Its node in the present or last run, which may be a parent's. Null if there was none.
    Node *node() const { return m_node; }
    /// While a lane's frame is being announced, what it has worked out; else null.
    const Reading *reading() const { return m_reading; }
    Run *run() const { return m_run.get(); }
    /// Whether it is not part of a parent's run that is under way.
    bool isIndependent() const;
    /// Whether a seek, rather than a run, came last.
    bool isScrubbed() const { return m_scrubbed; }

    /// Its next run, and its parents', must be built anew.
    void markOutdated();
    /// Bindings are evaluated in no set order, so what changes at the instant of a start still counts for that run.
    /// It is for a run without children, unless `withChildren`. Returns whether the run that it is part of was renewed.
    bool renewFreshRun(bool withChildren = false);
    /// A setting that runs are built from has changed.
    template <typename Type>
    void settingChanged(void (Type::*signal)())
    {
        const auto alive = watchDeletion();
        contentChanged();
        if (alive)
            emit(static_cast<Type *>(this)->*signal)();
    }
    bool hasOwnRun() const;
    /// Delivers what is owed. False if that destroyed it, or (after a warning) if a running parent controls it.
    bool beginCommand(const char *command);
    /// Drops the last run, so that the next one reads everything anew.
    void forgetRun();
    /// Shows the end without making a seek of it.
    void showEnd();
    /// The properties that change at each frame. One is announced once it has been read or connected to.
    enum Watched : std::uint8_t { Time = 1, Progress = 2, Value = 4, Eased = 8 };
    void watch(Watched property);
    bool isWatched(Watched property) const { return (m_watched & property) != 0; }
    /// Watches, and tells where it stands now.
    Moment watchedMoment(Watched property);

    /// Makes it the parent of `child`; false, after a warning, if it cannot be.
    bool adopt(Playable &child);
    void disown(Playable &child);
    /// The end of the last of `playables()`. `inTurn` is as for a ChildPlacer.
    Nanos endOfChildren(bool inTurn) const;
    /// A child that is none of `playables()`.
    struct Guest {
        std::unique_ptr<Node> node;
        Nanos offset;
        double speed;
    };
    /// Its node with its children, which follow one another unless it has a timeline. Null as for `build()`.
    std::unique_ptr<Node> buildBranch(Build &build, std::shared_ptr<const CompiledTimeline> timeline,
                                      std::vector<Guest> guests = {});

private:
    enum class EarlySeek : std::uint8_t { None, Time, Progress };
    /// What `running` was set to before completion.
    enum class EarlyCommand : std::uint8_t { None, Start, Stop };

    /// Where it stands in a parent, and in its own time before completion.
    struct Position {
        QPointer<Playable> parent;
        Placement at;
        /// A time or a progress, as `m_earlySeekKind` says.
        double earlySeek = 0;
    };

    void announce(NodeSignal signal) override;
    void shown(const Reading *reading) override;
    QObject *emitter() override { return this; }
    void abandoned() override { detach(); }

    Playable *holder() const { return m_position->parent; }
    Timing timing() const { return m_settings->timing(length()); }
    /// Makes `m_run` a stopped run of its own that has the present settings.
    bool prepareRun();
    bool rebuild(bool keep, bool renews = false);
    bool launch(Nanos position);
    void stopDescendants();
    void attach(const std::shared_ptr<Run> &run, Node &node);
    void detach();

    Sparse<PlaySettings> m_settings;
    Sparse<Position> m_position;
    DeletionWatch::List m_watches;
    std::shared_ptr<Run> m_run;
    Node *m_node = nullptr;
    const Reading *m_reading = nullptr;
    EarlySeek m_earlySeekKind = EarlySeek::None;
    EarlyCommand m_earlyCommand = EarlyCommand::None;
    bool m_complete = true;
    bool m_paused = false;
    bool m_reversed = false;
    bool m_scrubbed = false;
    bool m_outdated = true;
    std::uint8_t m_watched = 0;
};

} // namespace pirouette
