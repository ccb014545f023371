#include "types/playback/motion_handle.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/timeline/references.h"
#include "types/bad_input.h"
#include "types/playback/play_settings.h"

#include <QJSEngine>
#include <QMetaMethod>

namespace pirouette {
namespace {

/// `promised` gives, for a callback, [a Promise, the function that runs the callback and settles that Promise].
QJSValue scripts(QJSEngine &engine)
{
    constexpr const char *name = "_pirouetteScripts";
    if (!engine.property(name).isValid()) {
        engine.setProperty(name, QVariant::fromValue(engine.evaluate(QStringLiteral(R"((function () {
            const asError = error => error instanceof Error ? error : new Error(String(error));
            const promised = callback => {
                let settle;
                const promise = new Promise((resolve, reject) => {
                    settle = done => {
                        try {
                            resolve(typeof callback === "function" ? callback(done) : done);
                        } catch (error) {
                            reject(error);
                            throw asError(error);
                        }
                    };
                });
                return [promise, settle];
            };
            return { promised };
        })())"))));
    }
    return engine.property(name).value<QJSValue>();
}

} // namespace

MotionHandle::MotionHandle(QJSEngine &engine) : m_engine(engine), m_self(engine.newQObject(this)) {}

MotionHandle::~MotionHandle()
{
    if (m_run) {
        m_run->root().listener = nullptr;
        m_run->dispose();
    }
}

void MotionHandle::setAction(const QJSValue &action, const QJSValue &onComplete)
{
    m_action = action;
    m_onComplete = onComplete;
}

MotionHandle *MotionHandle::launch(std::shared_ptr<Run> run)
{
    if (!run || !run->engine().admitsCall(this)) {
        release();
        return this;
    }
    // A handler may end the run, and then collect garbage, before JavaScript has the handle.
    const QJSValue alive = m_self;
    m_run = std::move(run);
    m_run->root().listener = this;
    m_speed = m_run->speed();
    if (m_action.isCallable())
        m_run->watch(m_run->root());
    m_run->start(m_run->startingPoint());
    return this;
}

bool MotionHandle::running() const
{
    return m_run && m_run->isActive();
}

bool MotionHandle::paused() const
{
    return running() && m_run->isPaused();
}

bool MotionHandle::waiting() const
{
    return running() && m_run->isWaiting();
}

void MotionHandle::setSpeed(double speed)
{
    const QJSValue alive = m_self;
    if (speed == m_speed || !PlaySettings::checkSpeed(this, speed) || !running())
        return;
    m_speed = speed;
    m_run->setSpeed(m_reversed ? -speed : speed);
    emit speedChanged();
}

void MotionHandle::notePosition()
{
    if (!m_run)
        return;
    const Node &root = m_run->root();
    const Moment moment = m_run->momentOf(root);
    m_time = toMs(root.shownTime(moment));
    m_progress = root.plan->timing.progressAt(moment.local);
}

void MotionHandle::watch()
{
    m_watched = true;
    if (m_run)
        m_run->watch(m_run->root());
    notePosition();
}

void MotionHandle::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&MotionHandle::timeChanged) ||
        signal == QMetaMethod::fromSignal(&MotionHandle::progressChanged))
        watch();
}

double MotionHandle::time()
{
    watch();
    return m_time;
}

void MotionHandle::setTime(double ms)
{
    seek(std::isnan(ms) ? ms : std::clamp(ms, 0.0, maxMs));
}

double MotionHandle::progress()
{
    watch();
    return m_progress;
}

void MotionHandle::setProgress(double progress)
{
    if (std::isnan(progress))
        refuse(this, "progress", numberText(progress), QStringLiteral("a number"));
    else if (running())
        setTime(toMs(m_run->root().timing().timeOfProgress(m_run->position(), progress)));
}

bool MotionHandle::reverse()
{
    const QJSValue alive = m_self;
    if (m_run)
        m_run->catchUp();
    if (!running() || !m_run->engine().admitsCall(this))
        return false;
    m_reversed = !m_reversed;
    m_run->setSpeed(m_reversed ? -m_speed : m_speed);
    proceed();
    resume();
    return true;
}

bool MotionHandle::setPaused(bool paused)
{
    if (m_run)
        m_run->catchUp();
    if (!running() || paused == this->paused())
        return false;
    m_run->setPaused(paused);
    emit pausedChanged();
    return true;
}

bool MotionHandle::stop()
{
    return m_run && m_run->stop();
}

bool MotionHandle::complete()
{
    return m_run && m_run->complete();
}

bool MotionHandle::proceed()
{
    return m_run && m_run->proceed();
}

bool MotionHandle::seek(double ms, bool fireMarkers)
{
    if (m_run)
        m_run->catchUp();
    if (!checkTime(this, "the time of a seek", ms) || !running() || !m_run->engine().admitsCall(this))
        return false;
    m_run->seek(fromMs(ms), fireMarkers);
    return true;
}

QVariant MotionHandle::reference(const QString &key) const
{
    return unguarded(m_references.value(key));
}

QJSValue MotionHandle::then(const QJSValue &callback, const QJSValue &)
{
    if (!callback.isCallable() && !callback.isUndefined() && !callback.isNull())
        refuse(this, "the argument of then()", describeScript(callback), QStringLiteral("a function"));
    const QJSValue made = scripts(m_engine).property(QStringLiteral("promised")).call({callback});
    if (m_run)
        m_callbacks.append(made.property(1));
    else
        callScript(this, made.property(1), {m_done});
    return made.property(0);
}

void MotionHandle::announce(NodeSignal signal)
{
    if (signal == NodeSignal::RunningChanged)
        emit runningChanged();
    else if (signal == NodeSignal::WaitingChanged)
        emit waitingChanged();
    else if (signal == NodeSignal::Finished || signal == NodeSignal::Interrupted)
        conclude(signal == NodeSignal::Finished);
}

void MotionHandle::shown(const Reading *)
{
    const QJSValue alive = m_self;
    const auto run = m_run;
    if (m_watched) {
        emit timeChanged();
        emit progressChanged();
    }
    if (!m_action.isCallable())
        return;
    const double eased = easedAt(run->root(), run->momentOf(run->root()).local);
    // An action that throws would do so at every frame.
    if (m_action.isCallable() && !callScript(this, m_action, {eased})) {
        m_action = QJSValue();
        stop();
    }
}

void MotionHandle::conclude(bool done)
{
    const QJSValue alive = m_self;
    const QJSValue onComplete = m_onComplete;
    const QJSValueList callbacks = m_callbacks;
    const bool wasPaused = m_run->isPaused();
    m_done = done;
    notePosition();
    release();
    if (wasPaused)
        emit pausedChanged();
    if (done && onComplete.isCallable())
        callScript(this, onComplete);
    if (done)
        emit finished();
    else
        emit interrupted();
    for (const QJSValue &callback : callbacks)
        callScript(this, callback, {done});
}

void MotionHandle::release()
{
    if (m_run)
        std::exchange(m_run, nullptr)->root().listener = nullptr;
    m_callbacks.clear();
    m_action = m_onComplete = m_self = QJSValue();
}

} // namespace pirouette
