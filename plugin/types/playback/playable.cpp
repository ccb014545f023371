// The half of Playable that builds and commands its runs. playable_settings.cpp has the other.

#include "types/playback/playable.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "types/bad_input.h"

#include <QMetaMethod>

namespace pirouette {

Playable::Playable(QObject *parent) : QObject(parent) {}

Playable::~Playable()
{
    markOutdated();
    if (hasOwnRun())
        m_run->dispose();
    else if (m_playback)
        m_run->orphan(*m_playback);
    detach();
}

void Playable::componentComplete()
{
    const auto alive = watchLife();
    m_complete = true;
    contentChanged();
    const EarlySeek early = std::exchange(m_earlySeekKind, EarlySeek::None);
    if (alive && early == EarlySeek::Time)
        seek(m_position->earlySeek);
    else if (alive && early == EarlySeek::Progress)
        setProgress(m_position->earlySeek);
    if (alive && m_wish == Wish::Start)
        start();
}

void Playable::startByDefault()
{
    if (m_wish == Wish::None)
        m_wish = Wish::Start;
}

bool Playable::hasOwnRun() const
{
    return m_playback && m_playback == &m_run->root();
}

bool Playable::isIndependent() const
{
    return !m_playback || hasOwnRun() || !m_run->isActive();
}

bool Playable::isRunning() const
{
    return m_complete ? m_playback && m_playback->isRunning() : m_wish == Wish::Start;
}

bool Playable::isWaiting() const
{
    return m_playback && m_playback->isRunning() && m_run->isWaiting();
}

void Playable::setRunning(bool running)
{
    if (running)
        start();
    else
        stop();
}

void Playable::setPaused(bool paused)
{
    const auto alive = watchLife();
    if (paused == m_paused || !beginCommand("paused"))
        return;
    m_paused = paused;
    if (hasOwnRun())
        m_run->setPaused(paused);
    if (alive)
        emit pausedChanged();
}

bool Playable::beginCommand(const char *command)
{
    if (command && m_run && !m_run->engine().admitsCall(this))
        return false;
    const auto alive = watchLife();
    // A handler may have started another run, which may owe signals in turn.
    for (Run *seen = nullptr; alive && m_run && std::exchange(seen, m_run.get()) != m_run.get();)
        m_run->catchUp();
    if (!alive)
        return false;
    if (!command || isIndependent())
        return true;
    warn(this, QStringLiteral("%1 cannot be used on a playable whose sequence or director is running: use it on that")
                   .arg(QLatin1String(command)));
    return false;
}

bool Playable::start()
{
    if (!m_complete) {
        m_wish = Wish::Start;
        return true;
    }
    if (!beginCommand("start()") || isRunning())
        return false;
    const bool resumes = m_scrubbed && hasOwnRun();
    m_reversed = false;
    if (!(resumes ? prepareRun(true) : rebuild(speed() < 0)))
        return false;
    m_run->setSpeed(speed());
    return launch(resumes ? m_run->position() : m_run->startingPoint());
}

bool Playable::restart()
{
    if (!m_complete)
        return start();
    if (!beginCommand("restart()"))
        return false;
    const auto alive = watchLife();
    const bool keep = isRunning() || m_scrubbed || speed() < 0;
    if (isRunning())
        m_run->stop();
    // A handler may have started it again, which is all that was asked for.
    if (!alive || isRunning() || !isIndependent())
        return alive && isRunning();
    m_reversed = false;
    return rebuild(keep) && launch(m_run->startingPoint());
}

bool Playable::reverse()
{
    const auto alive = watchLife();
    if (!m_complete || !beginCommand("reverse()") || (!isRunning() && !prepareRun(true)))
        return false;
    m_reversed = !m_reversed;
    const auto run = m_run;
    const bool wasRunning = isRunning();
    run->setSpeed(m_reversed ? -speed() : speed());
    if (!wasRunning)
        return launch(run->position());
    run->proceed();
    if (alive && m_run == run)
        resume();
    return true;
}

bool Playable::pause()
{
    if (!beginCommand("pause()") || !isRunning() || m_paused)
        return false;
    setPaused(true);
    return true;
}

bool Playable::resume()
{
    if (!beginCommand("resume()") || !m_paused)
        return false;
    setPaused(false);
    return true;
}

bool Playable::stop()
{
    if (!m_complete)
        m_wish = Wish::Stay;
    if (!beginCommand(nullptr) || !isRunning())
        return false;
    if (hasOwnRun())
        m_run->stop();
    else
        m_run->drop(*m_playback);
    return true;
}

bool Playable::complete()
{
    return beginCommand("complete()") && hasOwnRun() && m_run->complete();
}

bool Playable::proceed()
{
    return beginCommand(nullptr) && m_run && m_run->proceed();
}

bool Playable::seek(double ms, bool fireMarkers)
{
    if (!checkTime(this, "the time of a seek", ms))
        return false;
    if (!m_complete) {
        m_position.edit().earlySeek = ms;
        m_earlySeekKind = EarlySeek::Time;
        return true;
    }
    if (!beginCommand("seek()"))
        return false;
    if (!isRunning()) {
        if (!prepareRun(true))
            return false;
        m_scrubbed = true;
    }
    m_run->seek(fromMs(ms), fireMarkers);
    return true;
}

void Playable::setProgress(double progress)
{
    if (!checkRange(this, "progress", progress, 0, 1))
        return;
    if (!m_complete) {
        m_position.edit().earlySeek = progress;
        m_earlySeekKind = EarlySeek::Progress;
        return;
    }
    const Timing whole = isRunning() ? m_playback->timing() : timing();
    const std::int64_t loop = m_playback ? std::max<std::int64_t>(0, whole.locate(m_run->timeOf(*m_playback)).loop) : 0;
    // The boundary itself would show the end of the loop before.
    const Nanos earliest = whole.loopStart(loop) + (loop > 0 ? 1 : 0);
    seek(toMs(std::max(earliest, whole.timeOf(loop, scaled(whole.length, progress)))));
}

void Playable::showEnd()
{
    if (beginCommand(nullptr) && isIndependent() && !isRunning() && rebuild(false))
        m_run->seek(m_playback->timing().loopEnd(0), false);
}

double Playable::time()
{
    watch();
    if (!m_playback)
        return 0;
    const Timing &timing = m_playback->timing();
    const Nanos time = m_run->timeOf(*m_playback);
    const bool hasWrapped = timing.wraps && time < timing.delay;
    return toMs(hasWrapped ? timing.timeOf(0, m_run->localOf(*m_playback)) : std::max<Nanos>(0, time));
}

double Playable::progress()
{
    const Nanos local = watchedLocal();
    return m_playback ? m_playback->timing().progressAt(local) : 0;
}

Nanos Playable::watchedLocal()
{
    watch();
    return m_playback ? m_run->localOf(*m_playback) : Timing::before;
}

void Playable::watch()
{
    if (!std::exchange(m_watched, true) && m_playback)
        m_run->watch(*m_playback);
}

void Playable::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&Playable::timeChanged) ||
        signal == QMetaMethod::fromSignal(&Playable::progressChanged))
        watch();
}

void Playable::markOutdated()
{
    for (Playable *playable = this; playable; playable = playable->holder())
        playable->m_outdated = true;
}

void Playable::renewFreshRun()
{
    if (!hasOwnRun() || m_reversed || !m_run->hasJustStarted())
        return;
    const auto replaced = m_run;
    if (!rebuild(true))
        return;
    replaced->dispose();
    m_run->setPaused(m_paused);
    m_run->start(m_run->startingPoint(), false);
}

void Playable::contentChanged()
{
    markOutdated();
    if (!m_complete)
        return;
    const auto alive = watchLife();
    renewFreshRun();
    if (alive)
        lengthChanged();
    if (alive)
        emit totalDurationChanged();
    if (alive && holder())
        holder()->contentChanged();
}

bool Playable::prepareRun(bool keep)
{
    if (hasOwnRun() && !m_outdated)
        return true;
    const Nanos position = m_playback ? std::max<Nanos>(0, m_run->timeOf(*m_playback)) : 0;
    if (!rebuild(keep))
        return false;
    m_run->place(position);
    return true;
}

bool Playable::rebuild(bool keep)
{
    Build build{.engine = Engine::of(this), .keep = keep};
    if (!build.engine) {
        warn(this, QStringLiteral("it cannot play, as it belongs to no QML engine"));
        return false;
    }
    if (!build.engine->admitsCall(this))
        return false;
    const auto alive = watchLife();
    const Run *before = m_run.get();
    stopDescendants();
    if (!alive || m_run.get() != before)
        return false;
    auto root = this->build(build);
    if (!root)
        return false;

    markOutdated();
    const auto run = m_settings->makeRun(build.engine, std::move(root));
    attach(run, run->root());
    for (const auto &[playable, playback] : build.descendants) {
        if (playable->hasOwnRun())
            playable->m_run->dispose();
        playable->attach(run, *playback);
        playable->m_scrubbed = false;
    }
    m_outdated = false;
    return true;
}

void Playable::stopDescendants()
{
    QList<QPointer<Playable>> all;
    for (Playable *child : playables())
        all.append(child);
    for (const auto &child : std::as_const(all)) {
        if (child)
            child->stopDescendants();
        if (child && child->hasOwnRun())
            child->stop();
    }
}

bool Playable::launch(Nanos position)
{
    m_scrubbed = false;
    m_run->setPaused(m_paused);
    m_run->start(position);
    return true;
}

void Playable::attach(const std::shared_ptr<Run> &run, Playback &playback)
{
    detach();
    m_run = run;
    m_playback = &playback;
    playback.listener = this;
    playback.watched = m_watched;
}

void Playable::detach()
{
    if (m_playback)
        std::exchange(m_playback, nullptr)->listener = nullptr;
    m_run.reset();
}

void Playable::forgetRun()
{
    for (Playable *child : playables()) {
        if (child->m_run == m_run)
            child->forgetRun();
    }
    m_scrubbed = false;
    detach();
}

void Playable::announce(PlaybackSignal signal)
{
    switch (signal) {
    case PlaybackSignal::RunningChanged:
        if (m_paused && !isRunning() && !hasQmlBinding(*this, QStringLiteral("paused"))) {
            const auto alive = watchLife();
            m_paused = false;
            emit pausedChanged();
            if (!alive)
                return;
        }
        emit runningChanged();
        break;
    case PlaybackSignal::Started:
        emit started();
        break;
    case PlaybackSignal::Looped:
        emit looped();
        break;
    case PlaybackSignal::Finished:
        emit finished();
        break;
    case PlaybackSignal::Interrupted:
        emit interrupted();
        break;
    case PlaybackSignal::Stopped:
        emit stopped();
        break;
    case PlaybackSignal::WaitingChanged:
        emit waitingChanged();
        break;
    case PlaybackSignal::Marker:
        break;
    }
}

void Playable::shown()
{
    const auto alive = watchLife();
    valuesChanged();
    if (alive)
        emit progressChanged();
    if (alive)
        emit timeChanged();
}

} // namespace pirouette
