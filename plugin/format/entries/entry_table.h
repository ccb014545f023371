#pragma once

#include "format/entries/entry_list.h"

namespace pirouette::format {

/// Finds the table's header and columns, and turns the rows below into the entries of `list`, or sets its error.
void readEntryTable(const Table &table, const EntrySettings &settings, EntryList *list);

} // namespace pirouette::format
