#include "commands/entries_command.h"

#include "commands/command_line.h"

#include "format/entries/entry_list.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace pirouette::commands {

namespace {

/// Sets `error` if two options contradict each other.
format::EntrySettings entrySettingsFrom(const QCommandLineParser &parser, QString *error)
{
    const auto given = [&](const QString &option) { return parser.isSet(option) ? parser.value(option) : QVariant(); };
    const auto either = [&](const QString &yes, const QString &no) {
        if (parser.isSet(yes) && parser.isSet(no))
            *error = QStringLiteral("Give --%1 or --%2, not both.").arg(yes, no);
        return parser.isSet(yes) || parser.isSet(no) ? parser.isSet(yes) : QVariant();
    };
    return {.header = either("header", "no-header"),
            .firstRow = given("first-row"),
            .lastRow = given("last-row"),
            .labelColumn = parser.isSet("label") ? QVariant(parser.values("label")).toList() : QVariant(),
            .oddsColumn = given("odds"),
            .sizeColumn = given("size"),
            .skipUnnamed = parser.isSet("skip-unnamed"),
            .skipTotal = either("skip-total", "keep-total"),
            .skipHidden = either("skip-hidden", "keep-hidden"),
            .sheet = given("sheet"),
            .separator = parser.value("separator") == u"tab" ? QStringLiteral("\t") : given("separator"),
            .encoding = given("encoding")};
}

} // namespace

int runEntries(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints a wheel's entry list as it is read, as a JSON array. What was guessed or "
                                     "left out goes to the standard error.\nA COLUMN is a heading, a number from 1, or "
                                     "\"\" for none.");
    parser.addOptions({
        {"header", "The list has a header."},
        {"no-header", "The list has no header."},
        {"first-row", "The row of the header, or of the first entry.", "N"},
        {"last-row", "The row of the last entry.", "N"},
        {"label", "The labels. Repeat it to join columns.", "COLUMN"},
        {"odds", "The odds.", "COLUMN"},
        {"size", "The sizes of the wedges.", "COLUMN"},
        {"skip-unnamed", "Leave out rows with no label."},
        {"skip-total", "Leave out rows called Total, Subtotal and the like."},
        {"keep-total", "Keep them."},
        {"skip-hidden", "Leave out a workbook's hidden rows."},
        {"keep-hidden", "Keep them."},
        {"sheet", "A workbook's sheet, by name or by number from 1.", "SHEET"},
        {"separator", "What divides the columns: a character, tab, or \"\" for none.", "CHAR"},
        {"encoding", "For text that is not Unicode: Windows-1252, GBK, Big5 and so on.", "NAME"},
    });
    if (const std::optional<int> code = parseArguments(parser, "entries FILE [OPTION]...", arguments))
        return *code;
    QString error;
    const format::EntrySettings settings = entrySettingsFrom(parser, &error);
    if (!error.isEmpty())
        return fail(error, Misused);

    const QString path = parser.positionalArguments().first();
    const format::EntryList list = format::readEntryFile(path, settings);
    const auto words = [&](const format::Remark &remark) {
        return path + ": " + format::explain(remark, format::Audience::CommandLine);
    };
    for (const format::Remark &note : list.notes)
        sayAside((note.changesDraw ? "warning: " : "note: ") + words(note));
    if (list.refused())
        return fail(words(list.error));
    QByteArrayList lines;
    for (const QVariantMap &entry : list.entries)
        lines.append(
            QJsonDocument(QJsonObject::fromVariantMap(format::completeEntry(entry))).toJson(QJsonDocument::Compact));
    say(QString::fromUtf8(lines.isEmpty() ? QByteArray("[]") : "[\n  " + lines.join(",\n  ") + "\n]"));
    return Succeeded;
}

} // namespace pirouette::commands
