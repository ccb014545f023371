#include "visuals/sprites/sprite_run.h"

#include "engine/engine.h"

namespace pirouette {

void SpriteRun::detach()
{
    m_listener = nullptr;
    deactivate();
}

bool SpriteRun::isCutShort() const
{
    return reducedMotion();
}

void SpriteRun::add(SpriteThrow sprites)
{
    if (m_bursts.empty())
        m_playhead.set(now(), 0, rate());
    const Nanos start = m_playhead.positionAt(now());
    m_alive += sprites.recipe().schedule.count;
    m_nextEnd = std::min(m_nextEnd, start + sprites.recipe().schedule.endOf(0));
    m_bursts.push_back({std::move(sprites), start});
    schedule();
}

void SpriteRun::setPaused(bool paused)
{
    m_paused = paused;
    paceChanged();
}

void SpriteRun::report(int arrivals)
{
    m_owed += arrivals;
    tell();
}

void SpriteRun::owe(int arrivals)
{
    m_owed += arrivals;
    schedule();
}

void SpriteRun::halt()
{
    m_bursts.clear();
    countUpTo(never);
    tell();
}

void SpriteRun::finish()
{
    countUpTo(never);
    tell();
}

void SpriteRun::deliver()
{
    if (std::exchange(m_countedStep, engine().stepCount()) == engine().stepCount()) {
        setDueOnStep();
        return;
    }
    // All that ends in this step is counted now.
    if (rate() > 0) {
        const Nanos reached = m_playhead.positionAt(engine().stepEnd());
        countUpTo(isCutShort() ? never : reached + roundingSlack);
    }
    tell();
}

void SpriteRun::sample()
{
    const Nanos position = m_playhead.positionAt(now());
    for (Burst &burst : m_bursts)
        burst.sprites.age = position - burst.start;
    m_listener->spritesMoved();
}

void SpriteRun::paceChanged()
{
    m_playhead.setRate(now(), rate());
    schedule();
    touch();
}

void SpriteRun::countUpTo(Nanos position)
{
    m_nextEnd = never;
    m_alive = 0;
    for (Burst &burst : m_bursts) {
        const SpriteSchedule &times = burst.sprites.recipe().schedule;
        const int ended = std::max(burst.ended, times.endedBy(position - burst.start));
        m_owed += burst.sprites.hasTarget() ? ended - burst.ended : 0;
        burst.ended = ended;
        m_alive += times.count - ended;
        if (ended < times.count)
            m_nextEnd = std::min(m_nextEnd, burst.start + times.endOf(ended));
    }
    std::erase_if(m_bursts, [](const Burst &burst) { return burst.ended == burst.sprites.recipe().schedule.count; });
    m_listener->spritesMoved();
}

void SpriteRun::schedule()
{
    if (m_bursts.empty() && m_owed == 0) {
        deactivate();
        return;
    }
    if (!isActive())
        activate();
    const bool playing = !m_bursts.empty() && rate() > 0;
    setSampled(playing && !isCutShort());
    if (m_owed > 0 || (playing && isCutShort()))
        setDueOnStep();
    else
        setDue(m_playhead.timeAt(m_nextEnd));
}

void SpriteRun::tell()
{
    int arrivals = 0;
    if (m_owed > 0 && std::exchange(m_toldStep, engine().stepCount()) != engine().stepCount())
        arrivals = static_cast<int>(std::min<std::int64_t>(m_owed, std::numeric_limits<int>::max()));
    m_owed -= arrivals;
    schedule();
    m_listener->spritesCounted(arrivals);
}

} // namespace pirouette
