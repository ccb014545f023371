#pragma once

#include "format/entries/entry_list.h"

namespace pirouette::test {

/// Such as `Tea size=2 | Cake`, or `error: ...`.
inline QString summaryOf(const format::EntryList &list)
{
    if (list.refused())
        return "error: " + list.error.text;
    QStringList lines;
    for (QVariantMap entry : list.entries) {
        QString line = entry.take("label").toString();
        for (auto role = entry.cbegin(); role != entry.cend(); ++role)
            line += ' ' + role.key() + '=' + role->toString();
        lines.append(line);
    }
    return lines.join(" | ");
}

/// Such as `Tea | Cake`, or `error: ...`.
inline QString labelsOf(format::EntryList list)
{
    for (QVariantMap &entry : list.entries)
        entry = {{"label", entry.value("label")}};
    return summaryOf(list);
}

/// The settings that its notes name, such as `header! labelColumn -`: "!" marks a warning, and "-" a note with none.
inline QString guessesOf(const format::EntryList &list)
{
    QStringList names;
    for (const format::Remark &note : list.notes) {
        const auto &rules = format::entrySettingRules();
        const auto rule = std::ranges::find(rules, note.setting, &format::EntrySettingRule::setting);
        names.append(QString(rule == rules.end() ? "-" : rule->name) + (note.changesDraw ? "!" : ""));
    }
    return names.join(' ');
}

} // namespace pirouette::test
