#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// One of the `choices` of a ChoiceField or a Segmented.
inline QVariant choiceOf(const QVariant &value, const QString &text, const QString &icon = {})
{
    return QVariantMap{{"value", value}, {"text", text}, {"icon", icon}};
}

/// For descriptions that have a name and a label.
template <typename Kind>
QVariantList kindsAsChoices(const QList<Kind> &kinds)
{
    QVariantList choices;
    for (const Kind &kind : kinds)
        choices.append(choiceOf(kind.name, kind.label));
    return choices;
}

/// What QML sees of Rows.
class RowModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A panel's own object has one.")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged FINAL)

public:
    using QAbstractListModel::QAbstractListModel;

signals:
    void countChanged();
};

/// A list of Q_GADGETs. Each property of the gadget is a role, which a delegate takes as a typed, required property.
template <typename Row>
class Rows : public RowModel
{
public:
    using RowModel::RowModel;

    /// A view keeps its delegates, and hears only of the rows that differ.
    void show(const QList<Row> &rows)
    {
        const int before = rowCount();
        const auto after = static_cast<int>(rows.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.resize(after);
            endRemoveRows();
        }
        for (int row = 0; row < rowCount(); ++row) {
            if (std::exchange(m_rows[row], rows[row]) != rows[row])
                emit dataChanged(index(row), index(row));
        }
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows = rows;
            endInsertRows();
        }
        if (after != before)
            emit countChanged();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const Row row = m_rows.value(index.row());
        return Row::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&row);
    }
    QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        for (int property = 0; property < Row::staticMetaObject.propertyCount(); ++property)
            names.insert(Qt::UserRole + property, Row::staticMetaObject.property(property).name());
        return names;
    }

private:
    QList<Row> m_rows;
};

} // namespace pirouette::designer
