#include "types/wheel/model_values.h"

#include "format/entries/entry_values.h"
#include "types/bad_input.h"

#include <QMetaProperty>
#include <QPointer>
#include <QQmlListReference>

#include <array>
#include <cmath>

namespace pirouette {

namespace {

template <typename Leaf>
QVariant mapRoleLeaves(const QVariant &value, const Leaf &leaf)
{
    const auto mapAll = [&](auto values) {
        for (QVariant &each : values)
            each = mapRoleLeaves(each, leaf);
        return QVariant(values);
    };
    if (value.typeId() == QMetaType::QVariantMap)
        return mapAll(value.toMap());
    return value.typeId() == QMetaType::QVariantList ? mapAll(value.toList()) : leaf(value);
}

bool holdsObjectPointer(const QVariant &value)
{
    return value.metaType().flags().testFlag(QMetaType::PointerToQObject);
}

bool holdsJsNumber(const QVariant &value)
{
    constexpr std::array types{QMetaType::Int,      QMetaType::UInt,      QMetaType::Double,
                               QMetaType::LongLong, QMetaType::ULongLong, QMetaType::Float};
    return std::ranges::find(types, value.typeId()) != types.end();
}

} // namespace

QObject *objectIn(const QVariant &value)
{
    return holdsObjectPointer(value) ? value.value<QObject *>() : nullptr;
}

QVariantMap withGuardedObjects(const QVariantMap &entry)
{
    const auto guard = [](const QVariant &value) {
        return holdsObjectPointer(value) ? QVariant::fromValue(QPointer<QObject>(value.value<QObject *>())) : value;
    };
    return mapRoleLeaves(entry, guard).toMap();
}

QVariantMap withLiveObjects(const QVariantMap &entry)
{
    const auto unguard = [](const QVariant &value) {
        const bool guarded = value.metaType() == QMetaType::fromType<QPointer<QObject>>();
        return guarded ? QVariant::fromValue(value.value<QPointer<QObject>>().data()) : value;
    };
    return mapRoleLeaves(entry, unguard).toMap();
}

QVariant withoutJsWrapper(const QVariant &value)
{
    return value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
}

QVariant withoutListWrapper(const QVariant &value)
{
    const auto list = value.metaType() == QMetaType::fromType<QQmlListReference>() ? value.value<QQmlListReference>()
                                                                                   : QQmlListReference(value);
    if (!list.isReadable())
        return value;
    QVariantList objects;
    for (qsizetype i = 0; i < list.count(); ++i)
        objects.append(QVariant::fromValue(list.at(i)));
    return objects;
}

QString describeModelValue(const QVariant &value)
{
    if (holdsJsNumber(value))
        return numberText(value.toDouble());
    if (value.isNull())
        return value.isValid() ? QStringLiteral("null") : QStringLiteral("undefined");
    return value.canConvert<QString>() ? u'"' + value.toString().left(40) + u'"' : QStringLiteral("an object");
}

bool isWholeBelow(const QVariant &value, qsizetype limit)
{
    const double number = value.toDouble();
    return holdsJsNumber(value) && number >= 0 && number < static_cast<double>(limit) && number == std::floor(number);
}

QVariantMap entryFromElement(const QVariant &element)
{
    if (element.typeId() == QMetaType::QVariantMap)
        return withGuardedObjects(element.toMap());
    const QObject *object = objectIn(element);
    if (!object)
        return {{format::role::label, element.toString()}};
    QVariantMap entry;
    const QMetaObject *meta = object->metaObject();
    for (int i = QObject::staticMetaObject.propertyCount(); i < meta->propertyCount(); ++i)
        entry.insert(QString::fromUtf8(meta->property(i).name()), meta->property(i).read(object));
    return withGuardedObjects(entry);
}

bool checkEntryIndex(const QObject *object, const QVariant &value, qsizetype count)
{
    return count > 0 ? checkWholeNumber(object, "index", value, 0, count - 1)
                     : refuse(object, "index", describeModelValue(value),
                              QStringLiteral("an entry's, and there are no entries"));
}

bool checkWholeNumber(const QObject *object, const char *name, const QVariant &value, qsizetype lowest,
                      qsizetype highest, const QString &reason)
{
    return (isWholeBelow(value, highest + 1) && value.toLongLong() >= lowest) ||
           refuse(object, name, describeModelValue(value),
                  QStringLiteral("a whole number from %1 to %2").arg(lowest).arg(highest) + reason);
}

} // namespace pirouette
