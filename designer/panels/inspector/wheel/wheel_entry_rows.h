#pragma once

#include "format/entries/entry_values.h"

#include <QAbstractListModel>
#include <QUrl>

namespace pirouette::designer {

/// A wheel's entries as the rows of a table. Rows are kept from one list to the next, so a field keeps its focus.
class WheelEntryRows : public QAbstractListModel
{
public:
    void show(const format::Entries &entries, const QList<QColor> &palette = {}, const QUrl &sceneUrl = {});

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    enum Role : int { Label = Qt::UserRole, Size, Odds, OwnOdds, Swatch, OwnColor, Picture, Chance };

    format::Entries m_entries;
    WheelSegments m_segments;
    QList<QColor> m_colors;
    QList<QColor> m_palette;
    QUrl m_sceneUrl;
    int m_rows = 0;
};

} // namespace pirouette::designer
