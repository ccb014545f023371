#pragma once

#include "format/scene.h"

#include <QHash>

namespace pirouette::designer {

/// A list of items in which one is found by its id at once. It shares the list, and does not see later edits.
class ItemIndex
{
public:
    ItemIndex() = default;
    explicit ItemIndex(const QList<format::Item> &items) : m_items(items)
    {
        m_places.reserve(items.size());
        for (qsizetype place = 0; place < items.size(); ++place)
            m_places.insert(items.at(place).id, place);
    }

    /// For the same items in the same order.
    void setValues(const QList<format::Item> &items) { m_items = items; }

    /// -1 if there is none.
    qsizetype indexOf(const QString &id) const { return m_places.value(id, -1); }
    /// Null if there is none.
    const format::Item *find(const QString &id) const
    {
        const qsizetype place = indexOf(id);
        return place < 0 ? nullptr : &m_items.at(place);
    }
    /// The item's id, then its groups' from the inside out.
    QStringList lineage(const QString &id) const
    {
        QStringList ids;
        for (const format::Item *item = find(id); item; item = find(item->parent))
            ids.append(item->id);
        return ids;
    }

private:
    QList<format::Item> m_items;
    QHash<QString, qsizetype> m_places;
};

} // namespace pirouette::designer
