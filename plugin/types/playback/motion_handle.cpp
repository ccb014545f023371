#include "types/playback/motion_handle.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/timeline/references.h"
#include "types/bad_input.h"

#include <QJSEngine>

namespace pirouette {
namespace {

/// `throwingErrors` wraps a function so that whatever it throws is an Error, as only that tells a throw from a result.
/// `promised` gives, for a callback, [a Promise, the function that runs the callback and settles that Promise].
QJSValue scripts(QJSEngine &engine)
{
    constexpr const char *name = "_pirouetteScripts";
    if (!engine.property(name).isValid()) {
        engine.setProperty(name, QVariant::fromValue(engine.evaluate(QStringLiteral(R"((function () {
            const asError = error => error instanceof Error ? error : new Error(String(error));
            const throwingErrors = action => function () {
                try {
                    action.apply(undefined, arguments);
                } catch (error) {
                    throw asError(error);
                }
            };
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
            return { throwingErrors, promised };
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
    const auto guarded = [this](const QJSValue &function) {
        return function.isCallable() ? scripts(m_engine).property(QStringLiteral("throwingErrors")).call({function})
                                     : function;
    };
    m_action = guarded(action);
    m_onComplete = guarded(onComplete);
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
        refuse(this, "the argument of then()", callback.toString(), QStringLiteral("a function"));
    const QJSValue made = scripts(m_engine).property(QStringLiteral("promised")).call({callback});
    if (m_run)
        m_callbacks.append(made.property(1));
    else
        call(made.property(1), {m_done});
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
    const double eased = easedAt(run->root(), run->momentOf(run->root()).local);
    // An action that throws would do so at every frame.
    if (m_action.isCallable() && !call(m_action, {eased})) {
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
    release();
    if (wasPaused)
        emit pausedChanged();
    if (done && onComplete.isCallable())
        call(onComplete, {});
    if (done)
        emit finished();
    else
        emit interrupted();
    for (const QJSValue &callback : callbacks)
        call(callback, {done});
}

void MotionHandle::release()
{
    if (m_run)
        std::exchange(m_run, nullptr)->root().listener = nullptr;
    m_callbacks.clear();
    m_action = m_onComplete = m_self = QJSValue();
}

bool MotionHandle::call(const QJSValue &function, const QJSValueList &arguments)
{
    // The function may end the run, which clears the member that it is.
    const QJSValue result = QJSValue(function).call(arguments);
    if (!result.isError())
        return true;
    const QString file = result.property(QStringLiteral("fileName")).toString();
    const QString line = result.property(QStringLiteral("lineNumber")).toString();
    warn(this, file.isEmpty() ? result.toString() : QStringLiteral("%1:%2: %3").arg(file, line, result.toString()));
    return false;
}

} // namespace pirouette
