#pragma once

#include "engine/playback/node.h"

#include <QJSValue>
#include <QObject>
#include <QVariantMap>
#include <qqmlregistration.h>

class QJSEngine;

namespace pirouette {

/// Controls one run that code has started. JavaScript owns it, and it keeps itself alive until the run ends: dropping
/// it stops nothing. Once the run has ended, its methods return false.
class PIROUETTE_EXPORT MotionHandle : public QObject, private NodeListener
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Procedures and TimelineDirector.play() return handles.")

    Q_PROPERTY(bool running READ running NOTIFY runningChanged FINAL)
    Q_PROPERTY(bool paused READ paused NOTIFY pausedChanged FINAL)
    /// Held by a pausing marker, until `proceed()`.
    Q_PROPERTY(bool waiting READ waiting NOTIFY waitingChanged FINAL)
    /// These three are as a Playable's. Once the run has ended they keep their last values.
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY timeChanged)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)

public:
    /// It is stopped until `launch()`.
    explicit MotionHandle(QJSEngine &engine);
    ~MotionHandle() override;

    /// Calls `action` with each output of the curve. The run's root must be a tween.
    void setAction(const QJSValue &action, const QJSValue &onComplete);
    void setReferences(const QVariantMap &guardedReferences) { m_references = guardedReferences; }
    /// Starts the run, if there is one, and returns this handle for JavaScript.
    MotionHandle *launch(std::shared_ptr<Run> run);
    /// Whether the run finished; nothing until its end has been announced.
    std::optional<bool> outcome() const { return m_run ? std::nullopt : std::optional(m_done); }

    bool running() const;
    bool paused() const;
    bool waiting() const;
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    double time();
    void setTime(double ms);
    double progress();
    void setProgress(double progress);

    Q_INVOKABLE bool pause() { return setPaused(true); }
    Q_INVOKABLE bool resume() { return setPaused(false); }
    Q_INVOKABLE bool stop();
    Q_INVOKABLE bool complete();
    Q_INVOKABLE bool proceed();
    Q_INVOKABLE bool reverse();
    Q_INVOKABLE bool seek(double ms, bool fireMarkers = false);
    /// What the key means in this run.
    Q_INVOKABLE QVariant reference(const QString &key) const;
    /// Calls back as the run ends, or at once if it has, with whether it finished. Returns a Promise of the callback's
    /// result. A run is never rejected; the second argument is there so that a handle can resolve a Promise.
    Q_INVOKABLE QJSValue then(const QJSValue &callback = {}, const QJSValue &onRejected = {});

signals:
    void finished();
    void interrupted();
    void runningChanged();
    void pausedChanged();
    void waitingChanged();
    void speedChanged();
    void timeChanged();
    void progressChanged();

private:
    void announce(NodeSignal signal) override;
    void shown(const Reading *reading) override;
    void abandoned() override { release(); }
    void connectNotify(const QMetaMethod &signal) override;

    bool setPaused(bool paused);
    void conclude(bool done);
    void release();
    /// Brings the time and the progress up to the present.
    void notePosition();
    /// From now on each frame announces them.
    void watch();

    QJSEngine &m_engine;
    std::shared_ptr<Run> m_run;
    QJSValue m_self;
    QJSValue m_action;
    QJSValue m_onComplete;
    QJSValueList m_callbacks;
    QVariantMap m_references;
    double m_speed = 1;
    double m_time = 0;
    double m_progress = 0;
    bool m_done = false;
    bool m_reversed = false;
    bool m_watched = false;
};

} // namespace pirouette
