#include "commands/command_line.h"
#include "export/qml_export.h"
#include "format/scene_assets.h"

namespace pirouette::commands {

int runExport(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Writes a scene as QML that needs only Qt Quick and Pirouette.");
    parser.addOption({QStringList{"o", "output"}, "The QML file. Images are copied beside it.", "Out.qml"});
    if (const auto code = parseArguments(parser, "export FILE -o Out.qml", arguments))
        return *code;
    if (parser.value("output").isEmpty())
        return fail("Name the QML file to write, with -o Out.qml.", Misused);

    const QString path = parser.positionalArguments().first();
    const std::optional<format::Scene> scene = readReportedScene(path);
    if (!scene)
        return Failed;
    const designer::ExportReport report = designer::exportQml(*scene, format::urlOfFile(path), parser.value("output"));
    sayWarnings(report.warnings);
    return report.error.isEmpty() ? Succeeded : fail(report.error);
}

} // namespace pirouette::commands
