#pragma once

#include "format/kinds/field.h"
#include "panels/timeline/lane_layout.h"

namespace pirouette::designer {

/// One number of one item over time.
struct ValueCurve {
    /// The same through edits.
    QString name() const { return item + u'.' + field.name; }

    QString item;
    QString label;
    format::Field field;
    /// In order of time. None if only clips or effects move it.
    QList<format::Key> keys;
    /// One for each of the sampled times.
    QList<double> values;
    bool hidden = false;
};

/// The numbers of the selected items that the current timeline moves, as the engine plays them.
class ValueCurves
{
public:
    static constexpr qsizetype most = 12;

    /// Brings them up to date for the times in view. The engine plays again only if something differs.
    void refresh(const LaneLayout &layout);
    void toggle(const QString &name);

    const QList<ValueCurve> &curves() const { return m_curves; }
    const QList<double> &times() const { return m_times; }
    /// Whether the selection has more than `most`.
    bool hasMore() const { return m_hasMore; }

private:
    void list(const Editor &editor, const QString &id, const QList<format::Track> &tracks);

    QList<ValueCurve> m_curves;
    QSet<QString> m_hidden;
    bool m_hasMore = false;
    /// What the values were sampled from.
    QList<double> m_times;
    format::Timeline m_tracks;
    QList<format::Item> m_items;
    QStringList m_names;
};

} // namespace pirouette::designer
