#pragma once

#include <QStringList>

namespace pirouette::format {

constexpr int maxColumns = 100;

struct TableRow {
    /// From 1, as a spreadsheet numbers it: empty rows count, and a quoted line break does not.
    int number = 0;
    /// Trimmed and unquoted, without the empty cells at the end. Never empty.
    QStringList cells;
    /// Whether it has a separator, if only before an empty cell.
    bool separated = false;
    /// Why the cell after the last of `cells` cannot be read; empty in a good row.
    QString fault;

    int filledCells() const { return static_cast<int>(cells.size() - cells.count(QString())); }
};

/// Splits text into rows of cells as RFC 4180 does, under any line ending, and skips rows that have nothing in them.
/// With a null separator each line is one cell.
class RowReader
{
public:
    RowReader(QStringView text, QChar separator, int firstNumber = 1);

    /// False at the end. Nothing follows a row with a fault.
    bool next(TableRow *row);

private:
    bool endsCell(qsizetype position) const;
    qsizetype skipSpaces(qsizetype position) const;
    qsizetype closingQuote(qsizetype opening) const;
    QString readCell(QString *fault);

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_number;
};

} // namespace pirouette::format
