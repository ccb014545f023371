#include "engine/motion.h"

#include "engine/engine.h"

namespace pirouette {

Motion::Call::Call(Motion &motion) : m_motion(motion.shared_from_this())
{
    motion.engine().beginCall(motion);
}

Motion::Call::~Call()
{
    m_motion->engine().leave();
}

Motion::Motion(std::shared_ptr<Engine> engine) : m_engine(std::move(engine)) {}

Motion::~Motion()
{
    deactivate();
}

Nanos Motion::now() const
{
    return m_engine->now();
}

bool Motion::reducedMotion() const
{
    return m_engine->reducedMotion() && !(m_group && m_group->essential);
}

void Motion::setGroup(std::shared_ptr<const Pace> group)
{
    if (!isActive()) {
        m_group = std::move(group);
        return;
    }
    const Call call(*this);
    m_group = std::move(group);
    if (isActive())
        paceChanged();
}

void Motion::activate()
{
    m_engine->activate(*this);
}

void Motion::deactivate()
{
    m_engine->deactivate(*this);
}

void Motion::standBy()
{
    m_engine->unlist(*this);
}

Nanos Motion::due() const
{
    return m_engine->m_queue.timeOf(*this);
}

void Motion::setDue(Nanos time)
{
    m_engine->schedule(*this, time, false);
}

void Motion::setDueOnStep()
{
    m_engine->schedule(*this, now(), true);
}

void Motion::setSampled(bool sampled)
{
    if (sampled)
        m_engine->m_frames.add(*this);
    else
        m_engine->m_frames.remove(*this);
}

void Motion::touch()
{
    m_engine->touch(*this, *this);
}

void Motion::visit()
{
    // A handler may destroy the owner.
    const auto alive = shared_from_this();
    sample();
}

} // namespace pirouette
