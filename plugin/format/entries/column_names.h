#pragma once

#include <QStringList>

namespace pirouette::format {

/// Whether a header cell is one of the usual names for a label, size, odds, colour or image.
bool isKnownHeading(const QString &heading);

/// Whether the cell, standing alone above a list of names, is a heading rather than one of them.
bool isListHeading(const QString &heading);

/// One distinct role for each heading: `label`, `size`, `odds`, `color` or `image` for the best match of each, and
/// for the others a name that QML can use (`Ticket No.` is `ticketNo`, and an empty third heading is `column3`).
QStringList rolesForHeadings(const QStringList &headings);

} // namespace pirouette::format
