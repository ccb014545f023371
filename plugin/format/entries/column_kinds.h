#pragma once

#include "format/entries/table.h"

namespace pirouette::format {

enum class ColumnKind { Empty, Text, Number, Percent, Color, Picture };

/// For each column, what at least half of its cells are, so that one slip is reported and does not change its meaning.
QList<ColumnKind> kindsOfColumns(RowSpan rows, qsizetype width = 1);

bool holdsNumbers(ColumnKind kind);
bool holdsOnlyText(const TableRow &row);

/// Whether a cell where a number could stand is a word, and not a number gone wrong such as `n/a` or `#DIV/0!`.
bool isPlainWord(const QString &cell);

} // namespace pirouette::format
