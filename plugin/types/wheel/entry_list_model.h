#pragma once

#include "format/entries/entry_values.h"

#include <QAbstractListModel>
#include <qqmlregistration.h>

namespace pirouette {

/// Entries as a list model, which a wheel reads all at once.
class PIROUETTE_EXPORT EntryListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ANONYMOUS

    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)

public:
    using QAbstractListModel::QAbstractListModel;

    int count() const { return static_cast<int>(m_entries.size()); }
    const format::Entries &entries() const { return m_entries; }
    Q_INVOKABLE QVariant get(const QVariant &index) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

protected:
    /// A handler may destroy the model during either of these.
    void replaceEntries(format::Entries entries, const QStringList &roles);
    void removeEntry(int row);

private:
    format::Entries m_entries;
    /// A role keeps its number from one list to the next, because views remember it.
    QStringList m_roles{format::role::label, format::role::size, format::role::odds, format::role::color,
                        format::role::image};
};

} // namespace pirouette
