#pragma once

#include "format/entries/entry_values.h"
#include "format/entries/table_columns.h"

/// Reads a wheel's entries from one name per line, from a table with commas, semicolons or tabs, or from a workbook.
/// docs/entry-lists.md has the rules.
namespace pirouette::format {

struct EntryList {
    /// Each has a `label`, and its row's other cells that are not empty. `checkEntry` accepts them all.
    /// `size` and `odds` are numbers; the rest is text, and `image` is as written, but for forward slashes.
    Entries entries;
    /// What was guessed or left out.
    QList<Remark> notes;
    /// Why the list was refused, with the row and the column. There are no entries then.
    Remark error;

    /// How it was read, as far as the reading got.
    TableColumns columns;
    bool header = false;
    int firstRow = 1;
    int lastRow = 1;
    bool skipsTotals = false;
    QChar separator;
    /// Of a workbook: its sheets' names, and which was read.
    QStringList sheets;
    qsizetype sheet = -1;

    bool refused() const { return !error.text.isEmpty(); }
};

/// Text with no entries is an empty list.
PIROUETTE_EXPORT EntryList readEntryText(const QString &text, const EntrySettings &settings = {});
PIROUETTE_EXPORT EntryList readEntryBytes(const QByteArray &bytes, const EntrySettings &settings = {});
/// The remarks do not name the file.
PIROUETTE_EXPORT EntryList readEntryFile(const QString &path, const EntrySettings &settings = {});

} // namespace pirouette::format
