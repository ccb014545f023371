#include "document/logic/variable_edits.h"

#include "document/document.h"
#include "document/free_names.h"
#include "document/logic/dangling.h"
#include "document/logic/named_parts.h"
#include "document/scene_lookup.h"
#include "format/camel_case.h"
#include "format/interaction_links.h"
#include "format/kinds/value_kinds.h"
#include "format/variable_text.h"

namespace pirouette::designer {

namespace {

void renameInTexts(format::Scene &scene, const QString &before, const QString &after)
{
    const auto rename = [&](QVariant &text) {
        if (text.typeId() != QMetaType::QString)
            return;
        text = format::fillVariables(text.toString(), [&](const QString &name, int decimals) {
            const QString marked = u'{' + after + (decimals < 0 ? QString() : u':' + QString::number(decimals)) + u'}';
            return name == before ? std::optional(marked) : std::nullopt;
        });
    };
    const QSet<QString> showing = format::itemsShowingVariables(scene);
    for (format::Item &item : scene.items) {
        if (showing.contains(item.id) && item.properties.contains("text"))
            rename(item.properties["text"]);
    }
    for (format::Timeline &timeline : scene.timelines) {
        for (format::Track &track : timeline.tracks) {
            if (track.property != u"text" || !showing.contains(track.target.item))
                continue;
            for (format::Key &key : track.keys)
                rename(key.value.value);
        }
    }
}

/// The property of each of these items. With an empty `after`, it goes.
void renameProperty(format::Scene &scene, const QSet<QString> &items, const QString &before, const QString &after)
{
    const auto rename = [&](auto &map) {
        if (!map.contains(before))
            return;
        const auto value = map.take(before);
        if (!after.isEmpty())
            map.insert(after, value);
    };
    for (format::Item &item : scene.items) {
        if (items.contains(item.id)) {
            rename(item.properties);
            rename(item.bindings);
        }
    }
    for (format::Timeline &timeline : scene.timelines) {
        const auto drives = [&](const format::Track &track) {
            return track.property == before && items.contains(track.target.item);
        };
        if (after.isEmpty())
            timeline.tracks.removeIf(drives);
        for (format::Track &track : timeline.tracks)
            track.property = drives(track) ? after : track.property;
    }
    format::forEachCondition(scene, [&](format::Condition &condition) {
        if (items.contains(condition.source) && condition.read == before)
            (after.isEmpty() ? condition.source : condition.read) = after;
    });
    dropDangling(scene);
}

/// Calls `visit` for each scene that shows the open component, with the ids of its instances there.
void forEachUser(Work &work, const QUrl &sceneUrl,
                 const std::function<void(format::Scene &, const QSet<QString> &)> &visit)
{
    if (work.opened.isEmpty())
        return;
    const auto follow = [&](format::Scene &scene, const QUrl &url) {
        QSet<QString> instances;
        for (const format::Item &item : std::as_const(scene.items)) {
            if (format::kindOf(item).isComponent && componentUrlOf(item, url) == work.opened.last().url)
                instances.insert(item.id);
        }
        if (!instances.isEmpty())
            visit(scene, instances);
    };
    follow(work.scene, sceneUrl);
    for (auto draft = work.drafts.begin(); draft != work.drafts.end(); ++draft)
        follow(*draft, draft.key());
}

void renameInInstances(Work &work, const QUrl &sceneUrl, const QString &before, const QString &after)
{
    const QString prefix = QStringLiteral("variables.");
    forEachUser(work, sceneUrl, [&](format::Scene &scene, const QSet<QString> &instances) {
        renameProperty(scene, instances, prefix + before, after.isEmpty() ? after : prefix + after);
    });
}

/// The old name and the new, if one has taken the place of another.
std::optional<std::pair<QString, QString>> renamedAmong(const QStringList &before, const QStringList &after)
{
    const QSet<QString> had(before.begin(), before.end());
    const QSet<QString> has(after.begin(), after.end());
    if (had.size() != has.size() || (had - has).size() != 1)
        return {};
    return std::pair((had - has).values().first(), (has - had).values().first());
}

} // namespace

QString freeValueName(const QStringList &taken, const QString &wanted)
{
    QString name = format::isValueName(wanted) ? wanted : format::camelCase(wanted, format::NameLetters::Any).left(90);
    if (!format::isValueName(name))
        name = format::isValueName(name + "Value") && !name.isEmpty() ? name + "Value" : QStringLiteral("value");
    return FreeNames(taken).take(name.left(90));
}

QString addVariable(format::Scene &scene, const QString &wantedName, const QVariant &value)
{
    const QString name = freeValueName(format::namesOf(scene.variables), wantedName);
    scene.variables.append({.id = Document::freshId("variable"), .name = name, .value = value});
    return scene.variables.last().id;
}

void renameVariable(Work &work, const QUrl &sceneUrl, const QString &id, const QString &name)
{
    const format::Variable *variable = findById(work.current().variables, id);
    if (!variable)
        return;
    const QString before = variable->name;
    renameInTexts(work.current(), before, name);
    editById(work.current().variables, id)->name = name;
    renameInInstances(work, sceneUrl, before, name);
}

void removeVariable(Work &work, const QUrl &sceneUrl, const QString &id)
{
    const qsizetype index = indexOfId(work.current().variables, id);
    if (index < 0)
        return;
    const QString name = work.current().variables.takeAt(index).name;
    dropDangling(work.current());
    renameInInstances(work, sceneUrl, name, {});
}

void followRenamedName(Work &work, const QUrl &sceneUrl, const format::Scene &before)
{
    const auto sent = renamedAmong(format::sentNames(before), format::sentNames(work.current()));
    const auto received = renamedAmong(format::receivedNames(before), format::receivedNames(work.current()));
    if (!sent && !received)
        return;
    forEachUser(work, sceneUrl, [&](format::Scene &scene, const QSet<QString> &instances) {
        const auto follow = [&](auto &listener) {
            if (sent && listener.event == u"received" && instances.contains(listener.source) &&
                listener.name == sent->first)
                listener.name = sent->second;
        };
        for (format::Machine &machine : scene.machines)
            std::ranges::for_each(machine.transitions, follow);
        for (format::Trigger &trigger : scene.triggers) {
            follow(trigger);
            if (received && instances.contains(trigger.target) && trigger.value == received->first)
                trigger.value = received->second;
        }
    });
}

void renameOwnValue(format::Scene &scene, const QString &itemId, const QString &property, const QString &name)
{
    if (const format::Item *item = findById(scene.items, itemId))
        renameProperty(scene, {itemId}, property, name.isEmpty() ? name : format::kindOf(*item).ownValueName(name));
}

} // namespace pirouette::designer
