#include "export/loading_snippet.h"

#include "document/logic/machine_edits.h"
#include "export/qml_lines.h"
#include "export/qml_names.h"
#include "format/interaction_links.h"
#include "format/scene_links.h"

#include <QUrl>

namespace pirouette::designer {

namespace {

void describeTimeline(QmlLines &out, const format::Timeline &timeline)
{
    if (timeline.tracks.isEmpty() && timeline.markers.isEmpty())
        return;
    const QString director = "scene.timeline(" + qmlString(timeline.name) + u')';
    QStringList references;
    for (const QString &key : format::standInsByKey(timeline).keys())
        references.append(qmlFieldName(key) + ": …");
    out.gap();
    out.line("// " + director + (references.isEmpty() ? ".start()" : ".play({ " + references.join(u", ") + " })"));
    for (const format::Marker &marker : timeline.markers)
        out.line("//     markerReached: " + qmlString(marker.name) + (marker.pauses ? " (waits for proceed())" : ""));
}

} // namespace

QString loadingSnippet(const format::Scene &scene, const QString &fileName)
{
    QUrl source;
    source.setPath(fileName, QUrl::DecodedMode);
    QmlLines out;
    out.lines({"import QtQuick", "import Pirouette", ""});
    out.open("MotionScene");
    out.lines({"id: scene", "source: " + qmlString(source.toString())});
    for (const format::Timeline &timeline : scene.timelines) {
        if (!isPlayedByState(scene, timeline.id))
            describeTimeline(out, timeline);
    }
    out.gap();
    for (const format::Variable &variable : scene.variables)
        out.line("// scene.variables." + variable.name + " = " + qmlLiteral(variable.value));
    for (const QString &name : format::receivedNames(scene))
        out.line("// scene.send(" + qmlString(name) + u')');
    for (const QString &name : format::sentNames(scene))
        out.line("// onSent: " + qmlString(name));
    out.gap();
    for (const format::Item &item : scene.items) {
        const QString name = qmlString(item.name);
        if (format::kindOf(item).hasEntries)
            out.lines({"// scene.wheel(" + name + ").spin()", "//     landed(index, entry)"});
        else if (const QVariant delegate = format::propertyValue(item, "delegate"); delegate.isValid())
            out.line("// delegates: ({ " + qmlFieldName(delegate.toString()) + ": … })");
        else if (const format::EventKind *event = format::firstEventOf(item.kind))
            out.line("// scene.item(" + name + ")." + QString::fromLatin1(event->signal) + ".connect(…)");
    }
    out.close();
    const auto keyed = std::find_if(scene.timelines.begin(), scene.timelines.end(), [](const format::Timeline &each) {
        return !format::standInsByKey(each).isEmpty();
    });
    if (keyed != scene.timelines.end()) {
        out.lines({"", "// To play a timeline on your own items alone:",
                   "// TimelineDirector { source: " + qmlString(source.toString()) +
                       "; timelineName: " + qmlString(keyed->name) + " }"});
    }
    return out.text();
}

} // namespace pirouette::designer
