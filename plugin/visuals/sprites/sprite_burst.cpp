#include "visuals/sprites/sprite_burst.h"

#include "engine/engine.h"
#include "types/bad_input.h"

namespace pirouette {

SpriteBurst::SpriteBurst(QQuickItem *parent) : RasteredItem(parent)
{
    setFlag(ItemHasContents);
    m_published = {spritePreset(m_preset).settings, duration()};
    followFrames(window());
}

SpriteBurst::~SpriteBurst()
{
    disconnect(m_targetGone);
    disconnect(m_eachFrame);
    if (m_run)
        m_run->detach();
}

SpriteRun &SpriteBurst::run()
{
    // The QML engine is not yet known in the constructor.
    if (!m_run) {
        const std::shared_ptr<Engine> engine = Engine::of(this);
        SpriteRun::Listener &listener = *this;
        m_run = std::make_shared<SpriteRun>(engine ? engine : std::make_shared<Engine>(), listener);
    }
    return *m_run;
}

template <typename Action>
bool SpriteBurst::call(const Action &action)
{
    if (!run().engine().admitsCall(this))
        return false;
    const DeletionWatch alive(m_watches);
    const Motion::Call call(run());
    if (!alive)
        return false;
    action();
    return true;
}

bool SpriteBurst::burst()
{
    return burst(count());
}

bool SpriteBurst::burst(double count)
{
    if (!(count >= 0 && count <= 1e9 && count == std::floor(count)))
        return refuse(this, "the count", numberText(count), QStringLiteral("a whole number from 0 to 1000000000"));
    return call([&] {
        const auto wanted = static_cast<int>(count);
        const int room = m_run->bursts().size() < maxBursts ? maxSprites - m_run->aliveCount() : 0;
        if (const int thrown = std::min(wanted, room); thrown > 0)
            m_run->add({recipeOf(thrown, m_thrown++), sheet(), *this, m_target});
        if (wanted > room && m_target)
            m_run->owe(wanted - room);
        if (wanted > room && !std::exchange(m_hasWarnedOfLimit, true)) {
            warn(this, QStringLiteral("at most %1 sprites in %2 bursts can be alive, so the rest are not drawn")
                           .arg(maxSprites)
                           .arg(maxBursts));
        }
        publish();
    });
}

void SpriteBurst::clear()
{
    call([this] { m_run->halt(); });
}

void SpriteBurst::complete()
{
    call([this] { m_run->finish(); });
}

void SpriteBurst::setGroup(MotionGroup *group)
{
    if (group == m_group)
        return;
    call([&] {
        m_group = group;
        m_run->setGroup(MotionGroup::paceOf(group, m_run->engine()));
        emit groupChanged();
    });
}

void SpriteBurst::setPaused(bool paused)
{
    if (paused == this->paused())
        return;
    call([&] {
        m_run->setPaused(paused);
        emit pausedChanged();
    });
}

void SpriteBurst::setProgress(double progress)
{
    // A curve may overshoot.
    if (!checkFinite(this, "progress", progress) || std::clamp(progress, 0.0, 1.0) == m_progress)
        return;
    const double before = std::exchange(m_progress, std::clamp(progress, 0.0, 1.0));
    const SpriteSchedule times = scheduleOf(count());
    const int arrivals = times.endedBy(ageAt(m_progress)) - times.endedBy(ageAt(before));
    const bool reports = arrivals > 0 && m_target && isComponentComplete() && !run().engine().isSeeking();
    const DeletionWatch alive(m_watches);
    update();
    emit progressChanged();
    if (alive && publish() && reports)
        call([&] { m_run->report(arrivals); });
}

Nanos SpriteBurst::ageAt(double progress) const
{
    return scaled(scheduleOf(count()).duration(), progress);
}

int SpriteBurst::activeCount() const
{
    const int scrubbed = showsProgress() ? count() - scheduleOf(count()).endedBy(ageAt(m_progress)) : 0;
    return scrubbed + (m_run ? m_run->aliveCount() : 0);
}

void SpriteBurst::spritesCounted(int arrivals)
{
    if (publish() && arrivals > 0)
        emit arrived(arrivals);
}

} // namespace pirouette
