#include "format/entries/entry_settings.h"

#include <cmath>

namespace pirouette::format {

namespace {

bool isTextChoice(const QVariant &value)
{
    return value.typeId() == QMetaType::QString;
}

bool isNumberFromOne(const QVariant &value)
{
    const double number = value.toDouble();
    return value.typeId() != QMetaType::Bool && number >= 1 && number <= 1e9 && number == std::floor(number);
}

bool isNameOrNumber(const QVariant &value)
{
    return isTextChoice(value) || isNumberFromOne(value);
}

/// What `value` would have to be for this setting; null if it is that.
const char *unmetDemand(EntrySetting setting, const QVariant &value)
{
    using S = EntrySettings;
    if (setting == &S::firstRow || setting == &S::lastRow)
        return isNumberFromOne(value) ? nullptr : "a row's number, from 1";
    if (setting == &S::labelColumn && value.typeId() == QMetaType::QVariantList)
        return std::ranges::all_of(value.toList(), isNameOrNumber) ? nullptr : "a list of headings or numbers from 1";
    if (setting == &S::labelColumn || setting == &S::oddsColumn || setting == &S::sizeColumn)
        return isNameOrNumber(value) ? nullptr : "a heading, a number from 1, or \"\" for none";
    if (setting == &S::sheet)
        return isNameOrNumber(value) ? nullptr : "a name, or a number from 1";
    if (setting == &S::separator) {
        const QString text = value.toString();
        const bool usable = isTextChoice(value) && text.size() <= 1 && text != u'"' && text != u'\n' && text != u'\r';
        return usable ? nullptr : "one character, such as a comma, or \"\" for none";
    }
    return setting == &S::encoding || value.typeId() == QMetaType::Bool ? nullptr : "true or false";
}

} // namespace

const QList<EntrySettingRule> &entrySettingRules()
{
    using S = EntrySettings;
    static const QList<EntrySettingRule> rules{
        {&S::header, "header", "header to true or false", "--header or --no-header"},
        {&S::firstRow, "firstRow", "firstRow to the row where the list begins", "--first-row"},
        {&S::lastRow, "lastRow", "lastRow to the row where the list ends", "--last-row"},
        {&S::labelColumn, "labelColumn", "labelColumn to the column with the labels", "--label"},
        {&S::oddsColumn, "oddsColumn", "oddsColumn to the column with the odds, or to \"\" for none", "--odds"},
        {&S::sizeColumn, "sizeColumn", "sizeColumn to the column with the sizes, or to \"\" for none", "--size"},
        {&S::skipUnnamed, "skipUnnamed", "skipUnnamed to leave such rows out", "--skip-unnamed"},
        {&S::skipTotal, "skipTotal", "skipTotal to true or false", "--skip-total or --keep-total"},
        {&S::skipHidden, "skipHidden", "skipHidden to true or false", "--skip-hidden or --keep-hidden"},
        {&S::sheet, "sheet", "sheet to the one with the list", "--sheet"},
        {&S::separator, "separator", "separator to what divides the columns, or to \"\" for none", "--separator"},
        {&S::encoding, "encoding", "encoding to the file's, or save it as UTF-8", "--encoding"}};
    return rules;
}

QString explain(const Remark &remark, Audience audience)
{
    const auto rule = std::ranges::find(entrySettingRules(), remark.setting, &EntrySettingRule::setting);
    if (rule == entrySettingRules().end())
        return remark.text;
    const QString options = audience == Audience::Qml ? QString() : " (here: " + QString(rule->options) + u')';
    return remark.text + (remark.changesDraw ? ". Set " : ". If that is wrong, set ") + rule->advice + options + u'.';
}

Remark checkSettings(const EntrySettings &settings)
{
    for (const EntrySettingRule &rule : entrySettingRules()) {
        const QVariant &value = settings.*rule.setting;
        if (const char *demand = value.isNull() ? nullptr : unmetDemand(rule.setting, value)) {
            return {
                QStringLiteral("%1 cannot be %2: it must be %3").arg(rule.name, quotedCell(value.toString()), demand)};
        }
    }
    return {};
}

qsizetype findChoice(const QVariant &choice, const QStringList &names, const char *what, const char *owner,
                     QString *error)
{
    const QString wanted = choice.toString().simplified();
    QList<qsizetype> matches;
    QStringList known;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (isTextChoice(choice) && names[i].simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            matches.append(i);
        if (!names[i].isEmpty())
            known.append(quotedCell(names[i]));
    }
    if (matches.size() == 1)
        return matches.first();
    if (matches.isEmpty() && isNumberFromOne(choice) && choice.toInt() <= names.size())
        return choice.toInt() - 1;
    const QString name = isNumberFromOne(choice) ? wanted : quotedCell(wanted);
    const QString all = known.isEmpty() ? QStringLiteral("%1, with no headings").arg(names.size()) : known.join(u", ");
    *error = matches.isEmpty() ? QStringLiteral("there is no %1 %2: the %3 has %4").arg(what, name, owner, all)
                               : QStringLiteral("more than one %1 is called %2: give its number").arg(what, name);
    return -1;
}

QString quotedCell(const QString &text)
{
    constexpr qsizetype longest = 40;
    return u'"' + text.left(longest).simplified() +
           (text.size() > longest ? QStringLiteral("…\"") : QStringLiteral("\""));
}

} // namespace pirouette::format
