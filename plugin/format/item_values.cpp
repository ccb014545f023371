#include "format/item_values.h"

#include <QHash>

namespace pirouette::format {

const ItemKind &kindOf(const Item &item)
{
    const ItemKind *kind = findByName(itemKinds(), item.kind);
    return kind ? *kind : itemKinds().first();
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
