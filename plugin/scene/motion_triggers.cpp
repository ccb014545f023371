#include "scene/motion_triggers.h"

#include "engine/properties/naming.h"
#include "types/bad_input.h"

#include <QQmlComponent>
#include <QQmlContext>

namespace pirouette {

template <typename Kind>
void MotionTrigger::choose(const Kind *&chosen, const QList<Kind> &kinds, const char *property, const QString &name)
{
    const Kind *found = format::findByName(kinds, name);
    if (!found)
        refuse(this, property, u'"' + name + u'"', format::oneOf(format::namesOf(kinds)));
    else if (std::exchange(chosen, found) != found)
        emit changed();
}

void MotionTrigger::setEventName(const QString &name)
{
    choose(m_event, format::eventKinds(), "event", name);
}

void MotionTrigger::setSource(QObject *source)
{
    if (std::exchange(m_source, source) != source)
        emit changed();
}

void MotionTrigger::setActionName(const QString &name)
{
    choose(m_action, format::actionKinds(), "action", name);
}

void MotionTrigger::setTarget(QObject *target)
{
    if (std::exchange(m_target, target) != target)
        emit changed();
}

void MotionTrigger::setReferences(const QJSValue &references)
{
    if (!references.isUndefined() && !references.isObject())
        refuse(this, "references", describeScript(references), QStringLiteral("an object such as { actor: hero }"));
    else if (!std::exchange(m_references, references).strictlyEquals(references))
        emit changed();
}

LiveTrigger MotionTrigger::live() const
{
    const QQmlContext *context = qmlContext(this);
    LiveTrigger trigger{m_event, m_source, context ? context->nameForObject(m_source) : QString(), m_action, m_target};
    if (m_references.isObject())
        trigger.references = [references = m_references] { return references.toVariant().toMap(); };
    return trigger;
}

MotionTriggers::MotionTriggers(QObject *parent) : QObject(parent)
{
    connect(&m_runner, &TriggerRunner::lastWinnerChanged, this, &MotionTriggers::lastWinnerChanged);
}

bool MotionTriggers::take(QObject &part)
{
    if (const auto *trigger = qobject_cast<MotionTrigger *>(&part))
        connect(trigger, &MotionTrigger::changed, this, &MotionTriggers::contentChanged);
    connect(&part, &QObject::destroyed, this, &MotionTriggers::contentChanged);
    return true;
}

void MotionTriggers::letGo(QObject &part)
{
    part.disconnect(this);
}

void MotionTriggers::contentChanged()
{
    if (!m_complete)
        return;
    QList<LiveTrigger> triggers;
    for (const MotionTrigger *trigger : m_triggers.all())
        triggers.append(trigger->live());
    m_runner.link(triggers, m_wheels.all());
}

void MotionTriggers::classBegin()
{
    // Only then are the timelines and wheels of the same file complete too.
    connect(qmlAttachedPropertiesObject<QQmlComponent>(this), SIGNAL(completed()), &m_runner, SLOT(start()));
}

void MotionTriggers::componentComplete()
{
    m_complete = true;
    contentChanged();
}

} // namespace pirouette
