#include "commands/entries_command.h"

#include "commands/command_line.h"

#include "format/entries/entry_list.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace pirouette::commands {

int runEntries(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("Prints a wheel's entry list as it is read, as a JSON array."));
    const QCommandLineOption encoding(
        QStringLiteral("encoding"),
        QStringLiteral("For a file that is neither Unicode nor Windows-1252: GBK, Big5, Shift-JIS and so on."),
        QStringLiteral("NAME"));
    parser.addOption(encoding);
    if (const std::optional<int> code = parseArguments(parser, QStringLiteral("entries FILE"), arguments))
        return *code;

    QString error;
    const auto list = format::readEntryFile(parser.positionalArguments().first(), parser.value(encoding), &error);
    if (!list)
        return fail(error);
    QByteArrayList lines;
    for (const QVariantMap &entry : list->entries)
        lines.append(
            QJsonDocument(QJsonObject::fromVariantMap(format::completeEntry(entry))).toJson(QJsonDocument::Compact));
    say(QString::fromUtf8(lines.isEmpty() ? QByteArray("[]") : "[\n  " + lines.join(",\n  ") + "\n]"));
    return Succeeded;
}

} // namespace pirouette::commands
