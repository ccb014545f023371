#include "commands/command_line.h"
#include "export/qml_lines.h"
#include "format/interaction_links.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_assets.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"
#include "scene/scene_needs.h"

namespace pirouette::commands {

namespace {

using designer::qmlLiteral;

QString counted(qsizetype count, const char *one, const char *many)
{
    return QString::number(count) + u' ' + QLatin1String(count == 1 ? one : many);
}

/// Twelve digits hide the noise of adding a clip's duration to its start.
QString timeText(double milliseconds)
{
    return QString::number(milliseconds, 'g', 12) + " ms";
}

void listTimeline(const format::Timeline &timeline)
{
    const QString loops = timeline.loops < 0 ? "endless" : counted(timeline.loops, "loop", "loops");
    say("  timeline " + qmlLiteral(timeline.name) + ": " + timeText(format::lengthOf(timeline)) + ", " + loops);
    for (const QString &key : format::standInsByKey(timeline).keys())
        say("    key " + qmlLiteral(key));
    for (const format::Marker &marker : timeline.markers) {
        say("    marker " + qmlLiteral(marker.name) + " at " + timeText(marker.time) +
            (marker.essential ? ", essential" : "") + (marker.pauses ? ", pauses" : ""));
    }
}

void listInteraction(const format::Scene &scene)
{
    for (const format::Variable &variable : scene.variables)
        say("  variable " + qmlLiteral(variable.name) + ": " + format::variableKindOf(variable.value)->name + ", " +
            qmlLiteral(variable.value));
    for (const format::Machine &machine : scene.machines) {
        say("  machine " + qmlLiteral(machine.name) + ": " +
            counted(machine.transitions.size(), "transition", "transitions"));
        for (const format::State &state : machine.states)
            say("    state " + qmlLiteral(state.name) + (state.id == machine.initial ? ", initial" : ""));
    }
    for (const QString &name : format::sentNames(scene))
        say("  sends " + qmlLiteral(name));
    for (const QString &name : format::receivedNames(scene))
        say("  receives " + qmlLiteral(name));
    for (const format::Item &item : scene.items) {
        if (format::kindOf(item).isComponent)
            say("  component " + qmlLiteral(item.name) + ": " + qmlLiteral(format::propertyValue(item, "source")));
        else if (const QVariant delegate = format::propertyValue(item, "delegate"); delegate.isValid())
            say("  custom " + qmlLiteral(item.name) + ": delegate " + qmlLiteral(delegate));
    }
}

bool checkFile(const QString &path)
{
    const std::optional<format::Scene> scene = readReportedScene(path);
    if (!scene)
        return false;
    for (const QString &warning : unmetNeeds(*scene, format::urlOfFile(path)))
        sayWarnings({path + ": " + warning});
    say(path + ": ok, " + counted(scene->items.size(), "item", "items") + ", " +
        counted(scene->triggers.size(), "trigger", "triggers"));
    for (const format::Timeline &timeline : scene->timelines)
        listTimeline(timeline);
    for (const format::Item &item : scene->items) {
        if (format::kindOf(item).hasEntries)
            say("  wheel " + qmlLiteral(item.name) + ": " + counted(item.entries.size(), "entry", "entries"));
    }
    listInteraction(*scene);
    return true;
}

} // namespace

int runCheck(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Validates scene files, and lists what application code can use of them.");
    if (const auto code = parseArguments(parser, "check FILE...", arguments, true))
        return *code;
    bool good = true;
    for (const QString &path : parser.positionalArguments())
        good = checkFile(path) && good;
    return good ? Succeeded : Failed;
}

} // namespace pirouette::commands
