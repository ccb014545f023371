#pragma once

#include <QMetaObject>
#include <QObject>
#include <QString>
#include <QVariant>
#include <QVariantMap>

#include <functional>
#include <initializer_list>
#include <memory>

#if defined(PIROUETTE_STATIC)
#define PIROUETTE_API
#elif defined(PIROUETTE_BUILDING)
#define PIROUETTE_API Q_DECL_EXPORT
#else
#define PIROUETTE_API Q_DECL_IMPORT
#endif

QT_FORWARD_DECLARE_CLASS(QQmlEngine)

/// Pirouette's public C++, which needs C++17. It forwards to the QML types, so their manual holds for it too.
///
/// Use it on the thread of the QML engine. Times are in milliseconds. Bad input gets one warning, and does nothing.
namespace Pirouette {

/// Values for the options "loops", "loopMode", "staggerFrom", "colorSpace" and "rotationDirection".
enum Loops : int { Infinite = -2 };
enum LoopMode : int { Restart, PingPong, Incremental };
enum StaggerFrom : int { First, Last, Center, Edges };
enum ColorSpace : int { Srgb, Oklab };
enum RotationDirection : int { Numerical, Shortest, Clockwise, CounterClockwise };

/// Controls one run. Copies control the same run, and dropping them stops nothing. Once the run has ended, or its QML
/// engine is gone, the commands do nothing and return false.
class PIROUETTE_API Handle
{
public:
    /// A handle of no run, which acts as one whose run was interrupted.
    Handle() = default;
    /// The handle of a MotionHandle that QML has passed to C++.
    static Handle fromObject(QObject *motionHandle);
    /// The MotionHandle, to pass to QML. It lives as long as a copy of this and the QML engine do. May be null.
    QObject *object() const;

    /// A paused or waiting run is still running.
    bool isRunning() const;
    bool isPaused() const;
    /// Held by a pausing marker, until `proceed()`.
    bool isWaiting() const;
    /// What the key means in this run.
    QVariant reference(const QString &key) const;

    /// Once the run has ended, these three keep their last values. A handle of no run gives 0.
    double speed() const;
    double time() const;
    /// In the present loop, from 0 to 1.
    double progress() const;
    void setSpeed(double speed) const;
    void setProgress(double progress) const;

    /// Each returns whether it had an effect.
    bool pause() const;
    bool resume() const;
    bool stop() const;
    bool complete() const;
    bool proceed() const;
    bool reverse() const;
    bool seek(double ms, bool fireMarkers = false) const;

    /// Calls back once: as the run ends, or at once if it has. `finished` is false after an interruption. There is no
    /// call if `context` or the QML engine is destroyed while the run goes on.
    void onEnded(const QObject *context, std::function<void(bool finished)> callback) const;

    friend bool operator==(const Handle &a, const Handle &b) { return a.object() == b.object(); }
    friend bool operator!=(const Handle &a, const Handle &b) { return !(a == b); }

private:
    struct Private;
    std::shared_ptr<const Private> d;
};

/// One object or a list. At least one of them, or an ancestor of it, must have been made by a QML engine.
struct Targets {
    Targets(QObject *object) : objects{object} {}
    Targets(std::initializer_list<QObject *> list) : objects(list) {}
    template <typename Object>
    Targets(const QList<Object *> &list) : objects(list.begin(), list.end())
    {
    }

    QObjectList objects;
};

/// Moves properties to `values`, as `Procedures.to` does and with the same options.
PIROUETTE_API Handle to(const Targets &targets, const QVariantMap &values, const QVariantMap &options = {});
/// The same, from `values` to where the properties would be without it.
PIROUETTE_API Handle from(const Targets &targets, const QVariantMap &values, const QVariantMap &options = {});

/// Starts an independent run of a TimelineDirector. Its references and options lie over the director's own.
PIROUETTE_API Handle play(QObject *director, const QVariantMap &references = {}, const QVariantMap &options = {});

/// `payload` holds no QJSValue at any depth. `run` is a handle of no run for the director's own `start()`.
using MarkerCallback = std::function<void(const QString &name, const QVariant &payload, const Handle &run)>;
/// Calls back at each marker of each run of a TimelineDirector, until `context` is destroyed or the result is given to
/// `QObject::disconnect`.
PIROUETTE_API QMetaObject::Connection onMarker(QObject *director, const QObject *context, MarkerCallback callback);

/// While it lives, the time of a QML engine's motion moves only by `advance()`. Then the earlier mode returns.
class PIROUETTE_API ManualClock
{
public:
    explicit ManualClock(QQmlEngine *engine);
    ~ManualClock();

    /// Delivers all that is due by the end. False for bad input, inside a motion's handler, and once the engine is
    /// gone.
    bool advance(double ms);
    /// Advances until nothing is running, for at most `limit`. Returns whether nothing is.
    bool advanceUntilIdle(double limit = 60000);
    /// Of the engine's motion so far; inside a handler, its signal's own time.
    double time() const;

private:
    Q_DISABLE_COPY_MOVE(ManualClock)

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Pirouette
