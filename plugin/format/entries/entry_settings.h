#pragma once

#include "core/export.h"

#include <QVariant>

namespace pirouette::format {

/// What a person has stated about a list. Whatever is null is guessed. The names are WheelEntries' properties.
struct EntrySettings {
    /// True or false.
    QVariant header;
    /// The row, from 1, that holds the header or else the first entry.
    QVariant firstRow;
    /// The row of the last entry.
    QVariant lastRow;
    /// A heading, a number from 1, or "" for none. The label may have a list of them.
    QVariant labelColumn;
    QVariant oddsColumn;
    QVariant sizeColumn;
    /// True or false.
    QVariant skipUnnamed;
    QVariant skipTotal;
    QVariant skipHidden;
    /// Of a workbook: a name, or a number from 1.
    QVariant sheet;
    /// Of text: one character, or "" where each line is one name.
    QVariant separator;
    QVariant encoding;
};

using EntrySetting = QVariant EntrySettings::*;

/// Something that the reader has to say: a guess, what it left out, or why it refused the list.
struct Remark {
    /// In plain words, with no full stop and no name of a setting.
    QString text;
    /// What settles it, or null.
    EntrySetting setting = nullptr;
    /// Whether a wrong guess here changes who can win, or how likely. A refusal always does.
    bool changesDraw = true;
};

struct EntrySettingRule {
    EntrySetting setting;
    const char *name;
    /// Follows "Set", after a remark that this setting settles.
    const char *advice;
    /// The options of `pirouette entries` that do the same.
    const char *options;
};

PIROUETTE_EXPORT const QList<EntrySettingRule> &entrySettingRules();

enum class Audience { Qml, CommandLine };

/// The remark, and how to settle it.
PIROUETTE_EXPORT QString explain(const Remark &remark, Audience audience = Audience::Qml);

/// Refuses a value of the wrong type. The remark is empty if there is none.
Remark checkSettings(const EntrySettings &settings);

/// The place in `names` that `choice` picks, by name in any letter case or by number from 1. On failure -1, and
/// `error` lists the names. It calls them `what`, such as "column", of an `owner`, such as "list".
qsizetype findChoice(const QVariant &choice, const QStringList &names, const char *what, const char *owner,
                     QString *error);

/// A user's text in quotation marks, on one line and cut short enough for a message.
QString quotedCell(const QString &text);

} // namespace pirouette::format
