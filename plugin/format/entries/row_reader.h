#pragma once

#include "format/entries/table.h"

namespace pirouette::format {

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
