#include "scene/logic/motion_trigger.h"

#include "engine/properties/naming.h"

namespace pirouette {

void MotionTrigger::setReferences(const QJSValue &references)
{
    if (!references.isUndefined() && !references.isObject())
        refuse(this, "references", describeScript(references), QStringLiteral("an object such as { actor: hero }"));
    else if (!std::exchange(m_references, references).strictlyEquals(references))
        emit changed();
}

LiveTrigger MotionTrigger::live() const
{
    LiveTrigger trigger{cause(), m_action, m_target, m_value};
    if (m_action->value == format::ActionKind::Value::Name && !m_value.isValid() && !trigger.cause.event->isNamed())
        trigger.value = name();
    if (m_references.isObject())
        trigger.references = [references = m_references] { return references.toVariant().toMap(); };
    return trigger;
}

} // namespace pirouette
