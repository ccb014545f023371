#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace pirouette::format {

constexpr qint64 maxEntryListBytes = qint64{32} << 20;
constexpr qint64 maxEntryListCells = 2'500'000;
constexpr int maxColumns = 100;

struct TableRow {
    /// From 1, as a spreadsheet numbers it: empty rows count, and a quoted line break does not.
    int number = 0;
    /// Trimmed and unquoted, without the empty cells at the end. Empty only in a row with a fault.
    QStringList cells;
    /// Of a workbook: the number that each cell holds, however its format rounds it. NaN for any other cell.
    QList<double> values;
    /// Whether it has a separator, if only before an empty cell.
    bool separated = false;
    bool hidden = false;
    /// Why the cell after the last of `cells` cannot be read; empty in a good row.
    QString fault;

    int filledCells() const { return static_cast<int>(cells.size() - cells.count(QString())); }
    bool isLoneCell() const { return filledCells() == 1; }
    /// Puts a cell after the others. In a row with a fault, which passing `maxColumns` gives it, only marks the place.
    void put(qsizetype column, QString cell);
};

using RowSpan = std::span<const TableRow>;

/// The rows of a text or a sheet that have something in them.
class Table
{
public:
    /// Guesses are made from so many rows.
    static constexpr qsizetype sampledRows = 200;

    /// Of a text. Null where each line is one name; a workbook has a tab.
    QChar separator;

    /// False if the row has a fault, or is given one because it passes a limit. Nothing may follow it then.
    bool add(TableRow row);
    RowSpan rows() const { return m_rows; }

private:
    std::vector<TableRow> m_rows;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// The first `Table::sampledRows` of them.
RowSpan sampleOf(RowSpan rows);
/// The most cells that one of them has; at least 1.
qsizetype widthOf(RowSpan rows);

/// Without the spaces round it, and without what cannot be seen there, such as a byte-order mark.
QString trimmedCell(QStringView cell);

/// "a, b and c". There must be at least one.
QString listInWords(QStringList words);
/// "row 4", or "3 rows (4, 7 and 9)".
QString rowsInWords(const QList<int> &numbers);

QString tooManyEntries();
QString tooManyCells();
QString tooManyBytes();

} // namespace pirouette::format
