#pragma once

#include "format/entries/entry_settings.h"
#include "format/entries/table.h"

namespace pirouette::format {

/// What each column of a table is for. Columns count from 0, and -1 is none.
struct TableColumns {
    /// One for each column; empty where it has none.
    QStringList headings;
    /// Their cells are joined by a space.
    QList<qsizetype> label;
    qsizetype size = -1;
    qsizetype odds = -1;
    qsizetype color = -1;
    qsizetype image = -1;
    /// For each column, the role that holds its cells as text. Empty for those above, but for a part of a label.
    QStringList textRoles;

    /// "column 2 (Odds)", or "column 2" without a heading.
    QString inWords(qsizetype column) const;
};

/// `headings` is empty without a header, and `rows` are those below it. Follows `settings`, guesses the rest, and
/// adds its guesses to `notes`. Sets `error` if a stated column is not there.
TableColumns chooseColumns(const QStringList &headings, RowSpan rows, const EntrySettings &settings,
                           QList<Remark> *notes, Remark *error);

} // namespace pirouette::format
