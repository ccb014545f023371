#pragma once

#include "format/entries/entry_settings.h"

#include <QStringList>

namespace pirouette::format {

/// Whether a cell is one of the usual headings, or one that `settings` name.
bool isKnownHeading(const QString &cell, const EntrySettings &settings);

/// Whether the cell, standing alone above a list of names, is a heading rather than one of them.
bool isListHeading(const QString &cell, const EntrySettings &settings);

/// Whether the cell reads like the heading of a list, even if not surely enough to be taken for one.
bool readsLikeHeading(const QString &cell);

/// The column whose heading is the most usual one for the role `size`, `odds`, `color` or `image`; or -1.
qsizetype columnHeaded(const QStringList &headings, const QString &role);

/// The columns that the headings offer for the label, the best first. One choice may be a first and a last name.
QList<QList<qsizetype>> labelColumnsHeaded(const QStringList &headings);

/// Whether that heading may well not be the labels', given the others: a job's "Title", or "Name" beside "First name".
bool isDoubtfulLabel(const QStringList &headings, qsizetype column);

/// A name that QML can use for a column, unlike those `taken`: `Ticket No.` is `ticketNo`, and a third column with no
/// heading is `column3`.
QString roleForHeading(const QString &heading, qsizetype column, const QStringList &taken);

} // namespace pirouette::format
