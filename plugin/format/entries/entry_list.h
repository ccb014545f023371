#pragma once

#include "format/entries/entry_values.h"

#include <optional>

/// Reads a wheel's entries from one name per line, or from a table with commas, semicolons or tabs.
/// docs/wheels.md has the rules.
namespace pirouette::format {

constexpr qint64 maxEntryListBytes = qint64{32} << 20;
constexpr qint64 maxEntryListCells = 2'500'000;

struct EntryList {
    /// Each has a `label`, and its row's other cells that are not empty. `checkEntry` accepts them all.
    /// `size` and `odds` are numbers; the rest is text, and `image` is as written, but for forward slashes.
    Entries entries;
    /// The columns' roles, from left to right.
    QStringList roles;
};

/// On failure `error` gives the row, the column and the cause. Text with no entries is an empty list.
PIROUETTE_EXPORT std::optional<EntryList> readEntryText(const QString &text, QString *error);

/// `encoding` may be empty, for Unicode or Windows-1252.
PIROUETTE_EXPORT std::optional<EntryList> readEntryBytes(const QByteArray &bytes, const QString &encoding,
                                                         QString *error);

/// Errors begin with the path.
PIROUETTE_EXPORT std::optional<EntryList> readEntryFile(const QString &path, const QString &encoding, QString *error);

} // namespace pirouette::format
