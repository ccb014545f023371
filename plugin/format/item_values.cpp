#include "format/item_values.h"

#include "format/kinds/value_kinds.h"

#include <QHash>
#include <QMutex>

#include <map>

namespace pirouette::format {

namespace {

/// Items whose own values have the same names and types share one.
const ItemKind &withOwnValues(const ItemKind &kind, const QVariantMap &properties)
{
    QList<std::pair<QString, const VariableKind *>> own;
    QString signature = kind.name;
    for (auto each = properties.begin(); each != properties.end(); ++each) {
        if (const VariableKind *held = kind.isOwnValue(each.key()) ? variableKindOf(*each) : nullptr) {
            own.append({each.key(), held});
            signature += u' ' + each.key() + u':' + held->name;
        }
    }
    static QMutex mutex;
    static std::map<QString, ItemKind> made;
    const QMutexLocker lock(&mutex);
    const auto [found, isNew] = made.try_emplace(signature, kind);
    for (qsizetype i = 0; isNew && i < own.size(); ++i) {
        Field &field = found->second.fields.emplace_back(own.at(i).second->field);
        field.name = own.at(i).first;
        field.label = field.name.section(u'.', 1);
        field.defaultValue = {};
        field.keyable = !kind.isComponent;
        field.section = sections::ownValues;
        field.since = kind.since;
    }
    return found->second;
}

} // namespace

const ItemKind &kindOf(const Item &item)
{
    const ItemKind *kind = findByName(itemKinds(), item.kind);
    if (kind && !kind->ownValues.isEmpty())
        return withOwnValues(*kind, item.properties);
    return kind ? *kind : itemKinds().first();
}

QString fullPropertyName(const ItemKind &kind, const QString &property)
{
    const bool isShort = !kind.field(property) &&
                         (kind.field(kind.ownValueName(property)) || (kind.isComponent && !kind.isOwnValue(property)));
    return isShort ? kind.ownValueName(property) : property;
}

QVariantMap ownValuesOf(const Item &item)
{
    const ItemKind &kind = kindOf(item);
    QVariantMap values;
    for (auto each = item.properties.begin(); each != item.properties.end(); ++each) {
        if (kind.isOwnValue(each.key()))
            values.insert(each.key().section(u'.', 1), *each);
    }
    return values;
}

QVariant propertyValue(const Item &item, const QString &name)
{
    const Field *field = kindOf(item).field(name);
    return field ? item.properties.value(name, field->defaultValue) : QVariant();
}

bool setPropertyValue(Item &item, const QString &name, const QVariant &value)
{
    const Field *field = kindOf(item).field(name);
    const auto accepted = field ? acceptValue(*field, value) : std::nullopt;
    if (!accepted)
        return false;
    if (*accepted == field->defaultValue)
        item.properties.remove(name);
    else
        item.properties.insert(name, *accepted);
    return true;
}

KindLookup kindLookup(const QList<Item> &items)
{
    QHash<QString, const ItemKind *> kinds;
    kinds.reserve(items.size());
    for (const Item &item : items)
        kinds.insert(item.id, &kindOf(item));
    return [kinds](const QString &id) { return kinds.value(id); };
}

const Field *keyedField(const Track &track, const KindLookup &kinds)
{
    if (const ItemKind *own = kinds(track.target.item))
        return own->keyableField(track.property);
    for (const ItemKind &kind : itemKinds()) {
        if (const Field *field = kind.keyableField(track.property); field && std::max(kind.since, field->since) == 1)
            return field;
    }
    return nullptr;
}

} // namespace pirouette::format
