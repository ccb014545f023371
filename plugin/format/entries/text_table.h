#pragma once

#include "format/entries/entry_settings.h"
#include "format/entries/table.h"

namespace pirouette::format {

/// Splits text at the separator that `settings` state, that Excel's `sep=` line names, or else that its rows suggest.
Table readTextTable(QStringView text, const EntrySettings &settings, QList<Remark> *notes);

} // namespace pirouette::format
