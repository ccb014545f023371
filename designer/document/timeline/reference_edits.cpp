#include "document/timeline/reference_edits.h"

#include "document/timeline/part_edits.h"
#include "format/camel_case.h"
#include "format/scene_links.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

/// Visits targets and places. `AnyTimeline` is const or not.
template <typename AnyTimeline, typename Visit>
void forEachTargetAndPlace(AnyTimeline &timeline, Visit visit)
{
    for (auto &track : timeline.tracks) {
        visit(track.target);
        for (auto &clip : track.clips) {
            visit(clip.from);
            visit(clip.to);
        }
    }
}

/// "Big boss" becomes "bigBoss", which application code can write without quotes.
QString keyForName(const QString &name)
{
    static const QRegularExpression gaps(QStringLiteral(R"(^\P{L}+|_)"));
    const QString key = format::camelCase(QString(name).replace(gaps, QStringLiteral(" ")));
    return key.isEmpty() ? QStringLiteral("actor") : key;
}

} // namespace

format::Operand operandFor(const format::Timeline &timeline, const QString &item)
{
    format::Operand result{.item = item};
    forEachTargetAndPlace(timeline, [&](const format::Operand &operand) {
        if (result.key.isEmpty() && !operand.key.isEmpty() && operand.item == item)
            result.key = operand.key;
    });
    return result;
}

QString makeReference(format::Timeline &timeline, const format::Item &item)
{
    QString key = operandFor(timeline, item.id).key;
    if (key.isEmpty())
        key = unusedName(keyForName(item.name), format::standInsByKey(timeline).keys());
    ensureTrack(timeline, item.id, {});
    forEachTargetAndPlace(timeline, [&](format::Operand &operand) {
        if (operand.item == item.id && operand.key.isEmpty())
            operand.key = key;
    });
    return key;
}

void giveStandIn(format::Timeline &timeline, const QString &key, const QString &item)
{
    forEachTargetAndPlace(timeline, [&](format::Operand &operand) {
        if (operand.key == key)
            operand = {.key = key, .item = item};
    });
}

bool renameReference(format::Scene &scene, qsizetype timeline, const QString &key, const QString &name)
{
    if (name == key || format::standInsByKey(scene.timelines.at(timeline)).contains(name))
        return name == key;

    format::Timeline &edited = scene.timelines[timeline];
    if (name.isEmpty()) {
        // Without a stand-in such a track would have no target, and without parts it would have no purpose.
        edited.tracks.removeIf([&](const format::Track &track) {
            return track.target.key == key &&
                   (track.target.item.isEmpty() || (track.clips.isEmpty() && track.keys.isEmpty()));
        });
    }
    const auto rename = [&](format::Operand &operand) {
        if (operand.key == key)
            operand.key = name;
    };
    forEachTargetAndPlace(edited, rename);
    for (format::Track &track : edited.tracks) {
        for (format::Key &keyPoint : track.keys)
            rename(keyPoint.value);
    }
    for (format::Trigger &trigger : scene.triggers) {
        if (trigger.target != edited.id || !trigger.references.contains(key))
            continue;
        const QString item = trigger.references.take(key);
        if (!name.isEmpty())
            trigger.references.insert(name, item);
    }
    return true;
}

} // namespace pirouette::designer
