#include "engine/timeline/references.h"

#include <QJSValue>

namespace pirouette {

QVariant guarded(const QVariant &value)
{
    const QVariant plain =
        value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
    if (plain.typeId() == QMetaType::Nullptr || plain.metaType().flags().testFlag(QMetaType::PointerToQObject))
        return QVariant::fromValue(QPointer<QObject>(plain.value<QObject *>()));
    return plain.typeId() == QMetaType::QVariantMap ? guarded(plain.toMap()) : plain;
}

QVariantMap guarded(const QVariantMap &values)
{
    QVariantMap result;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (const QVariant value = guarded(entry.value()); value.isValid())
            result.insert(entry.key(), value);
    }
    return result;
}

QVariant unguarded(const QVariant &value)
{
    if (isObject(value))
        return QVariant::fromValue(objectOf(value));
    if (value.typeId() != QMetaType::QVariantMap)
        return value;
    QVariantMap map = value.toMap();
    for (QVariant &entry : map)
        entry = unguarded(entry);
    return map;
}

bool isObject(const QVariant &guardedValue)
{
    return guardedValue.metaType() == QMetaType::fromType<QPointer<QObject>>();
}

QObject *objectOf(const QVariant &guardedValue)
{
    return isObject(guardedValue) ? guardedValue.value<QPointer<QObject>>().data() : nullptr;
}

QVariant References::resolve(const format::Operand &operand)
{
    if (operand.key.isEmpty())
        return operand.value;
    if (const auto entry = m_values.constFind(operand.key); entry != m_values.constEnd())
        return *entry;
    const bool hasStandIn = operand.value.isValid() && (!isObject(operand.value) || objectOf(operand.value));
    if (!hasStandIn || (!m_values.isEmpty() && !m_arePartial))
        m_missing.append(operand.key);
    return operand.value;
}

} // namespace pirouette
