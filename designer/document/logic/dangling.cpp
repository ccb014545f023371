#include "document/logic/dangling.h"

#include "format/scene_links.h"
#include "format/timeline_parts.h"

#include <QCoreApplication>

namespace pirouette::designer {

namespace {

struct Tally {
    const char *list;
    const char *one;
    qsizetype count = 0;
};

std::array<Tally, 7> tallyOf(const Work &work)
{
    std::array<Tally, 7> tally{{{"machines", "machine"},
                                {"timelines", "timeline"},
                                {"tracks", "track"},
                                {"timeline clips", "timeline clip"},
                                {"triggers", "trigger"},
                                {"transitions", "transition"},
                                {"bindings", "binding"}}};
    auto &[machines, timelines, tracks, nested, triggers, transitions, bindings] = tally;
    for (const format::Scene &scene : work.drafts.values() + QList{work.scene}) {
        machines.count += scene.machines.size();
        timelines.count += scene.timelines.size();
        triggers.count += scene.triggers.size();
        for (const format::Timeline &timeline : scene.timelines) {
            tracks.count += timeline.tracks.size();
            nested.count += format::nestedClipsOf(timeline).size();
        }
        for (const format::Machine &machine : scene.machines)
            transitions.count += machine.transitions.size();
        for (const format::Item &item : scene.items)
            bindings.count += item.bindings.size();
    }
    return tally;
}

void dropDanglingNested(format::Timeline &timeline, const QHash<QString, QString> &kinds)
{
    timeline.tracks.removeIf([&](const format::Track &track) {
        return !track.nested.isEmpty() && std::ranges::all_of(track.nested, [&](const format::NestedClip &clip) {
            return !clip.timeline.isEmpty() && !kinds.contains(clip.timeline);
        });
    });
    for (qsizetype index = 0; index < timeline.tracks.size(); ++index) {
        if (timeline.tracks.at(index).nested.isEmpty())
            continue;
        QList<format::NestedClip> &clips = timeline.tracks[index].nested;
        clips.removeIf(
            [&](const format::NestedClip &clip) { return !clip.timeline.isEmpty() && !kinds.contains(clip.timeline); });
        for (format::NestedClip &clip : clips)
            clip.references.removeIf(
                [](format::GivenReferences::iterator given) { return *given == format::Operand(); });
    }
}

} // namespace

void dropDangling(format::Scene &scene)
{
    const QHash<QString, QString> kinds = format::triggerPartKinds(scene);
    const auto dangles = [&](const QString &id, const QString &kind) {
        return !id.isEmpty() && !kind.isEmpty() && !format::isOfKind(kinds.value(id), kind);
    };
    const auto readsNothing = [&](const format::Condition &condition) { return !kinds.contains(condition.source); };
    const auto hasNoCause = [&](const auto &listener) {
        return dangles(listener.source, format::eventOf(listener).source) ||
               std::ranges::any_of(listener.when, readsNothing);
    };
    scene.triggers.removeIf([&](const format::Trigger &trigger) {
        return hasNoCause(trigger) || dangles(trigger.target, format::actionOf(trigger).target) ||
               (trigger.valueFrom && readsNothing(trigger.valueFrom->reading));
    });
    for (format::Trigger &trigger : scene.triggers)
        trigger.references.removeIf([&](QMap<QString, QString>::iterator given) { return !kinds.contains(*given); });
    for (format::Machine &machine : scene.machines) {
        machine.transitions.removeIf([&](const format::Transition &each) {
            return hasNoCause(each) || !kinds.contains(each.to) ||
                   (each.from != format::anyState && !kinds.contains(each.from));
        });
        for (format::State &state : machine.states)
            state.timeline = kinds.contains(state.timeline) ? state.timeline : QString();
        if (!kinds.contains(machine.initial))
            machine.initial = machine.states.value(0).id;
    }
    for (format::Timeline &timeline : scene.timelines)
        dropDanglingNested(timeline, kinds);
    for (qsizetype i = 0; i < scene.items.size(); ++i) {
        const format::Field *link = format::kindOf(scene.items.at(i)).firstOf(format::Field::Type::Id);
        if (link && dangles(format::propertyValue(scene.items.at(i), link->name).toString(), link->partKind))
            scene.items[i].properties.remove(link->name);
        if (std::ranges::any_of(scene.items.at(i).bindings, readsNothing, &format::Binding::reading))
            scene.items[i].bindings.removeIf(
                [&](QMap<QString, format::Binding>::iterator each) { return readsNothing(each->reading); });
    }
}

QString lossesBetween(const Work &before, const Work &after, const QStringList &apartFrom)
{
    const auto had = tallyOf(before);
    const auto has = tallyOf(after);
    QStringList losses;
    for (std::size_t i = 0; i < had.size(); ++i) {
        const qsizetype lost = had[i].count - has[i].count;
        if (lost > 0 && !apartFrom.contains(QLatin1String(had[i].list)))
            losses.append(QString::number(lost) + u' ' +
                          QCoreApplication::translate("Designer", lost == 1 ? had[i].one : had[i].list));
    }
    if (losses.size() < 2)
        return losses.value(0);
    const QString last = losses.takeLast();
    return QCoreApplication::translate("Designer", "%1 and %2").arg(losses.join(u", "), last);
}

} // namespace pirouette::designer
