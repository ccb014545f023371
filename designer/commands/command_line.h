#pragma once

#include "format/scene.h"

#include <QCommandLineParser>

#include <optional>

/// The `pirouette` program's commands. Each takes the arguments after its own name, and returns the exit code.
namespace pirouette::commands {

enum ExitCode : int { Succeeded = 0, Failed = 1, Misused = 2, Cancelled = 130 };

/// These need a QGuiApplication.
int runCheck(const QStringList &arguments);
int runExport(const QStringList &arguments);
int runRender(const QStringList &arguments);
/// This needs none.
int runSchema(const QStringList &arguments);

/// Writes a line of UTF-8 to the standard output.
void say(const QString &text);
/// `code`, or a failure if some of the standard output could not be written.
int unlessOutputFailed(int code);
/// Writes "pirouette: `message`" to the standard error, and returns `code`.
int fail(const QString &message, ExitCode code = Failed);
/// The same for what is no failure.
void sayAside(const QString &message);
void sayWarnings(const QStringList &warnings);

/// Parses `arguments` for the command `usage` ("check FILE..."), which takes one FILE or, with `manyFiles`, several.
/// Gives the exit code if the program is to end here: after --help, or after a mistake.
std::optional<int> parseArguments(QCommandLineParser &parser, const QString &usage, const QStringList &arguments,
                                  bool manyFiles = false);

/// Reads a scene file, and reports its error or its warnings.
std::optional<format::Scene> readReportedScene(const QString &path);

} // namespace pirouette::commands
