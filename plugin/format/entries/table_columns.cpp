#include "format/entries/table_columns.h"

#include "format/entries/cell_values.h"
#include "format/entries/column_kinds.h"
#include "format/entries/column_names.h"
#include "format/entries/entry_values.h"

namespace pirouette::format {

namespace {

class ColumnChooser
{
public:
    ColumnChooser(const QStringList &headings, RowSpan rows, const EntrySettings &settings, QList<Remark> *notes)
        : m_headed(!headings.isEmpty()),
          m_rows(rows),
          m_kinds(kindsOfColumns(sampleOf(rows), std::max(headings.size(), widthOf(rows)))),
          m_settings(settings),
          m_notes(notes)
    {
        columns.headings = headings;
        columns.headings.resize(m_kinds.size());
    }

    void choose()
    {
        columns.label = stated(&EntrySettings::labelColumn);
        columns.size = stated(&EntrySettings::sizeColumn).value(0, -1);
        columns.odds = stated(&EntrySettings::oddsColumn).value(0, -1);
        if (m_headed)
            claimByHeadings();
        if (m_settings.labelColumn.isNull() && columns.label.isEmpty())
            guessLabel();
        if (!m_headed)
            claimByContent();
        noteUnusedNumbers();
        nameTheRest();
    }

    TableColumns columns;
    Remark error;

private:
    QList<qsizetype> stated(EntrySetting setting)
    {
        const QVariant &value = m_settings.*setting;
        QList<qsizetype> found;
        for (const QVariant &choice :
             value.typeId() == QMetaType::QVariantList ? value.toList() : QVariantList{value}) {
            // A list with nothing in it has every column.
            if (choice.toString().isEmpty() || (!m_headed && m_rows.empty()))
                continue;
            QString cause;
            if (const qsizetype column = findChoice(choice, columns.headings, "column", "list", &cause); column >= 0)
                found.append(column);
            else
                error = {cause, setting};
        }
        return found;
    }

    bool isFree(qsizetype column) const
    {
        return column >= 0 && !columns.label.contains(column) &&
               !QList{columns.size, columns.odds, columns.color, columns.image}.contains(column);
    }

    /// From `first` on; -1 if there is none.
    qsizetype freeColumn(ColumnKind kind, qsizetype first = 0) const
    {
        for (qsizetype column = first; column < m_kinds.size(); ++column) {
            if (m_kinds[column] == kind && isFree(column))
                return column;
        }
        return -1;
    }

    /// The columns take the place of %1.
    void note(const QString &text, const QList<qsizetype> &about, EntrySetting setting, bool changesDraw)
    {
        QStringList names;
        for (const qsizetype column : about)
            names.append(columns.inWords(column));
        m_notes->append({text.arg(listInWords(names)), setting, changesDraw});
    }

    void claimByHeadings()
    {
        const auto headed = [this](const QString &name) {
            const qsizetype column = columnHeaded(columns.headings, name);
            return isFree(column) ? column : -1;
        };
        if (m_settings.sizeColumn.isNull())
            columns.size = headed(role::size);
        if (m_settings.sizeColumn.isNull() && columns.size >= 0 && holdsWordsAlone(columns.size)) {
            note("%1 holds no numbers, so it was not used for the sizes", {std::exchange(columns.size, -1)},
                 &EntrySettings::sizeColumn, false);
        }
        if (m_settings.oddsColumn.isNull())
            columns.odds = headed(role::odds);
        columns.color = headed(role::color);
        columns.image = headed(role::image);

        const QList<QList<qsizetype>> offered = labelColumnsHeaded(columns.headings);
        if (!m_settings.labelColumn.isNull() || offered.isEmpty())
            return;
        columns.label = offered.first();
        const bool doubtful =
            freeColumn(ColumnKind::Text) >= 0 && isDoubtfulLabel(columns.headings, columns.label.first());
        if (doubtful || offered.size() > 1 || columns.label.size() > 1)
            noteLabel(doubtful);
    }

    /// Such as the sizes of shirts.
    bool holdsWordsAlone(qsizetype column) const
    {
        const auto isWord = [&](const TableRow &row) { return isPlainWord(row.cells.value(column)); };
        const auto isNumber = [&](const TableRow &row) { return readCellNumber(row.cells.value(column)).has_value(); };
        return std::ranges::any_of(m_rows, isWord) && std::ranges::none_of(m_rows, isNumber);
    }

    /// The first free column of text, else the first free one with anything in it.
    void guessLabel()
    {
        qsizetype label = freeColumn(ColumnKind::Text);
        for (qsizetype column = 0; label < 0 && column < m_kinds.size(); ++column) {
            if (m_kinds[column] != ColumnKind::Empty && isFree(column))
                label = column;
        }
        if (label < 0)
            return;
        columns.label = {label};
        if (m_kinds.size() - m_kinds.count(ColumnKind::Empty) > 1)
            noteLabel(freeColumn(ColumnKind::Text) >= 0);
    }

    void noteLabel(bool doubtful)
    {
        note("the labels were taken from %1", columns.label, &EntrySettings::labelColumn, doubtful);
    }

    void claimByContent()
    {
        // Numbers before the label count the rows. Once one weight is stated, the other is not guessed.
        const qsizetype label = columns.label.value(0);
        if (m_settings.oddsColumn.isNull() && m_settings.sizeColumn.isNull()) {
            columns.odds = freeColumn(ColumnKind::Percent);
            columns.size = freeColumn(ColumnKind::Number, label);
            if (columns.odds < 0)
                columns.odds = freeColumn(ColumnKind::Number, label);
            if (columns.size >= 0) {
                note("the numbers in %1 were taken for sizes, which weight the draw", {columns.size},
                     &EntrySettings::sizeColumn, true);
            }
            if (columns.odds >= 0)
                note("the numbers in %1 were taken for the odds", {columns.odds}, &EntrySettings::oddsColumn, true);
        }
        columns.color = freeColumn(ColumnKind::Color);
        columns.image = freeColumn(ColumnKind::Picture);
    }

    void noteUnusedNumbers()
    {
        QList<qsizetype> unused;
        bool couldBeOdds = false;
        for (qsizetype column = 0; column < m_kinds.size(); ++column) {
            if (!holdsNumbers(m_kinds[column]) || !isFree(column))
                continue;
            unused.append(column);
            couldBeOdds = couldBeOdds || m_kinds[column] == ColumnKind::Percent || (m_headed && columns.size < 0);
        }
        if (!unused.isEmpty() && m_settings.oddsColumn.isNull() && m_settings.sizeColumn.isNull()) {
            note("the numbers in %1 were not used for the odds", unused, &EntrySettings::oddsColumn,
                 couldBeOdds && columns.odds < 0);
        }
    }

    void nameTheRest()
    {
        QStringList taken{role::label, role::size, role::odds, role::color, role::image};
        for (qsizetype column = 0; column < m_kinds.size(); ++column) {
            const bool named = isFree(column) || (columns.label.size() > 1 && columns.label.contains(column));
            columns.textRoles.append(named ? roleForHeading(columns.headings[column], column, taken) : QString());
            taken.append(columns.textRoles.last());
        }
    }

    bool m_headed;
    RowSpan m_rows;
    QList<ColumnKind> m_kinds;
    const EntrySettings &m_settings;
    QList<Remark> *m_notes;
};

} // namespace

QString TableColumns::inWords(qsizetype column) const
{
    const QString heading = headings.value(column).left(40).simplified();
    return "column " + QString::number(column + 1) + (heading.isEmpty() ? heading : " (" + heading + u')');
}

TableColumns chooseColumns(const QStringList &headings, RowSpan rows, const EntrySettings &settings,
                           QList<Remark> *notes, Remark *error)
{
    ColumnChooser chooser(headings, rows, settings, notes);
    chooser.choose();
    *error = chooser.error;
    return chooser.columns;
}

} // namespace pirouette::format
