#include "types/wheel/entry_list_model.h"

#include "types/wheel/model_values.h"
#include "types/wheel/view_roles.h"

#include <QPointer>

namespace pirouette {

void EntryListModel::replaceEntries(format::Entries entries, const QStringList &roles)
{
    const QPointer<EntryListModel> alive(this);
    const int countBefore = count();
    const qsizetype rolesBefore = m_roles.size();
    beginResetModel();
    if (!alive)
        return;
    m_entries = std::move(entries);
    m_roles += roles;
    m_roles.removeAll(QString());
    m_roles.removeDuplicates();
    if (m_roles.size() == rolesBefore)
        endResetModel();
    else
        resetWithNewRoles(*this, [this] { endResetModel(); });
    if (alive && count() != countBefore)
        emit countChanged();
}

void EntryListModel::removeEntry(int row)
{
    const QPointer<EntryListModel> alive(this);
    beginRemoveRows({}, row, row);
    if (!alive)
        return;
    m_entries.removeAt(row);
    endRemoveRows();
    if (alive)
        emit countChanged();
}

QVariant EntryListModel::get(const QVariant &index) const
{
    return checkEntryIndex(this, index, count()) ? format::completeEntry(withLiveObjects(m_entries[index.toInt()]))
                                                 : QVariantMap();
}

QVariant EntryListModel::data(const QModelIndex &index, int role) const
{
    const QString name = m_roles.value(role - Qt::UserRole);
    if (!index.isValid() || index.row() >= count() || name.isEmpty())
        return {};
    return withLiveObjects({{name, format::completeEntry(m_entries[index.row()]).value(name, QString())}}).first();
}

QHash<int, QByteArray> EntryListModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i)
        names.insert(Qt::UserRole + i, m_roles[i].toUtf8());
    return names;
}

} // namespace pirouette
