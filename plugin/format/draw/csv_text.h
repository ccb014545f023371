#pragma once

#include "core/export.h"

#include <QStringList>

namespace pirouette::format {

/// CSV for a spreadsheet: UTF-8 with a byte-order mark, without which Excel garbles accents. Text that a spreadsheet
/// would run as a formula has an apostrophe before it.
PIROUETTE_EXPORT QByteArray csvBytes(const QList<QStringList> &rows);

} // namespace pirouette::format
