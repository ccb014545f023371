#include "app/designer_app.h"
#include "commands/command_line.h"
#include "commands/entries_command.h"
#include "package/qt_version.h"

#include <QGuiApplication>

#include <csignal>

namespace {

namespace commands = pirouette::commands;

constexpr const char *programHelp = R"(Usage: pirouette [FILE]
       pirouette COMMAND ...

Without a command, opens the designer. The commands need no display:

  check FILE...            validate scene files, and list their timelines, keys and markers
  export FILE -o Out.qml   write a scene as QML
  render FILE -o OUTPUT    render a scene as a .gif, .mp4 or .webm file, or a folder of PNG frames
  entries FILE             print a wheel's entry list as it is read, as JSON
  schema                   print the JSON Schema of scene files

  -h, --help               show this help; after a command, that command's options
  -v, --version            show the version)";

/// Draws in software, whatever the desktop's settings are, so that a scene gives the same pixels on every run.
void drawOffscreen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    for (const char *setting : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(setting);
#if defined(Q_OS_WIN)
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    // Outside a desktop session Qt complains of a runtime folder that no command uses.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!message.startsWith(u"QStandardPaths:"))
                usual(type, context, message);
        });
}

bool hasDisplay()
{
#if defined(Q_OS_LINUX)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

template <typename Application>
int runCommand(int (*command)(const QStringList &), int argc, char **argv)
{
    const Application application(argc, argv);
    return command(Application::arguments().mid(2));
}

/// Qt's own options, such as -platform, have one dash, and are gone from the arguments once the application exists.
int openDesigner(int argc, char **argv)
{
    const auto misuse = [](const QString &word) {
        return commands::fail("Unknown command or option '" + word + "'. See pirouette --help.", commands::Misused);
    };
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (first.startsWith(u"--") || (argc > 2 && !first.startsWith(u'-') && argv[2][0] != '-'))
        return misuse(first);
    if (!hasDisplay() && first != u"-platform")
        return commands::fail("The designer needs a display. For the commands that do not, see pirouette --help.");
    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationVersion(PIROUETTE_VERSION);
    const QStringList arguments = QGuiApplication::arguments().mid(1);
    if (arguments.size() > 1 || arguments.value(0).startsWith(u'-'))
        return misuse(arguments.first());
    return pirouette::designer::runDesigner(arguments.value(0));
}

} // namespace

int main(int argc, char **argv)
{
    const QByteArray word = argc > 1 ? argv[1] : "";
    if (word == "-h" || word == "--help" || word == "help") {
        commands::say(programHelp);
        return commands::Succeeded;
    }
    if (word == "-v" || word == "--version") {
        commands::say("pirouette " PIROUETTE_VERSION);
        return commands::Succeeded;
    }
    if (!pirouette::runsOnItsOwnQt())
        return commands::fail(pirouette::wrongQtAdvice());
#ifdef Q_OS_UNIX
    // Past a limit on the size of files a write should fail, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (word == "entries" || word == "schema")
        return commands::unlessOutputFailed(
            runCommand<QCoreApplication>(word == "entries" ? commands::runEntries : commands::runSchema, argc, argv));
    if (word == "check" || word == "export" || word == "render")
        drawOffscreen();
    if (word == "check")
        return commands::unlessOutputFailed(runCommand<QGuiApplication>(commands::runCheck, argc, argv));
    if (word == "export" || word == "render")
        return runCommand<QGuiApplication>(word == "export" ? commands::runExport : commands::runRender, argc, argv);
    return openDesigner(argc, argv);
}
