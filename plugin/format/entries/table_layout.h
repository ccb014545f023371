#pragma once

#include "format/entries/row_reader.h"

namespace pirouette::format {

/// How a list is laid out, as judged from its first rows.
struct TableLayout {
    /// The text after Excel's `sep=` line, and the number of its first row.
    QStringView text;
    int firstNumber = 1;
    /// Null where each line is one name.
    QChar separator;
    /// Rows up to this number are the title and the header; 0 where there is neither.
    int lastHeadRow = 0;
    /// Empty without a header.
    QStringList headings;
    /// Each column's role.
    QStringList roles;
    /// The text is a single row, and each cell is a name.
    bool across = false;

    RowReader rows() const { return {text, separator, firstNumber}; }
};

TableLayout findTableLayout(QStringView text);

} // namespace pirouette::format
