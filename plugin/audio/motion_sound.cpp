#include "audio/motion_sound.h"

#include "audio/sound_run.h"
#include "engine/engine.h"
#include "types/bad_input.h"
#include "types/source_url.h"

namespace pirouette {

MotionSound::~MotionSound()
{
    if (!m_run)
        return;
    m_run->onEnded = nullptr;
    m_run->cancel();
}

void MotionSound::componentComplete()
{
    const QPointer alive(this);
    m_isComplete = true;
    load();
    if (alive && std::exchange(m_playsOnCompletion, false))
        play();
}

void MotionSound::setSource(const QUrl &source)
{
    if (std::exchange(m_url, source) == source)
        return;
    const QPointer alive(this);
    if (m_isComplete)
        load();
    if (alive)
        emit sourceChanged();
}

void MotionSound::load()
{
    m_resolvedUrl = urlOfSource(this, m_url);
    m_source = SoundSource(m_resolvedUrl);
    if (m_run)
        m_run->cancel();
    // Handlers see the new source as loading, and its outcome comes from the event loop, however quick it is.
    m_status = m_url.isEmpty() ? Null : Loading;
    m_source.whenSettled(this, [this] { updateStatus(); });
    const QPointer alive(this);
    updatePlaying();
    if (alive && m_run)
        m_run->engine().announceEnding();
    if (alive)
        emit statusChanged();
}

void MotionSound::updateStatus()
{
    if (m_status != Loading || m_source.status() == SoundSource::Status::Loading)
        return;
    m_status = m_source.status() == SoundSource::Status::Ready ? Ready : Error;
    if (m_status == Error)
        warn(this, errorString());
    const QPointer alive(this);
    if (m_run)
        m_run->sourceSettled();
    if (alive)
        emit statusChanged();
}

QString MotionSound::errorString() const
{
    if (m_status != Error)
        return {};
    return m_resolvedUrl.toDisplayString(QUrl::PreferLocalFile) + u' ' + m_source.sound().error;
}

void MotionSound::setVolume(double volume)
{
    if (volume == m_volume || !checkRange(this, "volume", volume, 0, 1))
        return;
    m_volume = volume;
    if (m_run)
        m_run->setVolume(volume);
    emit volumeChanged();
}

void MotionSound::setGroup(MotionGroup *group)
{
    if (m_group == group)
        return;
    m_group = group;
    const QPointer alive(this);
    if (m_run)
        m_run->setGroup(MotionGroup::paceOf(group, m_run->engine()));
    if (alive)
        emit groupChanged();
}

void MotionSound::play()
{
    if (!m_isComplete) {
        m_playsOnCompletion = true;
        return;
    }
    if (!m_run) {
        const auto engine = Engine::of(this);
        if (!engine)
            return warn(this, QStringLiteral("play() needs a QML engine"));
        m_run = std::make_shared<SoundRun>(engine);
        m_run->setGroup(MotionGroup::paceOf(m_group, *engine));
        m_run->onEnded = [this](bool hasFinished) {
            const QPointer alive(this);
            updatePlaying();
            if (alive && hasFinished)
                emit finished();
        };
    }
    if (!m_run->engine().admitsCall(this))
        return;
    const QPointer alive(this);
    const Motion::Call call(*m_run);
    if (!alive)
        return;
    m_run->play(m_source, m_volume, m_loop);
    updatePlaying();
    if (alive)
        updateStatus();
}

void MotionSound::stop()
{
    m_playsOnCompletion = false;
    if (!m_run)
        return;
    const auto run = m_run;
    const Motion::Call call(*run);
    run->halt();
}

void MotionSound::updatePlaying()
{
    const bool playing = m_run && m_run->isActive();
    if (std::exchange(m_playing, playing) != playing)
        emit playingChanged();
}

} // namespace pirouette
