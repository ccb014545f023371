#pragma once

#include "core/export.h"

#include <QObject>
#include <qqmlregistration.h>

#include <memory>

class QJSEngine;
class QQmlEngine;

namespace pirouette {

class Engine;

/// The clock that all motion in one QML engine runs on.
class PIROUETTE_EXPORT MotionEngine : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    /// The fixed step in milliseconds, from 1 to 60,000. Default 20.
    Q_PROPERTY(double step READ step WRITE setStep NOTIFY stepChanged FINAL)
    /// Default Smooth.
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged FINAL)
    /// From 0 to 1,000. Default 1.
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY timeScaleChanged FINAL)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged FINAL)
    /// Finite motions reach their end on the next step; endless ones hold still. Default false.
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY reducedMotionChanged FINAL)
    /// Milliseconds of motion so far; inside a handler, its signal's own time.
    Q_PROPERTY(double time READ time NOTIFY timeChanged FINAL)
    Q_PROPERTY(double stepCount READ stepCount NOTIFY stepCountChanged FINAL)
    /// The motions that are running, paused ones included. A sequence or director counts once.
    Q_PROPERTY(int activeCount READ activeCount NOTIFY activeCountChanged FINAL)

public:
    enum Mode : int { Smooth, Stepped, Manual };
    Q_ENUM(Mode)

    static MotionEngine *create(QQmlEngine *qmlEngine, QJSEngine *);
    ~MotionEngine() override;

    double step() const;
    void setStep(double ms);
    Mode mode() const;
    void setMode(Mode mode);
    double timeScale() const;
    void setTimeScale(double scale);
    bool paused() const;
    void setPaused(bool paused);
    bool reducedMotion() const;
    void setReducedMotion(bool reduced);
    double time() const;
    double stepCount() const;
    int activeCount() const;

    /// Moves time in Manual mode; the end counts as a step.
    Q_INVOKABLE bool advance(double ms);
    /// Runs whole steps until no motion is running, for at most `limit`. Returns whether none is.
    Q_INVOKABLE bool advanceUntilIdle(double limit = 60000);
    Q_INVOKABLE void stopAll();

signals:
    void stepChanged();
    void modeChanged();
    void timeScaleChanged();
    void pausedChanged();
    void reducedMotionChanged();
    void timeChanged();
    void stepCountChanged();
    void activeCountChanged();

private:
    explicit MotionEngine(std::shared_ptr<Engine> engine);
    void announceChanges();
    bool mayAdvance(const char *method, double ms);

    std::shared_ptr<Engine> m_engine;
    double m_announcedTime = 0;
    double m_announcedSteps = 0;
    int m_announcedActive = 0;
};

} // namespace pirouette
