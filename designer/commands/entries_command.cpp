#include "commands/entries_command.h"

#include "format/entries/entry_list.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace pirouette::commands {

int runEntries(const QStringList &arguments)
{
    const QString usage = QStringLiteral("Usage: pirouette entries FILE [--encoding NAME]\n");
    QTextStream out(stdout);
    QTextStream err(stderr);

    QCommandLineParser parser;
    const QCommandLineOption encoding(QStringLiteral("encoding"), {}, QStringLiteral("NAME"));
    const QCommandLineOption help({QStringLiteral("h"), QStringLiteral("help")});
    parser.addOptions({encoding, help});
    const bool parsed = parser.parse(QStringList{QStringLiteral("entries")} + arguments);
    if (parsed && parser.isSet(help)) {
        out << usage << "Prints an entry list as it is read, as a JSON array.\n\n"
            << "  --encoding NAME  For a file that is not Unicode or Windows-1252: GBK, Big5, Shift-JIS, ...\n";
        return 0;
    }
    if (!parsed || parser.positionalArguments().size() != 1) {
        err << (parsed ? QStringLiteral("Give one file.") : parser.errorText()) << '\n' << usage;
        return 2;
    }

    QString error;
    const auto list = format::readEntryFile(parser.positionalArguments().first(), parser.value(encoding), &error);
    if (!list) {
        err << error << '\n';
        return 1;
    }
    const char *separator = "\n  ";
    out << '[';
    for (const QVariantMap &entry : list->entries) {
        const QJsonDocument line(QJsonObject::fromVariantMap(format::completeEntry(entry)));
        out << std::exchange(separator, ",\n  ") << line.toJson(QJsonDocument::Compact);
    }
    out << (list->entries.isEmpty() ? "]\n" : "\n]\n") << Qt::flush;
    if (out.status() == QTextStream::Ok)
        return 0;
    err << "The output could not be written.\n";
    return 1;
}

} // namespace pirouette::commands
