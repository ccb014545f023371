#pragma once

#include "format/entries/entry_settings.h"
#include "format/entries/table.h"

namespace pirouette::format {

/// What stands above a table's entries.
struct TableHead {
    qsizetype titleRows = 0;
    /// Whether the row below the title is a header.
    bool header = false;

    qsizetype rows() const { return titleRows + (header ? 1 : 0); }
};

/// Follows `settings`, guesses the rest, and adds its guesses to `notes`.
TableHead findTableHead(RowSpan rows, const EntrySettings &settings, QList<Remark> *notes);

struct NamedHeader {
    qsizetype index = -1;
    qsizetype knownHeadings = 0;
};

/// The row of several cells that has the most of the known headings, with nothing but a title above it.
NamedHeader findNamedHeader(RowSpan rows, const EntrySettings &settings);

} // namespace pirouette::format
