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

public:
    /// It is stopped until `launch()`.
    explicit MotionHandle(QJSEngine &engine);
    ~MotionHandle() override;

    /// Calls `action` with each output of the curve. The run's root must be a tween.
    void setAction(const QJSValue &action, const QJSValue &onComplete);
    void setReferences(const QVariantMap &guardedReferences) { m_references = guardedReferences; }
    /// Starts the run, if there is one, and returns this handle for JavaScript.
    MotionHandle *launch(std::shared_ptr<Run> run);

    bool running() const;
    bool paused() const;
    bool waiting() const;

    Q_INVOKABLE bool pause() { return setPaused(true); }
    Q_INVOKABLE bool resume() { return setPaused(false); }
    Q_INVOKABLE bool stop();
    Q_INVOKABLE bool complete();
    Q_INVOKABLE bool proceed();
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

private:
    void announce(NodeSignal signal) override;
    void shown(const Reading *reading) override;
    void abandoned() override { release(); }

    bool setPaused(bool paused);
    void conclude(bool done);
    void release();
    /// False, after a warning, if it throws.
    bool call(const QJSValue &function, const QJSValueList &arguments);

    QJSEngine &m_engine;
    std::shared_ptr<Run> m_run;
    QJSValue m_self;
    QJSValue m_action;
    QJSValue m_onComplete;
    QJSValueList m_callbacks;
    QVariantMap m_references;
    bool m_done = false;
};

} // namespace pirouette
