#pragma once

#include "format/entries/entry_list.h"

#include <optional>

namespace pirouette::format {

/// Reads the sheet of an .xlsx file that `settings` name, else its first. Gives `list` the sheets' names and its
/// notes; or its error, and returns nothing.
std::optional<Table> readWorkbookSheet(const QByteArray &bytes, const EntrySettings &settings, EntryList *list);

} // namespace pirouette::format
