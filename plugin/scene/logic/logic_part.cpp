#include "scene/logic/logic_part.h"

#include "engine/properties/naming.h"
#include "engine/properties/value_kind.h"

#include <QQmlContext>
#include <QQmlEngine>

#include <private/qqmlbinding_p.h>
#include <private/qqmlproperty_p.h>

namespace pirouette {

std::optional<LiveCondition> CausedPart::conditionIn(const QJSValue &given)
{
    const QJSValue read = given.property(QStringLiteral("read"));
    const QJSValue test = given.property(QStringLiteral("test"));
    const QJSValue value = given.property(QStringLiteral("value"));
    LiveCondition condition{
        .source = given.property(QStringLiteral("source")).toQObject(),
        .read = read.isUndefined() ? QString() : read.toString(),
        .test = format::findByName(format::testKinds(), test.isUndefined() ? QStringLiteral("==") : test.toString()),
        .value = value.isUndefined() ? true : value.toVariant()};
    const bool hasSource = condition.source || given.property(QStringLiteral("source")).isNull();
    return hasSource && condition.test ? std::optional(condition) : std::nullopt;
}

void CausedPart::setEventName(const QString &name)
{
    const format::EventKind *event = format::findByName(format::eventKinds(), name);
    const bool refused = !event && !(m_allowsNone && name.isEmpty());
    if (refused)
        refuse(this, "event", u'"' + name + u'"',
               format::oneOf(format::namesOf(format::eventKinds())) +
                   QStringLiteral(R"(; for a name that is sent, write event: "received"; name: "%1")").arg(name));
    const bool wasRefused = std::exchange(m_eventRefused, refused);
    if ((!refused && std::exchange(m_event, event) != event) || wasRefused != refused)
        emit changed();
}

void CausedPart::setWhen(const QJSValue &when)
{
    const bool isFlag = !when.isObject() && !when.isString();
    if (when.strictlyEquals(m_when) && isFlag == m_hasFlag)
        return;
    QList<LiveCondition> conditions;
    const int count = isFlag ? 0 : when.isArray() ? when.property(QStringLiteral("length")).toInt() : 1;
    for (int i = 0; i < count; ++i) {
        if (const auto condition = conditionIn(when.isArray() ? when.property(static_cast<quint32>(i)) : when))
            conditions.append(*condition);
    }
    if (conditions.size() < count) {
        refuse(this, "when", describeScript(when),
               QStringLiteral(R"(true, false, or a list such as [{ source: coins, test: ">", value: 5 }])"));
        // What was meant to hold it back must not let it through.
        conditions = {{nullptr, {}, &format::testKinds().first(), true}};
    }
    // A flag that changes is read like any other, and leaves the logic as it is.
    const bool isNewLogic = !std::exchange(m_hasFlag, isFlag) || !isFlag;
    m_when = when;
    m_conditions = conditions;
    const QPointer<CausedPart> alive(this);
    if (isNewLogic)
        emit changed();
    if (alive)
        emit whenChanged();
}

QQmlBinding *CausedPart::whenBinding() const
{
    static const int index = staticMetaObject.indexOfProperty("when");
    return dynamic_cast<QQmlBinding *>(
        QQmlPropertyPrivate::binding(const_cast<CausedPart *>(this), QQmlPropertyIndex(index)));
}

bool CausedPart::isFlag() const
{
    // A binding that has thrown has given nothing.
    return m_hasFlag || (m_when.isUndefined() && whenBinding());
}

bool CausedPart::holdsNow() const
{
    // QML brings bindings up to date one by one, so for a moment `on` and `!on` would both hold.
    QQmlBinding *binding = whenBinding();
    if (!binding || !binding->hasValidContext())
        return m_when.toBool();
    const QVariant value = binding->evaluate();
    return value.isValid() && binding->engine()->toScriptValue(value).toBool();
}

bool CausedPart::isUsable() const
{
    if (m_eventRefused)
        return false;
    const bool lacksEvent = !m_event && m_name.isEmpty() && hasSource();
    const bool lacksSource = m_event && m_event->needsSource() && !hasSource();
    if (lacksEvent)
        warn(this, QStringLiteral(R"(it has a source, so it needs an event, such as event: "clicked")"));
    else if (lacksSource)
        warn(this, QStringLiteral("the event \"%1\" needs a source").arg(m_event->name));
    return !lacksEvent && !lacksSource;
}

LiveCause CausedPart::cause() const
{
    const QQmlContext *context = qmlContext(this);
    const format::EventKind *event =
        m_event || m_name.isEmpty() ? m_event : format::findByName(format::eventKinds(), u"received");
    LiveCause cause{event, source(), context ? context->nameForObject(source()) : QString(),
                    event && event->isNamed() ? m_name : QString(), m_conditions};
    if (isFlag())
        cause.when = {{const_cast<CausedPart *>(this), QStringLiteral("when"), &format::testKinds().first(), true,
                       [self = QPointer(this)] { return QVariant(self && self->holdsNow()); }}};
    return cause;
}

} // namespace pirouette
