#include "document/timeline/reference_edits.h"

#include "document/free_names.h"
#include "document/timeline/part_edits.h"
#include "format/camel_case.h"
#include "format/scene_links.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

/// "Big boss" becomes "bigBoss", which application code can write without quotes.
QString keyForName(const QString &name)
{
    static const QRegularExpression gaps(QStringLiteral(R"(^\P{L}+|_)"));
    const QString key = format::camelCase(QString(name).replace(gaps, QStringLiteral(" ")));
    return key.isEmpty() ? QStringLiteral("actor") : key;
}

/// An empty `name` removes it.
void renameEntry(auto &references, const QString &key, const QString &name)
{
    if (references.contains(key) && !name.isEmpty())
        references.insert(name, references.value(key));
    references.remove(key);
}

} // namespace

QHash<QString, QString> keysByStandIn(const format::Timeline &timeline)
{
    QHash<QString, QString> keys;
    format::forEachOperand(timeline, [&](const format::Operand &operand, format::OperandUse) {
        if (!operand.key.isEmpty() && !operand.item.isEmpty() && !keys.contains(operand.item))
            keys.insert(operand.item, operand.key);
    });
    return keys;
}

format::Operand operandFor(const format::Timeline &timeline, const QString &item)
{
    return {.key = keysByStandIn(timeline).value(item), .item = item};
}

QString makeReference(format::Timeline &timeline, const format::Item &item)
{
    QString key = operandFor(timeline, item.id).key;
    if (key.isEmpty())
        key = FreeNames(format::standInsByKey(timeline).keys()).take(keyForName(item.name));
    ensureTracks(timeline, {{item.id, {}}});
    format::forEachOperand(timeline, [&](format::Operand &operand, format::OperandUse) {
        if (operand.item == item.id && operand.key.isEmpty())
            operand.key = key;
    });
    return key;
}

void giveStandIn(format::Timeline &timeline, const QString &key, const QString &item)
{
    format::forEachOperand(timeline, [&](format::Operand &operand, format::OperandUse use) {
        if (operand.key == key && use != format::OperandUse::Value)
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
            return track.target.key == key && (track.target.item.isEmpty() || format::partCount(track) == 0);
        });
    }
    format::forEachOperand(edited, [&](format::Operand &operand, format::OperandUse) {
        if (operand.key == key)
            operand.key = name;
    });
    for (format::Track &track : edited.tracks) {
        for (format::NestedClip &clip : track.nested)
            clip.references.removeIf(
                [](format::GivenReferences::iterator given) { return *given == format::Operand(); });
    }
    const QString id = edited.id;
    for (format::Timeline &outer : scene.timelines) {
        for (format::Track &track : outer.tracks) {
            for (format::NestedClip &clip : track.nested) {
                if (clip.timeline == id)
                    renameEntry(clip.references, key, name);
            }
        }
    }
    for (format::Trigger &trigger : scene.triggers) {
        if (trigger.target == id)
            renameEntry(trigger.references, key, name);
    }
    return true;
}

} // namespace pirouette::designer
