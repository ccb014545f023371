#pragma once

#include "types/draw/raffle.h"

namespace pirouette {

/// The revealed winners as a table, under a row of headings.
QList<QStringList> resultsTable(const Raffle &raffle);

} // namespace pirouette
