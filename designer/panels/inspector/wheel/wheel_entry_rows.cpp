#include "panels/inspector/wheel/wheel_entry_rows.h"

#include "format/asset_paths.h"
#include "visuals/wheel/wheel_colors.h"

#include <QLocale>

namespace pirouette::designer {

namespace {

/// Short enough for its column, and never 0% for an entry that can win.
QString chanceText(double chance)
{
    const double percent = chance * 100;
    if (percent > 0 && percent < 0.01)
        return u'<' + QLocale().toString(0.01) + u'%';
    return QLocale().toString(percent, 'g', percent < 1 ? 2 : 3) + u'%';
}

QUrl pictureOf(const QVariantMap &entry, const QUrl &sceneUrl)
{
    const QString path = entry.value(format::role::image).toString();
    return path.isEmpty() ? QUrl() : format::resolveAsset(path, sceneUrl);
}

} // namespace

void WheelEntryRows::show(const format::Entries &entries, const QList<QColor> &palette, const QUrl &sceneUrl)
{
    if (entries == m_entries && palette == m_palette && sceneUrl == m_sceneUrl)
        return;
    const int rows = static_cast<int>(entries.size());
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    m_entries = entries;
    m_segments = format::segmentsOf(entries);
    m_palette = palette;
    m_sceneUrl = sceneUrl;
    m_colors = segmentColors(entries, palette);
    if (m_rows > 0)
        emit dataChanged(index(0), index(m_rows - 1));
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

QVariant WheelEntryRows::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= m_rows)
        return {};
    const QVariantMap &entry = m_entries[index.row()];
    switch (role) {
    case Label:
        return format::entryLabel(entry);
    case Size:
        return format::entryWeights(entry).size;
    case Odds:
        return format::entryWeights(entry).odds;
    case OwnOdds:
        return entry.contains(format::role::odds);
    case Swatch:
        return m_colors[index.row()];
    case OwnColor:
        return entry.contains(format::role::color);
    case Picture:
        return pictureOf(entry, m_sceneUrl);
    case Chance:
        return chanceText(m_segments.chance(index.row()));
    default:
        return {};
    }
}

QHash<int, QByteArray> WheelEntryRows::roleNames() const
{
    return {{Label, "label"},   {Size, "size"},         {Odds, "odds"},       {OwnOdds, "ownOdds"},
            {Swatch, "swatch"}, {OwnColor, "ownColor"}, {Picture, "picture"}, {Chance, "chance"}};
}

} // namespace pirouette::designer
