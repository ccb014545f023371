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
    else if (m_node)
        Run::orphan(*m_node);
    detach();
}

void Playable::componentComplete()
{
    const auto alive = watchDeletion();
    m_complete = true;
    contentChanged();
    const EarlySeek early = std::exchange(m_earlySeekKind, EarlySeek::None);
    if (alive && early == EarlySeek::Time)
        seek(m_position->earlySeek);
    else if (alive && early == EarlySeek::Progress)
        setProgress(m_position->earlySeek);
    if (alive && m_earlyCommand == EarlyCommand::Start)
        start();
}

void Playable::startByDefault()
{
    if (m_earlyCommand == EarlyCommand::None)
        m_earlyCommand = EarlyCommand::Start;
}

bool Playable::hasOwnRun() const
{
    return m_node && m_node == &m_run->root();
}

bool Playable::isIndependent() const
{
    return !m_node || hasOwnRun() || !m_run->isActive();
}

bool Playable::isRunning() const
{
    return m_complete ? m_node && m_node->running : m_earlyCommand == EarlyCommand::Start;
}

bool Playable::isWaiting() const
{
    return m_node && m_node->running && m_run->isWaiting();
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
    const auto alive = watchDeletion();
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
    const auto alive = watchDeletion();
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
        m_earlyCommand = EarlyCommand::Start;
        return true;
    }
    if (!beginCommand("start()") || isRunning())
        return false;
    const bool resumes = m_scrubbed && hasOwnRun();
    m_reversed = false;
    if (!(resumes ? prepareRun() : rebuild(speed() < 0)))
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
    const auto alive = watchDeletion();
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
    const auto alive = watchDeletion();
    if (!m_complete || !beginCommand("reverse()") || (!isRunning() && !prepareRun()))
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

bool Playable::playAsStep(bool backwards, const std::shared_ptr<const Pace> &group)
{
    const auto alive = watchDeletion();
    if (!m_complete)
        return start();
    if (!beginCommand("start()"))
        return false;
    // A handler has started it again, which is all that was asked for.
    if (isRunning())
        return true;
    const bool hasLeftStart = hasOwnRun() && m_run->position() != (speed() < 0 ? m_node->timing().total() : 0);
    bool plays = false;
    if (hasLeftStart && m_reversed != backwards) {
        plays = reverse();
    } else if (!backwards) {
        plays = restart();
    } else if (rebuild(true)) {
        m_reversed = true;
        m_run->setSpeed(-speed());
        plays = launch(m_run->startingPoint());
    }
    if (alive && plays && group && hasOwnRun())
        m_run->setGroup(group);
    return plays;
}

void Playable::stopSoon()
{
    const auto stopIfSame = [this, run = std::weak_ptr(m_run)] {
        if (m_run == run.lock())
            stop();
    };
    QMetaObject::invokeMethod(this, stopIfSame, Qt::QueuedConnection);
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
        m_earlyCommand = EarlyCommand::Stop;
    if (!beginCommand(nullptr) || !isRunning())
        return false;
    if (hasOwnRun())
        m_run->stop();
    else
        m_run->drop(*m_node);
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
        if (!prepareRun())
            return false;
        m_scrubbed = true;
    }
    m_run->seek(fromMs(ms), fireMarkers);
    return true;
}

void Playable::setTime(double ms)
{
    seek(std::isnan(ms) ? ms : std::clamp(ms, 0.0, maxMs));
}

void Playable::setProgress(double progress)
{
    if (std::isnan(progress)) {
        refuse(this, "progress", numberText(progress), QStringLiteral("a number"));
        return;
    }
    progress = std::clamp(progress, 0.0, 1.0);
    if (!m_complete) {
        m_position.edit().earlySeek = progress;
        m_earlySeekKind = EarlySeek::Progress;
        return;
    }
    const Timing whole = isRunning() ? m_node->timing() : timing();
    seek(toMs(whole.timeOfProgress(m_node ? m_run->momentOf(*m_node).time : 0, progress)));
}

void Playable::showEnd()
{
    if (beginCommand(nullptr) && isIndependent() && !isRunning() && rebuild(false))
        m_run->seek(m_node->timing().loopEnd(0), false);
}

double Playable::time()
{
    const Moment moment = watchedMoment(Time);
    return m_node ? toMs(m_node->shownTime(moment)) : 0;
}

double Playable::progress()
{
    const Nanos local = watchedMoment(Progress).local;
    return m_node ? m_node->plan->timing.progressAt(local) : 0;
}

Moment Playable::watchedMoment(Watched property)
{
    watch(property);
    return m_node ? m_run->momentOf(*m_node) : Moment();
}

void Playable::watch(Watched property)
{
    m_watched |= property;
    if (m_node)
        m_run->watch(*m_node);
}

void Playable::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&Playable::timeChanged))
        watch(Time);
    else if (signal == QMetaMethod::fromSignal(&Playable::progressChanged))
        watch(Progress);
}

void Playable::markOutdated()
{
    for (Playable *playable = this; playable; playable = playable->holder())
        playable->m_outdated = true;
}

bool Playable::renewFreshRun(bool withChildren)
{
    if (!m_node || !m_run->hasJustStarted())
        return false;
    if (!hasOwnRun())
        return withChildren && holder() && holder()->renewFreshRun(true);
    const auto replaced = m_run;
    if (m_reversed || (!withChildren && !m_node->children().empty()) || !rebuild(true, true))
        return false;
    replaced->dispose();
    m_run->setPaused(m_paused);
    m_run->start(m_run->startingPoint());
    return true;
}

void Playable::contentChanged()
{
    markOutdated();
    if (!m_complete)
        return;
    const auto alive = watchDeletion();
    renewFreshRun();
    if (alive)
        lengthChanged();
    if (alive)
        emit totalDurationChanged();
    if (alive && holder())
        holder()->contentChanged();
}

bool Playable::prepareRun()
{
    if (hasOwnRun() && !m_outdated)
        return true;
    const Nanos position = m_node ? std::max<Nanos>(0, m_run->momentOf(*m_node).time) : 0;
    if (!rebuild(true))
        return false;
    m_run->setPosition(position);
    return true;
}

bool Playable::rebuild(bool keep, bool renews)
{
    Build build{.engine = Engine::of(this), .keep = keep, .renews = renews};
    if (!build.engine) {
        warn(this, QStringLiteral("it cannot play, as it belongs to no QML engine"));
        return false;
    }
    if (!build.engine->admitsCall(this))
        return false;
    const auto alive = watchDeletion();
    const Run *before = m_run.get();
    stopDescendants();
    const auto isUndisturbed = [&] { return alive && m_run.get() == before; };
    if (!isUndisturbed() || !askValues() || !isUndisturbed())
        return false;
    auto root = this->build(build);
    if (!root)
        return false;

    markOutdated();
    const auto run = m_settings->makeRun(build.engine, std::move(root));
    run->setLeftovers(std::move(build.leftovers));
    run->root().running = renews;
    attach(run, run->root());
    for (const auto &[playable, node] : build.descendants) {
        node->running = renews && playable->isRunning();
        if (playable->hasOwnRun())
            playable->m_run->dispose();
        playable->attach(run, *node);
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

void Playable::attach(const std::shared_ptr<Run> &run, Node &node)
{
    detach();
    m_run = run;
    m_node = &node;
    node.listener = this;
    if (m_watched != 0)
        run->watch(node);
}

void Playable::detach()
{
    if (m_node)
        std::exchange(m_node, nullptr)->listener = nullptr;
    m_run.reset();
    m_reading = nullptr;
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

void Playable::announce(NodeSignal signal)
{
    switch (signal) {
    case NodeSignal::RunningChanged:
        if (m_paused && !isRunning() && !hasQmlBinding(*this, "paused")) {
            const auto alive = watchDeletion();
            m_paused = false;
            emit pausedChanged();
            if (!alive)
                return;
        }
        emit runningChanged();
        break;
    case NodeSignal::Started:
        emit started();
        break;
    case NodeSignal::Looped:
        emit looped();
        break;
    case NodeSignal::Finished:
        emit finished();
        break;
    case NodeSignal::Interrupted:
        emit interrupted();
        break;
    case NodeSignal::Stopped:
        emit stopped();
        break;
    case NodeSignal::WaitingChanged:
        emit waitingChanged();
        break;
    }
}

void Playable::shown(const Reading *reading)
{
    const auto alive = watchDeletion();
    m_reading = reading;
    valuesChanged();
    if (alive)
        m_reading = nullptr;
    if (alive && isWatched(Progress))
        emit progressChanged();
    if (alive && isWatched(Time))
        emit timeChanged();
}

} // namespace pirouette
