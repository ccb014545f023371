#include "types/motion_engine.h"

#include "engine/engine.h"
#include "types/bad_input.h"
#include "types/motion_group.h"

namespace pirouette {

MotionEngine *MotionEngine::create(QQmlEngine *qmlEngine, QJSEngine *)
{
    return new MotionEngine(Engine::of(*qmlEngine));
}

MotionEngine::MotionEngine(std::shared_ptr<Engine> engine) : m_engine(std::move(engine))
{
    announceChanges();
    m_engine->onSettled = [this] { announceChanges(); };
}

MotionEngine::~MotionEngine()
{
    m_engine->onSettled = nullptr;
}

void MotionEngine::announceChanges()
{
    if (std::exchange(m_announcedTime, time()) != time())
        emit timeChanged();
    if (std::exchange(m_announcedSteps, stepCount()) != stepCount())
        emit stepCountChanged();
    if (std::exchange(m_announcedActive, activeCount()) != activeCount())
        emit activeCountChanged();
}

double MotionEngine::step() const
{
    return toMs(m_engine->step());
}

void MotionEngine::setStep(double ms)
{
    if (ms == step() || !checkRange(this, "MotionEngine.step", ms, 1, 60'000))
        return;
    m_engine->setStep(fromMs(ms));
    emit stepChanged();
}

MotionEngine::Mode MotionEngine::mode() const
{
    return static_cast<Mode>(m_engine->mode());
}

void MotionEngine::setMode(Mode mode)
{
    if (mode == this->mode() || !checkChoice(this, "MotionEngine.mode", mode))
        return;
    m_engine->setMode(static_cast<Engine::Mode>(mode));
    emit modeChanged();
}

double MotionEngine::timeScale() const
{
    return m_engine->pace().timeScale;
}

void MotionEngine::setTimeScale(double scale)
{
    if (scale == timeScale() || !checkRange(this, "MotionEngine.timeScale", scale, 0, maxTimeScale))
        return;
    m_engine->setPace({scale, paused()});
    emit timeScaleChanged();
}

bool MotionEngine::paused() const
{
    return m_engine->pace().paused;
}

void MotionEngine::setPaused(bool paused)
{
    if (paused == this->paused())
        return;
    m_engine->setPace({timeScale(), paused});
    emit pausedChanged();
}

bool MotionEngine::reducedMotion() const
{
    return m_engine->reducedMotion();
}

void MotionEngine::setReducedMotion(bool reduced)
{
    if (reduced == reducedMotion())
        return;
    m_engine->setReducedMotion(reduced);
    emit reducedMotionChanged();
}

double MotionEngine::time() const
{
    return toMs(m_engine->now());
}

double MotionEngine::stepCount() const
{
    return static_cast<double>(m_engine->stepCount());
}

int MotionEngine::activeCount() const
{
    return m_engine->activeCount();
}

bool MotionEngine::mayAdvance(const char *method, double ms)
{
    const QString name = QLatin1String(method);
    if (!checkTime(this, qPrintable(QLatin1String("the time given to ") + name), ms))
        return false;
    if (mode() != Manual) {
        warn(this, name + QLatin1String(" needs MotionEngine.mode to be MotionEngine.Manual"));
        return false;
    }
    if (m_engine->isBusy()) {
        warn(this, name + QLatin1String(" cannot be called from a handler that a motion caused"));
        return false;
    }
    return checkRange(this, qPrintable(QLatin1String("the time after ") + name),
                      time() + ms * std::max(1.0, timeScale()), 0, maxMs);
}

bool MotionEngine::advance(double ms)
{
    if (!mayAdvance("advance()", ms))
        return false;
    m_engine->advance(fromMs(ms));
    return true;
}

bool MotionEngine::advanceUntilIdle(double limit)
{
    if (!mayAdvance("advanceUntilIdle()", limit))
        return false;
    const std::shared_ptr<Engine> engine = m_engine;
    // A first placement waits for a step before it sets off.
    engine->advance(0);
    for (Nanos left = fromMs(limit); left > 0 && engine->activeCount() > 0;) {
        const Nanos span = std::min(left, engine->step());
        engine->advance(span);
        left -= span;
    }
    return engine->activeCount() == 0;
}

void MotionEngine::stopAll()
{
    m_engine->stopAll();
}

} // namespace pirouette
