#include "format/timeline_file.h"

#include "format/nesting.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"

#include <QSet>

namespace pirouette::format {
namespace {

/// Gives the timeline's nested clips its own keys, for those of theirs that they leave open.
void passKeysDown(QList<Timeline> &timelines, Timeline &timeline, QSet<QString> &done)
{
    if (done.contains(timeline.id))
        return;
    done.insert(timeline.id);
    for (Track &track : timeline.tracks) {
        for (NestedClip &clip : track.nested) {
            const auto inner = std::ranges::find(timelines, clip.timeline, &Timeline::id);
            if (inner == timelines.end())
                continue;
            passKeysDown(timelines, *inner, done);
            for (const QString &key : standInsByKey(*inner).keys()) {
                if (!clip.references.contains(key))
                    clip.references.insert(key, {.key = key});
            }
        }
    }
}

QList<Timeline> withItemsAsKeys(QList<Timeline> timelines, const QList<Item> &items)
{
    QHash<QString, QString> names;
    for (const Item &item : items)
        names.insert(item.id, item.name.isEmpty() ? item.id : item.name);
    for (Timeline &timeline : timelines) {
        forEachOperand(timeline, [&names](Operand &operand, OperandUse) {
            if (operand.key.isEmpty())
                operand.key = names.value(operand.item);
        });
    }
    QSet<QString> done;
    passKeysDown(timelines, timelines.first(), done);
    return timelines;
}

} // namespace

QList<Timeline> loadTimeline(const QUrl &url, const QString &name, QString *error)
{
    const SceneReading reading = loadScene(url);
    if (!reading.scene) {
        *error = reading.error;
        return {};
    }
    QStringList names;
    for (const Timeline &timeline : reading.scene->timelines) {
        if (name.isEmpty() || timeline.name == name)
            return withItemsAsKeys(withNested(reading.scene->timelines, timeline.id), reading.scene->items);
        names << u'"' + timeline.name + u'"';
    }
    const QString file = url.toDisplayString(QUrl::PreferLocalFile);
    *error =
        names.isEmpty()
            ? QStringLiteral("%1: it has no timeline").arg(file)
            : QStringLiteral("%1: it has no timeline \"%2\", only %3").arg(file, name, names.join(QLatin1String(", ")));
    return {};
}

} // namespace pirouette::format
