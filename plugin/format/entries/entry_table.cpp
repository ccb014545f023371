#include "format/entries/entry_table.h"

#include "format/entries/cell_values.h"
#include "format/item_properties.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

class EntryTable
{
public:
    EntryTable(const TableLayout &layout, QString *error) : m_layout(layout), m_roles(layout.roles), m_error(error) {}

    std::optional<EntryList> read()
    {
        if (!collectRows())
            return std::nullopt;
        dropTotalRow();
        chooseDecimalMark();
        m_entries.resize(std::ssize(m_rows));
        if (!readTexts() || !readWeights(role::size) || !readWeights(role::odds))
            return std::nullopt;
        return EntryList{m_entries, m_roles};
    }

private:
    bool fail(const TableRow &row, qsizetype column, const QString &cause)
    {
        const QString heading = m_layout.headings.value(column).left(40);
        *m_error = QStringLiteral("row %1, column %2%3: %4")
                       .arg(QString::number(row.number), QString::number(column + 1),
                            heading.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(heading), cause);
        return false;
    }

    bool failValue(const TableRow &row, qsizetype column, const char *cause)
    {
        return fail(row, column,
                    QStringLiteral("\"%1\" %2").arg(row.cells.value(column).left(40), QLatin1String(cause)));
    }

    bool collectRows()
    {
        RowReader reader = m_layout.rows();
        qint64 cells = 0;
        for (TableRow row; reader.next(&row);) {
            if (!row.fault.isEmpty())
                return fail(row, row.cells.size(), row.fault);
            // A header that comes again is where two lists were joined.
            if (row.number <= m_layout.lastHeadRow || (row.cells.size() > 1 && row.cells == m_layout.headings))
                continue;
            if (std::ssize(m_rows) == maxEntries)
                return fail(row, 0, QStringLiteral("a list can have at most %1 entries").arg(maxEntries));
            cells += row.cells.size();
            if (cells > maxEntryListCells)
                return fail(row, 0, QStringLiteral("a list can have at most %1 cells").arg(maxEntryListCells));
            if (!addColumnsFor(row))
                return false;
            m_rows.push_back(row);
        }
        if (m_layout.across)
            turnRowIntoColumn();
        return true;
    }

    bool addColumnsFor(const TableRow &row)
    {
        // A stray comma moves the cells after it. A tab is never stray.
        const qsizetype headings = m_layout.headings.size();
        if (headings > 0 && row.cells.size() > headings && m_layout.separator != u'\t') {
            return failValue(row, row.cells.size() - 1,
                             "has no heading: put quotation marks round a cell that holds the separator");
        }
        while (m_roles.size() < row.cells.size())
            m_roles.append(QStringLiteral("column%1").arg(m_roles.size() + 1));
        return true;
    }

    void turnRowIntoColumn()
    {
        const TableRow across = m_rows.front();
        m_rows.clear();
        for (const QString &cell : across.cells) {
            if (!cell.isEmpty())
                m_rows.push_back({.number = across.number, .cells = {cell}});
        }
        m_roles = {role::label};
    }

    /// A last row that is called Total, or nothing, and holds the sum of a column.
    void dropTotalRow()
    {
        static const QRegularExpression total(
            QStringLiteral("^((grand )?totals?|sum|summe|gesamt|合计|总计|合計|總計|):?$"),
            QRegularExpression::CaseInsensitiveOption);
        if (m_rows.size() < 3 || !total.match(m_rows.back().cells.value(m_roles.indexOf(role::label))).hasMatch())
            return;
        for (qsizetype column = 0; column < m_rows.back().cells.size(); ++column) {
            const auto claimed = readCellNumber(m_rows.back().cells[column]);
            if (!claimed)
                continue;
            double sum = -claimed->value;
            for (const TableRow &row : m_rows)
                sum += readCellNumber(row.cells.value(column)).value_or(CellNumber{}).value;
            if (std::abs(sum - claimed->value) < 0.01 * claimed->value) {
                m_rows.pop_back();
                return;
            }
        }
    }

    /// The mark that the other numbers prove, else the one that goes with the separator.
    void chooseDecimalMark()
    {
        const QList<qsizetype> columns{m_roles.indexOf(role::size), m_roles.indexOf(role::odds)};
        for (const TableRow &row : m_rows) {
            for (const qsizetype column : columns) {
                const auto number = readCellNumber(row.cells.value(column));
                if (number && !number->decimalMark.isNull()) {
                    m_decimalMark = number->decimalMark;
                    m_markIsProved = true;
                    return;
                }
            }
        }
        m_decimalMark = m_layout.separator == u';' ? u',' : u'.';
    }

    bool readTexts()
    {
        const qsizetype labelColumn = m_roles.indexOf(role::label);
        for (qsizetype i = 0; i < m_entries.size(); ++i) {
            const TableRow &row = m_rows[i];
            QVariantMap &entry = m_entries[i];
            entry.insert(role::label, QString());
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                QString cell = row.cells[column];
                const QString &name = m_roles.at(column);
                if (cell.isEmpty() || name == role::size || name == role::odds)
                    continue;
                if (name == role::color) {
                    const QColor color = readCellColor(cell);
                    if (!color.isValid())
                        return failValue(row, column, "is not a colour such as #e8505b or tomato");
                    cell = colorText(color);
                } else if (name == role::image) {
                    cell.replace(u'\\', u'/');
                }
                entry.insert(name, cell);
            }
            if (labelColumn >= 0 && row.cells.value(labelColumn).isEmpty() && !entry.contains(role::image))
                return fail(row, labelColumn, QStringLiteral("the entry has no label and no image"));
        }
        return true;
    }

    std::optional<CellNumber> readWeight(const TableRow &row, qsizetype column)
    {
        const QString &cell = row.cells[column];
        const bool perCent = m_layout.headings.value(column).contains(u'%') && !cell.contains(u'%');
        const auto number = readCellNumber(perCent ? cell + u'%' : cell, m_decimalMark);
        if (!number)
            failValue(row, column, "is not a number");
        else if (number->ambiguous && !m_markIsProved && !cell.contains(m_decimalMark))
            failValue(row, column, "may have a decimal mark or a thousands mark: write it like 1250 or 1.25");
        else if (const QString fault = checkEntry({{m_roles.at(column), number->value}}); !fault.isEmpty())
            fail(row, column, fault);
        else
            return number;
        return std::nullopt;
    }

    bool readWeights(const QString &name)
    {
        const qsizetype column = m_roles.indexOf(name);
        if (column < 0)
            return true;
        QList<qsizetype> blanks;
        qsizetype percentages = 0;
        const TableRow *firstAboveOne = nullptr;
        double sum = 0;
        for (qsizetype i = 0; i < m_entries.size(); ++i) {
            if (m_rows[i].cells.value(column).isEmpty()) {
                blanks.append(i);
                continue;
            }
            const std::optional<CellNumber> number = readWeight(m_rows[i], column);
            if (!number)
                return false;
            percentages += number->percent ? 1 : 0;
            if (!number->percent && number->value > 1 && !firstAboveOne)
                firstAboveOne = &m_rows[i];
            sum += number->value;
            m_entries[i].insert(name, number->value);
        }
        if (percentages == 0)
            return true;
        if (firstAboveOne)
            return failValue(*firstAboveOne, column, "stands among percentages: give it a % sign");
        // The default of 1 would be 100% here, so empty cells share what the others leave.
        if (!blanks.isEmpty() && sum > 1 - 1e-9)
            return fail(m_rows[blanks.first()], column,
                        QStringLiteral("the cell is empty, and the others use up 100%"));
        for (const qsizetype i : blanks)
            m_entries[i].insert(name, (1 - sum) / static_cast<double>(blanks.size()));
        return true;
    }

    const TableLayout &m_layout;
    QStringList m_roles;
    QString *m_error;
    std::vector<TableRow> m_rows;
    Entries m_entries;
    QChar m_decimalMark;
    bool m_markIsProved = false;
};

} // namespace

std::optional<EntryList> readEntryTable(const TableLayout &layout, QString *error)
{
    return EntryTable(layout, error).read();
}

} // namespace pirouette::format
