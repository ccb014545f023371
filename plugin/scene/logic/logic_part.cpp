#include "scene/logic/logic_part.h"

#include "engine/properties/naming.h"
#include "engine/properties/value_kind.h"

#include <QQmlContext>

#include <private/qqmlbinding_p.h>
#include <private/qqmlproperty_p.h>

namespace pirouette {

namespace {

std::optional<LiveCondition> conditionIn(const QJSValue &given)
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

} // namespace

void CausedPart::setWhen(const QJSValue &when)
{
    if (when.strictlyEquals(m_when))
        return;
    QList<LiveCondition> conditions;
    const int count = when.isArray() ? when.property(QStringLiteral("length")).toInt() : 0;
    for (int i = 0; i < count; ++i) {
        if (const auto condition = conditionIn(when.property(static_cast<quint32>(i))))
            conditions.append(*condition);
    }
    if (when.isBool()) {
        conditions.append({this, QStringLiteral("when"), &format::testKinds().first(), true,
                           [self = QPointer(this)] { return QVariant(self && self->holdsNow()); }});
    } else if (!when.isUndefined() && (!when.isArray() || conditions.size() < count)) {
        refuse(this, "when", describeScript(when),
               QStringLiteral(R"(true, false, or a list such as [{ source: coins, test: ">", value: 5 }])"));
        // What was meant to hold it back must not let it through.
        conditions = {{nullptr, {}, &format::testKinds().first(), true}};
    }
    // A flag that changes is read like any other, and leaves the logic as it is.
    const bool isNewLogic = !when.isBool() || !m_when.isBool();
    m_when = when;
    m_conditions = conditions;
    const QPointer<CausedPart> alive(this);
    if (isNewLogic)
        emit changed();
    if (alive)
        emit whenChanged();
}

bool CausedPart::holdsNow()
{
    // QML brings bindings up to date one by one, so for a moment `on` and `!on` would both hold.
    static const int index = staticMetaObject.indexOfProperty("when");
    auto *binding = dynamic_cast<QQmlBinding *>(QQmlPropertyPrivate::binding(this, QQmlPropertyIndex(index)));
    return binding && binding->hasValidContext() ? binding->evaluate().toBool() : m_when.toBool();
}

LiveCause CausedPart::cause() const
{
    const QQmlContext *context = qmlContext(this);
    return {m_event, source(), context ? context->nameForObject(source()) : QString(),
            m_event && m_event->isNamed() ? m_name : QString(), m_conditions};
}

} // namespace pirouette
