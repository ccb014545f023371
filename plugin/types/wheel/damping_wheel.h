#pragma once

#include "engine/wheel_spin.h"
#include "types/motion_group.h"
#include "types/wheel/draw_source.h"
#include "types/wheel/wheel_model.h"

#include <QElapsedTimer>
#include <QQmlParserStatus>

#include <functional>
#include <optional>

namespace pirouette {

/// Speeds up uniformly, cruises, and slows down uniformly onto an exact angle. It draws nothing.
/// A spin keeps the entries and settings that it began with, until its `landed` or `cancelled` has returned.
class PIROUETTE_EXPORT DampingWheel : public QObject, public QQmlParserStatus, private WheelSpin::Listener
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    /// In degrees a second. Default 720.
    Q_PROPERTY(double maxSpeed READ maxSpeed WRITE setMaxSpeed NOTIFY maxSpeedChanged FINAL)
    /// In degrees a second each second. Defaults 720 and 180.
    Q_PROPERTY(double acceleration READ acceleration WRITE setAcceleration NOTIFY accelerationChanged FINAL)
    Q_PROPERTY(double deceleration READ deceleration WRITE setDeceleration NOTIFY decelerationChanged FINAL)
    /// Whole turns added to the cruise of a spin from rest. Default 2.
    Q_PROPERTY(int extraTurns READ extraTurns WRITE setExtraTurns NOTIFY extraTurnsChanged FINAL)
    /// Above 0, a spin from rest lasts exactly this many milliseconds.
    Q_PROPERTY(double spinDuration READ spinDuration WRITE setSpinDuration NOTIFY spinDurationChanged)
    /// The last so many boundaries pass in the last `crawlDuration` milliseconds. Defaults 0 and 3000.
    Q_PROPERTY(int crawlEntries READ crawlEntries WRITE setCrawlEntries NOTIFY crawlEntriesChanged)
    Q_PROPERTY(double crawlDuration READ crawlDuration WRITE setCrawlDuration NOTIFY crawlDurationChanged)
    Q_PROPERTY(Direction direction READ direction WRITE setDirection NOTIFY directionChanged FINAL)
    /// Where the pointer stands, clockwise from the top.
    Q_PROPERTY(double pointerAngle READ pointerAngle WRITE setPointerAngle NOTIFY pointerAngleChanged FINAL)
    /// The share of a segment, round its centre, in which the wheel may rest. Default 0.
    Q_PROPERTY(double scatter READ scatter WRITE setScatter NOTIFY scatterChanged FINAL)
    /// A whole number makes the draws repeatable, and each write begins them anew. Unset, they are secure.
    Q_PROPERTY(QVariant seed READ seed WRITE setSeed NOTIFY seedChanged FINAL)
    /// A count, an array of strings or of objects, or an item model.
    Q_PROPERTY(QVariant model READ model WRITE setModel NOTIFY modelChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged FINAL)
    /// It never wraps or jumps, and is writable at rest.
    Q_PROPERTY(double angle READ angle WRITE setAngle NOTIFY angleChanged FINAL)
    /// Negative counter-clockwise.
    Q_PROPERTY(double velocity READ velocity NOTIFY velocityChanged FINAL)
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged FINAL)
    Q_PROPERTY(bool running READ running NOTIFY runningChanged FINAL)
    /// From `start()` until the wheel is told where to land, or cancelled.
    Q_PROPERTY(bool awaitingResult READ awaitingResult NOTIFY awaitingResultChanged FINAL)
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)
    /// The entry under the pointer; -1 without any.
    Q_PROPERTY(int currentIndex READ currentIndex NOTIFY currentIndexChanged FINAL)
    /// The entry that this spin will land on; -1 while that is unknown, and once `landed` has returned.
    Q_PROPERTY(int targetIndex READ targetIndex NOTIFY targetIndexChanged)
    /// The plan of the current or last spin, in milliseconds. The cruise is infinite while a result is awaited.
    Q_PROPERTY(double accelerationTime READ accelerationTime NOTIFY planChanged FINAL)
    Q_PROPERTY(double cruiseTime READ cruiseTime NOTIFY planChanged FINAL)
    Q_PROPERTY(double decelerationTime READ decelerationTime NOTIFY planChanged FINAL)
    /// The last part of `decelerationTime`.
    Q_PROPERTY(double crawlTime READ crawlTime NOTIFY planChanged)
    Q_PROPERTY(double duration READ duration NOTIFY planChanged FINAL)

public:
    enum Direction : int { Clockwise, CounterClockwise };
    Q_ENUM(Direction)
    enum Phase : int { Idle, Accelerating, Cruising, Decelerating };
    Q_ENUM(Phase)

    /// What a spin holds on to.
    struct Setup {
        std::shared_ptr<const WheelSnapshot> snapshot;
        double pointerAngle = 0;
        double scatter = 0;
        bool hasModel = false;
        int crawlEntries = 0;
        double crawlDuration = 0;

        /// For a spin that turns by `sign`, and rests at the angle `target`.
        Crawl crawlTo(double target, int sign) const;
    };

    explicit DampingWheel(QObject *parent = nullptr);
    ~DampingWheel() override;

    double maxSpeed() const { return m_drive.maxSpeed; }
    void setMaxSpeed(double speed);
    double acceleration() const { return m_drive.acceleration; }
    void setAcceleration(double acceleration);
    double deceleration() const { return m_drive.deceleration; }
    void setDeceleration(double deceleration);
    int extraTurns() const { return m_drive.extraTurns; }
    void setExtraTurns(int turns);
    double spinDuration() const { return m_drive.spinDuration; }
    void setSpinDuration(double ms);
    int crawlEntries() const { return m_crawlEntries; }
    void setCrawlEntries(int entries);
    double crawlDuration() const { return m_crawlDuration; }
    void setCrawlDuration(double ms);
    Direction direction() const { return m_direction; }
    void setDirection(Direction direction);
    double pointerAngle() const { return m_pointerAngle; }
    void setPointerAngle(double angle);
    double scatter() const { return m_scatter; }
    void setScatter(double scatter);
    QVariant seed() const { return m_draws.seed(); }
    void setSeed(const QVariant &seed);
    QVariant model() const { return m_model.source(); }
    void setModel(const QVariant &model);
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);
    bool paused() const { return motion().isPaused(); }
    void setPaused(bool paused);
    double angle() const { return motion().angle(); }
    void setAngle(double angle);

    double velocity() const { return motion().velocity(); }
    Phase phase() const { return static_cast<Phase>(motion().phase()); }
    bool running() const { return motion().isActive(); }
    bool awaitingResult() const { return motion().isEndless(); }
    int count() const { return setup().snapshot->segments.count(); }
    int currentIndex() const { return indexAt(angle()); }
    int targetIndex() const;
    double accelerationTime() const { return motion().plan().accelerationTime(); }
    double cruiseTime() const { return motion().plan().cruiseTime(); }
    double decelerationTime() const { return motion().plan().decelerationTime(); }
    double crawlTime() const { return motion().plan().crawlTime(); }
    double duration() const { return motion().plan().duration(); }

    const SpinPlan &plan() const { return motion().plan(); }
    /// The one in force: the spin's own until it has been announced, else that of the properties.
    Setup setup() const;
    /// The one that a spin would begin with now.
    Setup nextSetup() const;

    /// `spinTo` for a PrizeDraw, which takes the winner out of the model. `ended` is called once, before any signal
    /// tells of the end, and must emit nothing. After a landing the wheel keeps showing the spin's entries, until it
    /// moves, gets another model, or `releaseEntries()` is called.
    bool spinForDraw(int index, const std::function<void(bool landed)> &ended);
    void releaseEntries();

    /// A map. Declared as one, the qmllint of Qt 6.4 would warn at each use of its roles.
    Q_INVOKABLE QVariant entry(const QVariant &index) const;
    /// The entry's chance of being drawn, from 0 to 1.
    Q_INVOKABLE double chance(const QVariant &index) const;
    /// The first entry whose role has that value, or the same text; else -1.
    Q_INVOKABLE int indexOf(const QString &role, const QVariant &value) const;
    /// The entry under the pointer when the wheel stands at `angle`.
    Q_INVOKABLE int indexAt(double angle) const;
    Q_INVOKABLE double angleAt(double ms) const;

    Q_INVOKABLE bool spin();
    Q_INVOKABLE bool spinTo(const QVariant &index);
    Q_INVOKABLE bool spinToAngle(double degrees);
    Q_INVOKABLE bool start(double velocity = 0);
    Q_INVOKABLE bool land();
    Q_INVOKABLE bool land(const QVariant &index);
    /// Rests so many milliseconds from now.
    Q_INVOKABLE bool land(const QVariant &index, double duration);
    Q_INVOKABLE bool landAtAngle(double degrees);
    Q_INVOKABLE bool cancel();
    /// Stops dead, with `cancelled`.
    Q_INVOKABLE bool stop();
    /// Ends the spin at once, as it would have ended.
    Q_INVOKABLE bool complete();
    /// So many different indexes, by the odds. Nothing moves.
    Q_INVOKABLE QVariantList draw(const QVariant &count);
    Q_INVOKABLE QVariantList draw() { return draw(1); }

    void classBegin() override { m_complete = false; }
    void componentComplete() override { m_complete = true; }

signals:
    void started();
    void landed(int index, const QVariantMap &entry);
    void cancelled();
    void segmentPassed(int index);
    void ticked();
    /// `entry()` has something new to give.
    void entriesChanged();

    void maxSpeedChanged();
    void accelerationChanged();
    void decelerationChanged();
    void extraTurnsChanged();
    void spinDurationChanged();
    void crawlEntriesChanged();
    void crawlDurationChanged();
    void directionChanged();
    void pointerAngleChanged();
    void scatterChanged();
    void seedChanged();
    void modelChanged();
    void groupChanged();
    void pausedChanged();
    void angleChanged();
    void velocityChanged();
    void phaseChanged();
    void runningChanged();
    void awaitingResultChanged();
    void countChanged();
    void currentIndexChanged();
    void targetIndexChanged();
    void planChanged();

private:
    /// Gives the angle to rest at under a setup, or warns.
    using Aim = std::function<std::optional<double>(const Setup &)>;

    /// What the change signals have told so far.
    struct Published {
        std::shared_ptr<const WheelSnapshot> snapshot;
        int count = 0;
        std::array<double, 4> plan{};
        int targetIndex = -1;
        double angle = 0;
        double velocity = 0;
        int currentIndex = -1;
        Phase phase = Idle;
        bool awaitingResult = false;
        bool running = false;
        bool paused = false;
    };

    // damping_wheel.cpp
    template <typename Value>
    void changeSetting(Value &field, const Value &value, void (DampingWheel::*signal)());
    WheelSpin &motion() const;

    // damping_wheel_spins.cpp
    bool call(const std::function<bool()> &action);
    bool spinFromRest(const Aim &aim, const std::function<void(bool)> &ended = {});
    bool begin(const SpinPlan &plan, const Setup &setup);
    bool landBy(const Aim &aim, double duration = 0);
    Aim aimAtAngle(double degrees) const;
    Aim aimAtIndex(const QVariant &index);
    Aim aimByOdds();
    double restAngle(const Setup &setup, int index);

    // damping_wheel_signals.cpp
    bool wantsEveryBoundary() const override;
    void spinMoved() override { publish(); }
    void spinEntered(int index) override;
    void spinEnded(bool landed) override;
    void announceBoundaries(double from, double to);
    void queueTick();
    /// These two return whether the wheel still exists.
    bool publish();
    bool emitQueued();

    mutable std::shared_ptr<WheelSpin> m_motion;
    mutable WheelModel m_model{this};
    WheelDrive m_drive;
    Direction m_direction = Clockwise;
    double m_pointerAngle = 0;
    double m_scatter = 0;
    int m_crawlEntries = 0;
    double m_crawlDuration = 3000;
    DrawSource m_draws;
    QPointer<MotionGroup> m_group;
    bool m_complete = true;

    /// Set from the start of a spin until its ending has been announced.
    std::optional<Setup> m_spinSetup;
    /// These two are spinForDraw()'s.
    std::function<void(bool)> m_drawEnded;
    std::shared_ptr<const WheelSnapshot> m_heldEntries;
    Published m_published;
    /// Signals that wait for the change signals. A call from a handler emits them first, which keeps their order.
    QList<std::function<void()>> m_queued;
    std::optional<std::uint64_t> m_tickStep;
    QElapsedTimer m_sinceTick;
};

} // namespace pirouette
