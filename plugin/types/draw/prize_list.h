#pragma once

#include "format/draw/journal.h"

namespace pirouette {

/// A draw's `prizes`, checked.
class PrizeList
{
public:
    /// A bad value gives a warning that names `owner`, and changes nothing.
    bool assign(const QObject *owner, const QVariant &source);

    int size() const { return static_cast<int>(m_keys.size()); }
    /// Each has `name`, `count` and whatever else it was given.
    QVariantList all() const;
    int count(int index) const { return m_counts[index]; }
    const format::PrizeKey &key(int index) const { return m_keys[index]; }
    /// -1 if it is no longer among them.
    int indexOf(const format::PrizeKey &key) const { return m_indexes.value(key, -1); }
    /// One that is no longer among them has its name, and a count of 0.
    QVariantMap fields(const format::PrizeKey &key) const;

private:
    QList<int> m_counts;
    QList<format::PrizeKey> m_keys;
    QList<QVariantMap> m_fields;
    QHash<format::PrizeKey, int> m_indexes;
};

} // namespace pirouette
