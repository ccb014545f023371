#include "format/entries/entry_table.h"

#include "format/entries/cell_values.h"
#include "format/entries/column_kinds.h"
#include "format/entries/entry_cells.h"
#include "format/entries/table_head.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

/// Decides which rows of a table are entries.
class EntryRows
{
public:
    EntryRows(const Table &table, const EntrySettings &settings, EntryList *list)
        : m_table(table), m_settings(settings), m_list(*list)
    {
    }

    void read()
    {
        RowSpan all = m_table.rows();
        while (!all.empty() && !m_settings.lastRow.isNull() && all.back().number > m_settings.lastRow.toInt() &&
               all.back().fault.isEmpty())
            all = all.first(all.size() - 1);
        m_list.lastRow = std::max(all.empty() ? 1 : all.back().number, m_settings.lastRow.toInt());
        const TableHead head = findTableHead(all, m_settings, &m_list.notes);
        m_list.header = head.header;
        m_list.firstRow = head.titleRows < std::ssize(all) ? all[head.titleRows].number : m_settings.firstRow.toInt();
        m_list.separator = m_table.separator;
        if (head.header)
            m_headings = all[head.titleRows].cells;
        m_rows.assign(all.begin() + head.rows(), all.end());
        if (!head.header)
            turnRowIntoColumn();

        if (head.header)
            leaveOutRepeatedHeaders();
        leaveOutHidden();
        m_list.columns = chooseColumns(m_headings, m_rows, m_settings, &m_list.notes, &m_list.error);
        if (!all.empty() && !all.back().fault.isEmpty())
            m_list.error = {cellFault(m_list.columns, all.back(), all.back().cells.size(), all.back().fault)};
        if (m_list.refused() || !checkWidths())
            return;
        leaveOutTotals();
        if (!leaveOutUnnamed())
            return;
        noteFooter(all);
        if (std::ssize(m_rows) > maxEntries)
            m_list.error = {tooManyEntries()};
        else
            readEntryCells(m_rows, &m_list);
        if (m_rows.empty() && !all.empty())
            m_list.notes.append({"no row is left to be an entry", &EntrySettings::header, true});
    }

private:
    template <typename Test>
    QList<int> numbersOf(const Test &test) const
    {
        QList<int> numbers;
        for (const TableRow &row : m_rows) {
            if (test(row))
                numbers.append(row.number);
        }
        return numbers;
    }

    /// The rows take the place of %1 in `reason`. If they could be entries, `doubt` is the setting that settles it.
    template <typename Test>
    void leaveOut(const Test &test, const QString &reason, EntrySetting doubt = nullptr)
    {
        if (const QList<int> numbers = numbersOf(test); !numbers.isEmpty()) {
            const char *verb = numbers.size() == 1 ? ", and was left out" : ", and were left out";
            m_list.notes.append({reason.arg(rowsInWords(numbers)) + verb, doubt, doubt != nullptr});
            std::erase_if(m_rows, test);
        }
    }

    /// A header that comes again is where two lists were joined. But a single word, such as Prize, may be an entry
    /// that was mistaken for the header.
    void leaveOutRepeatedHeaders()
    {
        const bool doubtful = m_headings.size() == 1 && m_settings.header.isNull();
        leaveOut([this](const TableRow &row) { return row.cells == m_headings; }, "%1 repeated the header",
                 doubtful ? &EntrySettings::header : nullptr);
    }

    void turnRowIntoColumn()
    {
        if (m_rows.size() != 1 || m_rows[0].filledCells() < 3 || !holdsOnlyText(m_rows[0]) ||
            !m_settings.labelColumn.isNull())
            return;
        const TableRow across = std::exchange(m_rows, {}).front();
        for (const QString &cell : across.cells) {
            if (!cell.isEmpty())
                m_rows.push_back({.number = across.number, .cells = {cell}});
        }
        m_list.notes.append({"each cell of the only row was taken for an entry", &EntrySettings::labelColumn, true});
    }

    void leaveOutHidden()
    {
        const auto isHidden = [](const TableRow &row) { return row.hidden; };
        if (m_settings.skipHidden.toBool()) {
            leaveOut(isHidden, "%1 had been hidden");
        } else if (const QList<int> hidden = numbersOf(isHidden); !hidden.isEmpty() && m_settings.skipHidden.isNull()) {
            m_list.notes.append(
                {"the sheet hides " + rowsInWords(hidden) + ", which can win too", &EntrySettings::skipHidden, true});
        }
    }

    /// A stray comma moves the cells after it. A tab is never stray.
    bool checkWidths()
    {
        const auto wide =
            std::ranges::find_if(m_rows, [this](const TableRow &row) { return row.cells.size() > m_headings.size(); });
        if (m_headings.isEmpty() || wide == m_rows.end() || m_table.separator == u'\t')
            return true;
        m_list.error = {cellFault(m_list.columns, *wide, wide->cells.size() - 1,
                                  quotedCell(wide->cells.last()) +
                                      " has no heading: put quotation marks round a cell that holds the separator")};
        return false;
    }

    bool holdsSum(qsizetype column) const
    {
        const auto valueIn = [column](const TableRow &row) {
            return readCellNumber(row.cells.value(column)).value_or(CellNumber{}).value;
        };
        const double claimed = valueIn(m_rows.back());
        double sum = -claimed;
        for (qsizetype i = 0; claimed > 0 && i < std::ssize(m_rows); ++i)
            sum += valueIn(m_rows[i]);
        return std::abs(sum - claimed) < 0.01 * claimed;
    }

    /// Unless told, it leaves out only a last row that is called just Total, or nothing, and holds a column's sum.
    void leaveOutTotals()
    {
        static const QString words = QStringLiteral("(grand |sub-?)?totals?|summe|gesamt|合计|总计|合計|總計");
        constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
        static const QRegularExpression whole("^(" + words + "|sum):?$", anyCase);
        static const QRegularExpression inside("(^|\\s)(" + words + ")($|[\\s:])", anyCase);
        const auto isTotal = [this](const TableRow &row) {
            const QString label = labelIn(m_list.columns, row);
            const QString name = label.isEmpty() ? row.cells.value(0) : label;
            // "Total Recall" is a film, unless it has a number beside it.
            return name.contains(whole) || (name.contains(inside) && !holdsOnlyText(row));
        };
        if (m_rows.empty() || m_settings.skipTotal == QVariant(false))
            return;
        const bool guessed = m_settings.skipTotal.isNull();
        const QString label = labelIn(m_list.columns, m_rows.back());
        bool sums = false;
        for (qsizetype column = 0; column < m_rows.back().cells.size(); ++column)
            sums = sums || (m_rows.size() > 2 && (label.isEmpty() || label.contains(whole)) && holdsSum(column));
        if (sums) {
            m_list.notes.append({rowsInWords({m_rows.back().number}) + " was taken for a total, and left out",
                                 guessed ? &EntrySettings::skipTotal : nullptr, guessed && !label.isEmpty()});
            m_rows.pop_back();
        }
        const QList<int> others = numbersOf(isTotal);
        m_list.skipsTotals = !guessed || (sums && others.isEmpty());
        if (!guessed)
            leaveOut(isTotal, "%1 read like a total");
        else if (!others.isEmpty())
            m_list.notes.append(
                {"what reads like a total in " + rowsInWords(others) + " can win too", &EntrySettings::skipTotal});
    }

    /// A last row that stands apart, or has one cell where the others have several, may be a remark.
    void noteFooter(RowSpan all)
    {
        if (m_rows.size() < 4 || !m_settings.lastRow.isNull())
            return;
        const auto skipsRows = [](const TableRow &above, const TableRow &row) { return row.number > above.number + 1; };
        const RowSpan body =
            all.subspan(std::ranges::find(all, m_rows.front().number, &TableRow::number) - all.begin());
        const bool apart =
            body.end() - std::ranges::adjacent_find(body, skipsRows) == 2 && body.back().number == m_rows.back().number;
        if (m_rows.back().isLoneCell() && (apart || std::ranges::count_if(m_rows, &TableRow::isLoneCell) == 1)) {
            m_list.notes.append({rowsInWords({m_rows.back().number}) + " (" + quotedCell(m_rows.back().cells.last()) +
                                     ") may be a remark below the list, and can win",
                                 &EntrySettings::lastRow});
        }
    }

    bool leaveOutUnnamed()
    {
        const TableColumns &columns = m_list.columns;
        const auto isUnnamed = [&](const TableRow &row) {
            return !columns.label.isEmpty() && labelIn(columns, row).isEmpty() &&
                   row.cells.value(columns.image).isEmpty();
        };
        if (m_settings.skipUnnamed.toBool())
            leaveOut(isUnnamed, "%1 had no label");
        const auto first = std::ranges::find_if(m_rows, isUnnamed);
        if (first == m_rows.end())
            return true;
        const QList<int> all = numbersOf(isUnnamed);
        const QString cause = "the entry has no label and no image. " +
                              (all.size() == 1 ? "1 row is" : rowsInWords(all) + " are") + " like that";
        m_list.error = {cellFault(columns, *first, columns.label.first(), cause), &EntrySettings::skipUnnamed};
        return false;
    }

    const Table &m_table;
    const EntrySettings &m_settings;
    EntryList &m_list;
    QStringList m_headings;
    std::vector<TableRow> m_rows;
};

} // namespace

void readEntryTable(const Table &table, const EntrySettings &settings, EntryList *list)
{
    EntryRows(table, settings, list).read();
}

} // namespace pirouette::format
