#include "audio/sound_run.h"

#include "engine/engine.h"

namespace pirouette {

void SoundRun::play(const SoundSource &source, double volume, bool loop)
{
    // The manual clock gives the same signals at the same times on every machine.
    if (engine().mode() == Engine::Mode::Manual)
        source.wait();
    m_source = source;
    m_loop = loop;
    m_voice = playSound(engine(), source, {.volume = volume, .loop = loop, .rate = groupRate()});
    m_position.set(now(), 0, 0);
    activate();
    paceChanged();
}

void SoundRun::sourceSettled()
{
    const Call call(*this);
    if (isActive())
        paceChanged();
}

void SoundRun::cancel()
{
    m_voice = {};
    deactivate();
}

void SoundRun::halt()
{
    cancel();
    announceEnd(false);
}

void SoundRun::deliver()
{
    m_voice.release();
    deactivate();
    announceEnd(true);
}

void SoundRun::paceChanged()
{
    m_position.setRate(now(), groupRate());
    m_voice.setRate(groupRate());
    const SoundSource::Status status = m_source.status();
    if (status == SoundSource::Status::Loading || (status == SoundSource::Status::Ready && m_loop))
        setDue(never);
    else if (status == SoundSource::Status::Ready)
        setDue(m_position.timeAt(fromMs(m_source.sound().duration())));
    else
        setDueOnStep();
}

void SoundRun::announceEnd(bool finished) const
{
    // A handler may destroy the owner, which clears the function.
    if (const auto tell = onEnded)
        tell(finished);
}

} // namespace pirouette
