#include "format/timeline_file.h"

#include "format/scene_file.h"
#include "format/timeline_parts.h"

namespace pirouette::format {
namespace {

Timeline withItemsAsKeys(Timeline timeline, const QList<Item> &items)
{
    QHash<QString, QString> names;
    for (const Item &item : items)
        names.insert(item.id, item.name.isEmpty() ? item.id : item.name);
    forEachOperand(timeline, [&names](Operand &operand, OperandUse) {
        if (operand.key.isEmpty())
            operand.key = names.value(operand.item);
    });
    return timeline;
}

} // namespace

std::optional<Timeline> loadTimeline(const QUrl &url, const QString &name, QString *error)
{
    const SceneReading reading = loadScene(url);
    if (!reading.scene) {
        *error = reading.error;
        return std::nullopt;
    }
    QStringList names;
    for (const Timeline &timeline : reading.scene->timelines) {
        if (name.isEmpty() || timeline.name == name)
            return withItemsAsKeys(timeline, reading.scene->items);
        names << u'"' + timeline.name + u'"';
    }
    const QString file = url.toDisplayString(QUrl::PreferLocalFile);
    *error =
        names.isEmpty()
            ? QStringLiteral("%1: it has no timeline").arg(file)
            : QStringLiteral("%1: it has no timeline \"%2\", only %3").arg(file, name, names.join(QLatin1String(", ")));
    return std::nullopt;
}

} // namespace pirouette::format
