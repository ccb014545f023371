#include "scene/logic/motion_trigger.h"

#include "engine/properties/naming.h"
#include "format/timeline.h"
#include "types/sound/sound_effect.h"

namespace pirouette {

void MotionTrigger::setValueFrom(const QJSValue &binding)
{
    if (!binding.isUndefined() && !conditionIn(binding))
        refuse(this, "valueFrom", describeScript(binding),
               QStringLiteral("an object such as { source: price, factor: -1 }"));
    else if (!std::exchange(m_valueFrom, binding).strictlyEquals(binding))
        emit changed();
}

void MotionTrigger::setReferences(const QJSValue &references)
{
    if (!references.isUndefined() && !references.isObject())
        refuse(this, "references", describeScript(references), QStringLiteral("an object such as { actor: hero }"));
    else if (!std::exchange(m_references, references).strictlyEquals(references))
        emit changed();
}

QUrl MotionTrigger::sound() const
{
    return m_sound ? m_sound->source() : QUrl();
}

void MotionTrigger::setSound(const QUrl &url)
{
    if (url == sound())
        return;
    m_sound = m_sound ? m_sound : new SoundEffect(this);
    m_sound->setSource(url);
    emit changed();
}

void MotionTrigger::setVolume(double volume)
{
    if (checkRange(this, "volume", volume, 0, format::loudest))
        change(m_volume, volume);
}

LiveTrigger MotionTrigger::live() const
{
    LiveTrigger trigger{cause(), m_action, m_target, m_value};
    if (m_action->value == format::ActionKind::Value::Name && !m_value.isValid() && !trigger.cause.event->isNamed())
        trigger.value = name();
    if (m_action->value == format::ActionKind::Value::Sound) {
        trigger.target = m_sound;
        trigger.value = m_volume;
    }
    if (m_references.isObject())
        trigger.references = [references = m_references] { return references.toVariant().toMap(); };
    if (auto reading = conditionIn(m_valueFrom)) {
        const auto number = [this](const QString &name, double usual) {
            return m_valueFrom.hasProperty(name) ? m_valueFrom.property(name).toNumber() : usual;
        };
        if (!m_valueFrom.hasProperty("test") && !m_valueFrom.hasProperty("value"))
            reading->test = nullptr;
        trigger.valueFrom = {{}, {}, *reading, number("factor", 1), number("offset", 0)};
    }
    return trigger;
}

} // namespace pirouette
