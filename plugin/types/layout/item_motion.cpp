#include "types/layout/item_motion.h"

#include "engine/engine.h"
#include "types/bad_input.h"
#include "types/layout/move_witness.h"

namespace pirouette {

ItemMotion::ItemMotion(QObject *parent) : QObject(parent)
{
    m_curve.assign(this, "curve", QJSValue(QStringLiteral("outCubic")));
}

ItemMotion::~ItemMotion()
{
    if (m_run)
        m_run->detach();
}

void ItemMotion::setDuration(double duration)
{
    adviseOfSeconds(this, "duration", duration);
    if (checkTime(this, "duration", duration) && std::exchange(m_duration, duration) != duration)
        emit durationChanged();
}

void ItemMotion::setCurve(const QJSValue &curve)
{
    if (!curve.strictlyEquals(m_curve.source()) && m_curve.assign(this, "curve", curve))
        emit curveChanged();
}

void ItemMotion::setGroup(MotionGroup *group)
{
    if (m_group == group)
        return;
    m_group = group;
    if (!m_run || call([this] { m_run->setGroup(MotionGroup::paceOf(m_group, m_run->engine())); }))
        emit groupChanged();
}

void ItemMotion::classBegin()
{
    // A Pane or a Page is about to hand its children on to its content item.
    m_item = qobject_cast<QQuickItem *>(parent());
}

void ItemMotion::componentComplete()
{
    if (!m_item)
        m_item = qobject_cast<QQuickItem *>(parent());
    if (!m_item)
        refuse(this, "its parent", parent() ? describe(*parent()) : QStringLiteral("null"), QStringLiteral("an Item"));
    else if (const std::shared_ptr<Engine> engine = Engine::of(this))
        begin(engine, *m_item);
}

void ItemMotion::setRun(std::shared_ptr<EasedRun> run)
{
    m_run = std::move(run);
    m_run->setGroup(MotionGroup::paceOf(m_group, m_run->engine()));
}

std::function<void()> ItemMotion::announcer()
{
    return [this] {
        const MoveWitness::Aside aside;
        announce();
    };
}

bool ItemMotion::call(const std::function<void()> &change, const std::function<void()> &notify)
{
    if (!m_run->engine().admitsCall(this))
        return true;
    const QPointer alive(this);
    {
        const Motion::Call call(*m_run);
        const MoveWitness::Aside aside;
        if (alive)
            change();
        if (alive)
            announce();
        if (alive && notify)
            notify();
    }
    return alive;
}

void ItemMotion::announce()
{
    if (std::exchange(m_running, running()) != running())
        emit runningChanged();
}

} // namespace pirouette
