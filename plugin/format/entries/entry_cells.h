#pragma once

#include "format/entries/entry_list.h"

namespace pirouette::format {

/// Makes an entry of each row, by `list->columns`, or sets the error.
void readEntryCells(RowSpan rows, EntryList *list);

QString labelIn(const TableColumns &columns, const TableRow &row);

/// "row 5, column 2 (Odds): `cause`".
QString cellFault(const TableColumns &columns, const TableRow &row, qsizetype column, const QString &cause);

} // namespace pirouette::format
