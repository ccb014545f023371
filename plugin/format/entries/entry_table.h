#pragma once

#include "format/entries/entry_list.h"
#include "format/entries/table_layout.h"

namespace pirouette::format {

/// Turns the rows below the header into entries.
std::optional<EntryList> readEntryTable(const TableLayout &layout, QString *error);

} // namespace pirouette::format
