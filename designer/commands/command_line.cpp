#include "commands/command_line.h"

#include "format/asset_paths.h"
#include "format/scene_components.h"
#include "format/scene_file.h"

#include <cerrno>
#include <cstdio>

namespace pirouette::commands {

namespace {

int outputError = 0;

bool writeLineTo(std::FILE *stream, const QString &text)
{
    const QByteArray line = text.toUtf8() + '\n';
    return std::fwrite(line.constData(), line.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

} // namespace

void say(const QString &text)
{
    if (!writeLineTo(stdout, text))
        outputError = errno;
}

int unlessOutputFailed(int code)
{
    return outputError == 0 ? code : fail("the output cannot be written: " + qt_error_string(outputError));
}

int fail(const QString &message, ExitCode code)
{
    sayAside(message);
    return code;
}

void sayAside(const QString &message)
{
    writeLineTo(stderr, "pirouette: " + message);
}

void sayWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        sayAside("warning: " + warning);
}

std::optional<int> parseArguments(QCommandLineParser &parser, const QString &usage, const QStringList &arguments,
                                  bool manyFiles)
{
    const auto misuse = [&](const QString &cause) { return fail(cause + "\nUsage: pirouette " + usage, Misused); };
    parser.addOption({QStringList{"h", "help"}, "Show this help."});
    if (!parser.parse(QStringList{"pirouette"} + arguments))
        return misuse(parser.errorText());
    if (parser.isSet("help")) {
        say("Usage: pirouette " + usage + u'\n' + parser.helpText().section(u'\n', 1).trimmed());
        return Succeeded;
    }
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        return misuse(usage.startsWith(u"entries") ? "No list was given." : "No scene file was given.");
    if (files.size() > 1 && !manyFiles)
        return misuse("Unexpected argument '" + files.at(1) + "'.");
    return {};
}

std::optional<format::Scene> readReportedScene(const QString &path)
{
    format::SceneReading reading = format::readSceneFile(path);
    if (const QString error =
            reading.scene ? format::readComponents(*reading.scene, format::urlOfFile(path)).error : "";
        !error.isEmpty())
        reading = {.error = path + ": " + error};
    if (!reading.scene)
        fail(reading.error);
    sayWarnings(reading.warnings);
    return std::move(reading.scene);
}

} // namespace pirouette::commands
