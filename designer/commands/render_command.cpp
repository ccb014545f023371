#include "commands/command_line.h"
#include "core/nanos.h"
#include "export/scene_render.h"
#include "format/scene_assets.h"
#include "scene/scene_needs.h"

#include <csignal>
#include <cstdio>
#include <limits>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace pirouette::commands {

namespace {

volatile std::sig_atomic_t renderInterrupted = 0;

void catchInterruptions()
{
    const auto note = [](int) { renderInterrupted = 1; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef Q_OS_UNIX
    std::signal(SIGHUP, note);
    // Nobody may be reading the progress.
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

/// A terminal gets one line that changes; anything else gets a line for each 5%.
void sayRenderProgress(int done, int total)
{
#ifdef Q_OS_UNIX
    if (isatty(STDOUT_FILENO)) {
        std::printf("frame %d of %d%c", done, total, done == total ? '\n' : '\r');
        std::fflush(stdout);
        return;
    }
#endif
    if (done * 20 / total != (done - 1) * 20 / total)
        say(QStringLiteral("frame %1 of %2").arg(done).arg(total));
}

/// Each is "WHAT@MS". Returns what is wrong with them, or empty.
QString readCues(const QCommandLineParser &parser, QList<designer::RenderCue> &cues)
{
    using designer::RenderCue;
    QHash<QString, qsizetype> taken;
    for (const QString &option : parser.optionNames()) {
        const qsizetype kind = QStringList{"set", "send", "click"}.indexOf(option);
        if (kind < 0)
            continue;
        const QString given = parser.values(option).at(taken[option]++);
        bool isTimed = false;
        const double time = given.section(u'@', -1).toDouble(&isTimed);
        isTimed = isTimed && given.contains(u'@');
        RenderCue cue{static_cast<RenderCue::Kind>(kind), isTimed ? given.section(u'@', 0, -2) : given};
        cue.time = isTimed ? std::optional(time) : std::nullopt;
        const bool sets = cue.kind == RenderCue::Set;
        if (sets && cue.name.contains(u'=')) {
            cue.value = cue.name.section(u'=', 1);
            cue.name = cue.name.section(u'=', 0, 0);
        }
        const bool isInTime = !isTimed || (time >= 0 && time <= maxMs);
        if (cue.name.isEmpty() || !isInTime || (sets ? !cue.value.isValid() : !isTimed))
            return QStringLiteral("--%1 cannot be '%2': it must be %3, with the time in milliseconds from 0.")
                .arg(option, given, sets ? "NAME=VALUE or NAME=VALUE@MS" : "NAME@MS");
        cues.append(cue);
    }
    return {};
}

/// Fills in `request`, and returns what is wrong with the options, or empty.
QString readRenderOptions(const QCommandLineParser &parser, designer::RenderRequest &request)
{
    QString error;
    const auto whole = [&](const QString &option, int lowest, int highest) -> std::optional<int> {
        bool good = false;
        const int value = parser.value(option).toInt(&good);
        if (good && value >= lowest && value <= highest)
            return value;
        if (parser.isSet(option))
            error = QStringLiteral("--%1 cannot be '%2': it must be a whole number from %3 to %4.")
                        .arg(option, parser.value(option), QString::number(lowest), QString::number(highest));
        return {};
    };
    constexpr int largest = std::numeric_limits<int>::max();
    request = {.output = parser.value("output"),
               .timeline = parser.value("timeline"),
               .wheel = parser.value("wheel"),
               .land = whole("land", 0, largest),
               .seed = whole("seed", 0, largest).value_or(request.seed),
               .fps = whole("fps", 1, 1000),
               .width = whole("width", 1, 16384),
               .allowsQml = parser.isSet("allow-qml"),
               .isWhole = parser.isSet("whole")};
    if (const QString cause = readCues(parser, request.cues); !cause.isEmpty())
        error = cause;
    if (parser.isSet("duration")) {
        request.duration = parser.value("duration").toDouble();
        if (!std::isfinite(*request.duration) || *request.duration <= 0)
            error = "--duration cannot be '" + parser.value("duration") + "': it must be milliseconds, above 0.";
    }
    if (parser.isSet("hold")) {
        bool good = false;
        request.hold = parser.value("hold").toDouble(&good);
        if (!good || !(request.hold >= 0 && request.hold <= maxMs))
            error = "--hold cannot be '" + parser.value("hold") + "': it must be milliseconds, from 0.";
    }
    if (parser.isSet("background")) {
        request.background = QColor::fromString(parser.value("background"));
        if (!request.background.isValid())
            error = "--background cannot be '" + parser.value("background") +
                    "': it must be a colour such as white or #102030.";
    }
    for (const QString &reference : parser.values("ref")) {
        const QString item = reference.section(u'=', 1);
        if (item.isEmpty())
            error = "--ref cannot be '" + reference + "': it must be KEY=ITEM.";
        request.references.insert(reference.section(u'=', 0, 0), item);
    }
    return request.output.isEmpty() ? "Name what to write, with -o out.gif, out.mp4, out.webm or a folder." : error;
}

} // namespace

int runRender(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Plays the first timeline, else spins the first wheel, and records it with what its triggers start.\n"
        "With --whole, or a timed --set, --send or --click, it runs the scene as an application would.");
    parser.addOptions({
        {QStringList{"o", "output"}, "A .gif, .mp4 or .webm file, or a folder for PNG frames.", "OUTPUT"},
        {"timeline", "The timeline to play.", "NAME"},
        {"ref", "Play with this item for a key. May be repeated.", "KEY=ITEM"},
        {"wheel", "The wheel to spin.", "NAME"},
        {"land", "The entry to land on, from 0. Default: drawn by odds.", "INDEX"},
        {"set", "Give a variable its first value, or with @MS, set it then. May be repeated.", "NAME=VALUE[@MS]"},
        {"send", "Send a name to the scene at that time. May be repeated.", "NAME@MS"},
        {"click", "Click an item, or COMPONENT/ITEM, at that time. May be repeated.", "ITEM@MS"},
        {"whole", "Run the scene as an application would, with all that its start sets off."},
        {"hold", "Wait this long at each pausing marker. Default: 0.", "MS"},
        {"allow-qml", "Load the previews of custom items, which runs their code."},
        {"seed", "The seed of the wheels' draws. Default: 1.", "N"},
        {"fps", "Frames a second. Default: the timeline's, but at most 25 for a GIF.", "N"},
        {"duration", "How long to record. Default: until the motion ends.", "MS"},
        {"width", "The picture's width. Default: the scene's.", "PIXELS"},
        {"background", "What shows where the scene is transparent. Default: nothing, or black in an MP4.", "COLOUR"},
    });
    if (const auto code = parseArguments(parser, "render FILE -o OUTPUT [OPTION]...", arguments))
        return *code;
    designer::RenderRequest request;
    if (const QString error = readRenderOptions(parser, request); !error.isEmpty())
        return fail(error, Misused);

    const QString path = parser.positionalArguments().first();
    const std::optional<format::Scene> scene = readReportedScene(path);
    if (!scene)
        return Failed;
    const QUrl url = format::urlOfFile(path);
    sayWarnings(unmetNeeds(*scene, url));
    catchInterruptions();
    const QString error =
        designer::renderScene(*scene, url, request, sayRenderProgress, [] { return renderInterrupted != 0; });
    return error.isEmpty() ? Succeeded : fail(error, renderInterrupted ? Cancelled : Failed);
}

} // namespace pirouette::commands
