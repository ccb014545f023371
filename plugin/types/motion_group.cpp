#include "types/motion_group.h"

#include "engine/engine.h"
#include "types/bad_input.h"

#include <QPointer>
#include <QTimer>

namespace pirouette {

MotionGroup::~MotionGroup()
{
    if (m_pace->rate() == 1 && !m_pace->essential)
        return;
    // Telling the members may deliver signals, which must not happen while objects are half destroyed.
    QTimer::singleShot(0, [engine = m_engine, pace = m_pace] {
        if (const auto alive = engine.lock())
            alive->setGroupPace(*pace, {});
    });
}

std::shared_ptr<const Pace> MotionGroup::paceOf(MotionGroup *group, Engine &engine)
{
    if (!group)
        return nullptr;
    group->m_engine = engine.weak_from_this();
    return group->m_pace;
}

void MotionGroup::setTimeScale(double scale)
{
    if (scale == timeScale() || !checkRange(this, "timeScale", scale, 0, maxTimeScale))
        return;
    const QPointer alive(this);
    setPace({scale, paused(), essential()});
    if (alive)
        emit timeScaleChanged();
}

void MotionGroup::setPaused(bool paused)
{
    if (paused == this->paused())
        return;
    const QPointer alive(this);
    setPace({timeScale(), paused, essential()});
    if (alive)
        emit pausedChanged();
}

void MotionGroup::setEssential(bool essential)
{
    if (essential == this->essential())
        return;
    const QPointer alive(this);
    setPace({timeScale(), paused(), essential});
    if (alive)
        emit essentialChanged();
}

void MotionGroup::setPace(const Pace &pace)
{
    // A handler may destroy the group.
    const auto shared = m_pace;
    if (const auto engine = m_engine.lock())
        engine->setGroupPace(*shared, pace);
    else
        *shared = pace;
}

} // namespace pirouette
