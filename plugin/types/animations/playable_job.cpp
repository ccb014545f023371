#include "types/animations/playable_job.h"

#include "engine/adoption/adopted_tree.h"
#include "types/playback/playable.h"

namespace pirouette {
namespace {

int durationOf(const Playable *playable)
{
    if (!playable)
        return 0;
    if (std::isinf(playable->totalDuration()))
        return -1;
    // The sum of a sequence's durations must fit in an int.
    constexpr double longest = 1e8;
    const double ms =
        playable->speed() == 0 ? playable->totalDuration() : playable->totalDuration() / playable->speed();
    return static_cast<int>(std::clamp(std::ceil(std::abs(ms)), 1.0, longest));
}

} // namespace

PlayableJob::PlayableJob(Origin origin, Playable *playable)
    : TreeMember(std::move(origin)), m_playable(playable), m_duration(durationOf(playable))
{
}

PlayableJob::~PlayableJob()
{
    m_receiver.reset();
    // No handler may run while objects are half destroyed.
    if (m_playing && m_playable)
        m_playable->stopSoon();
}

bool PlayableJob::holdsTree() const
{
    return m_playing && m_playable && (m_playable->isWaiting() || m_playable->isPaused());
}

void PlayableJob::updateCurrentTime(int time)
{
    if (isStopped())
        return;
    // An AnimationController shows it without playing it.
    if (!tree().hasRoot()) {
        if (m_playable && m_duration > 0)
            m_playable->seek(m_playable->totalDuration() * time / m_duration);
        return;
    }
    const auto alive = watchDeletion();
    if (std::exchange(m_playedLoop, currentLoop()) != currentLoop()) {
        end(&Playable::complete);
        if (alive && !isStopped())
            play();
    }
    // Only `complete()` and its like bring the tree here while the playable is running.
    if (alive && time == (direction() == Forward ? m_duration : 0))
        end(&Playable::complete);
}

void PlayableJob::play()
{
    const auto alive = watchDeletion();
    const QPointer playable = m_playable;
    // Whoever else is playing it hears of the end of that run before this job listens.
    if (playable)
        playable->stop();
    if (!alive || !playable || isStopped())
        return;
    m_receiver = std::make_unique<QObject>();
    const auto changed = [this] { tree().memberChanged(); };
    QObject::connect(playable, &Playable::waitingChanged, m_receiver.get(), changed);
    QObject::connect(playable, &Playable::pausedChanged, m_receiver.get(), changed);
    QObject::connect(playable, &Playable::stopped, m_receiver.get(), [this] { runEnded(); });
    QObject::connect(playable, &QObject::destroyed, m_receiver.get(), [this] {
        m_playing = false;
        tree().outdate();
    });
    m_playing = true;
    const bool plays = playable->playAsStep(origin().reversed, tree().group());
    if (alive && !plays)
        runEnded();
    else if (alive)
        tree().memberChanged();
}

void PlayableJob::runEnded()
{
    if (!std::exchange(m_playing, false))
        return;
    if (m_duration < 0)
        stop();
    else
        tree().memberChanged();
}

void PlayableJob::end(bool (Playable::*how)())
{
    if (std::exchange(m_playing, false) && m_playable)
        (m_playable->*how)();
}

void PlayableJob::updateState(State newState, State oldState)
{
    if (newState == Stopped) {
        m_playedLoop = noLoop;
        end(&Playable::stop);
    } else if (m_playing && m_playable && oldState != Stopped) {
        m_playable->setPaused(newState == Paused);
    }
}

} // namespace pirouette
