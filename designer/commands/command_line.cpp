#include "commands/command_line.h"

#include "format/scene_file.h"

#include <cstdio>

namespace pirouette::commands {

namespace {

void writeLineTo(std::FILE *stream, const QString &text)
{
    const QByteArray line = text.toUtf8() + '\n';
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fflush(stream);
}

} // namespace

void say(const QString &text)
{
    writeLineTo(stdout, text);
}

int fail(const QString &message, ExitCode code)
{
    writeLineTo(stderr, "pirouette: " + message);
    return code;
}

void sayWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        writeLineTo(stderr, "pirouette: warning: " + warning);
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
        return misuse("No scene file was given.");
    if (files.size() > 1 && !manyFiles)
        return misuse("Unexpected argument '" + files.at(1) + "'.");
    return {};
}

std::optional<format::Scene> readReportedScene(const QString &path)
{
    format::SceneReading reading = format::readSceneFile(path);
    if (!reading.scene)
        fail(reading.error);
    sayWarnings(reading.warnings);
    return std::move(reading.scene);
}

} // namespace pirouette::commands
