#include "format/scene_links.h"

#include "format/interaction_links.h"
#include "format/kinds/part_kinds.h"
#include "format/nesting.h"
#include "format/timeline_parts.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace pirouette::format {

namespace {

class SceneLinker
{
public:
    SceneLinker(const Scene &scene, SceneReport &report) : m_report(report), m_itemKinds(kindLookup(scene.items))
    {
        for (const Timeline &timeline : scene.timelines)
            m_timelines.insert(timeline.id, timeline);
    }

    void item(const Item &item)
    {
        for (const Field &field : kindOf(item).fields) {
            if (field.type == Field::Type::Id)
                needAnyItem(propertyValue(item, field.name).toString(),
                            "the " + field.name + " of the item " + shownValue(item.name));
        }
    }

    void timeline(Timeline &timeline, const QString &place)
    {
        if (m_timelineNames.contains(timeline.name))
            m_report.warn(place, QStringLiteral("an earlier timeline is also named %1, and hides this one from code")
                                     .arg(shownValue(timeline.name)));
        m_timelineNames.insert(timeline.name);
        for (qsizetype i = 0; i < timeline.tracks.size() && !m_report.failed(); ++i)
            track(timeline.tracks[i], placeAt(place, "tracks", i));
    }

private:
    void track(Track &track, const QString &place)
    {
        needItemsOf(track, [&] { return place; });
        if (kindOf(track).hasTarget && track.target.item.isEmpty() && track.target.key.isEmpty())
            m_report.warn(place, QStringLiteral("has neither a target nor a targetKey, so it moves nothing"));
        forEachPartList([&](auto list) {
            const auto &parts = track.*list;
            for (qsizetype i = 0; i < parts.size(); ++i)
                needItemsOf(parts.at(i), [&] { return placeAt(place, describe(parts).list, i); });
        });
        for (qsizetype i = 0; i < track.nested.size(); ++i)
            nestedClip(track.nested.at(i), placeAt(place, describe<NestedClip>().list, i));
        for (qsizetype i = 0; track.additive && i < track.clips.size(); ++i)
            additiveClip(track.clips.at(i), placeAt(place, describe<Clip>().list, i));
        if (!kindOf(track).hasProperty || m_report.failed())
            return;
        if (const ItemKind *kind = m_itemKinds(track.target.item))
            track.property = fullPropertyName(*kind, track.property);
        const Field *field = keyedField(track, m_itemKinds);
        checkProperty(track, field, place + ".property");
        const Field offset = field ? offsetOf(*field) : Field();
        if (track.additive && !track.target.item.isEmpty() && offset.type != Field::Type::Number &&
            offset.type != Field::Type::Integer)
            m_report.fail(place + ".additive",
                          "only a number can be added to, and " + shownValue(track.property) + " is none");
        field = track.additive ? &offset : field;
        for (qsizetype i = 0; i < track.keys.size() && !m_report.failed(); ++i) {
            QVariant &value = track.keys[i].value.value;
            if (!value.isValid())
                continue;
            const Field *rule = track.target.item.isEmpty() ? guessFor(field, value) : field;
            if (const auto accepted = acceptKeyValue(rule, value))
                value = *accepted;
            else
                refuseKeyValue(rule, value, placeAt(place, "keys", i) + ".value");
        }
    }

    void nestedClip(const NestedClip &clip, const QString &place)
    {
        if (clip.timeline.isEmpty())
            m_report.warn(place, QStringLiteral("has no timeline, so it plays nothing"));
        else if (!m_timelines.contains(clip.timeline))
            m_report.fail(place + ".timeline", "no timeline has the id " + shownValue(clip.timeline));
        if (!clip.references.isEmpty() && !m_keys.contains(clip.timeline))
            m_keys.insert(clip.timeline, standInsByKey(m_timelines.value(clip.timeline)));
        for (auto given = clip.references.begin(); given != clip.references.end(); ++given) {
            needAnyItem(given->item, place + ".references." + given.key());
            if (!m_keys.value(clip.timeline).contains(given.key()))
                m_report.warn(place + ".references", "its timeline has no key " + shownValue(given.key()));
        }
    }

    void additiveClip(const Clip &clip, const QString &place)
    {
        if (!clip.from.item.isEmpty() || !clip.to.item.isEmpty())
            m_report.fail(
                place + (clip.to.item.isEmpty() ? ".from" : ".to"),
                QStringLiteral(R"(on an additive track it is an amount such as { "rotation": 5 }, not an item)"));
    }

    template <typename Part>
    void needItemsOf(const Part &part, const auto &place)
    {
        for (const PartField<Part> &field : describe<Part>().fields) {
            if (field.type == Field::Type::Target || field.type == Field::Type::Place)
                needAnyItem(field.get(part).template value<Operand>().item, place() + u'.' + field.name);
        }
    }

    void checkProperty(const Track &track, const Field *field, const QString &place)
    {
        // Through `parent` a file could reach objects that the application never gave it.
        static const QRegularExpression name(QStringLiteral(R"(\A(?!parent\b)\w+(\.\w+)?\z)"),
                                             QRegularExpression::UseUnicodePropertiesOption);
        if (const ItemKind *kind = m_itemKinds(track.target.item); kind && !field) {
            QStringList names;
            for (const Field &each : kind->fields) {
                if (each.keyable)
                    names.append(each.name);
            }
            m_report.refuse(place, track.property, oneOf(names));
        } else if (!name.match(track.property).hasMatch()) {
            m_report.refuse(place, track.property,
                            QStringLiteral(R"(a property of the target, such as "opacity" or "font.pixelSize")"));
        }
    }

    /// An application's property may have any name, whatever scene items use it for. So `namesake` counts only for text
    /// that it takes, and for a path.
    static const Field *guessFor(const Field *namesake, const QVariant &value)
    {
        const bool suits = namesake && value.typeId() == QMetaType::QString &&
                           (namesake->type == Field::Type::Asset || acceptValue(*namesake, value));
        return suits ? namesake : nullptr;
    }

    void refuseKeyValue(const Field *field, const QVariant &value, const QString &place)
    {
        const QJsonValue given = QJsonValue::fromVariant(value);
        const Field own{.type = given.isString() ? Field::Type::Asset : Field::Type::KeyValue};
        m_report.refuse(place, given, allowedValues(field ? *field : own));
    }

    void needAnyItem(const QString &id, const QString &place)
    {
        if (!id.isEmpty() && !m_itemKinds(id))
            m_report.fail(place, QStringLiteral("no item has the id %1").arg(shownValue(id)));
    }

    SceneReport &m_report;
    KindLookup m_itemKinds;
    QSet<QString> m_timelineNames;
    /// Both by id. The second has only those that a clip gives references to.
    QHash<QString, Timeline> m_timelines;
    QHash<QString, QMap<QString, QString>> m_keys;
};

} // namespace

std::optional<QVariant> acceptKeyValue(const Field *field, const QVariant &value)
{
    // An application's property may be a URL, whatever its name.
    static const QRegularExpression remote(QStringLiteral(R"(^\s*((https?|ftps?|wss?):|(\w+:)?[/\\]{2}[^/\\]))"),
                                           QRegularExpression::CaseInsensitiveOption);
    if (field)
        return acceptValue(*field, value);
    const QJsonValue given = QJsonValue::fromVariant(value);
    if (given.isDouble())
        return given.toDouble();
    const bool plain = given.isBool() || (given.isString() && !remote.match(given.toString()).hasMatch());
    return plain ? std::optional(value) : std::nullopt;
}

void linkScene(Scene &scene, SceneReport &report)
{
    SceneLinker linker(scene, report);
    for (qsizetype i = 0; i < scene.timelines.size() && !report.failed(); ++i)
        linker.timeline(scene.timelines[i], placeAt({}, "timelines", i));
    for (const Item &item : std::as_const(scene.items))
        linker.item(item);
    if (const QString cause = report.failed() ? QString() : measureNesting(scene.timelines); !cause.isEmpty())
        report.fail(describe<Timeline>().list, cause);
    linkInteraction(scene, report);
}

QMap<QString, QString> standInsByKey(const Timeline &timeline)
{
    QMap<QString, QString> standIns;
    forEachOperand(timeline, [&](const Operand &operand, OperandUse) {
        if (!operand.key.isEmpty() && standIns.value(operand.key).isEmpty())
            standIns.insert(operand.key, operand.item);
    });
    return standIns;
}

const ActionKind &actionOf(const Trigger &trigger)
{
    const ActionKind *action = findByName(actionKinds(), trigger.action);
    return action ? *action : actionKinds().first();
}

QString sentNameField(const Trigger &trigger)
{
    return eventOf(trigger).isNamed() ? QStringLiteral("value") : QStringLiteral("name");
}

QHash<QString, QString> triggerPartKinds(const Scene &scene)
{
    QHash<QString, QString> kinds;
    for (const Item &item : scene.items)
        kinds.insert(item.id, item.kind);
    for (const Timeline &timeline : scene.timelines) {
        kinds.insert(timeline.id, describe<Timeline>().name);
        for (const Marker &marker : timeline.markers)
            kinds.insert(marker.id, describe<Marker>().name);
    }
    for (const Variable &variable : scene.variables)
        kinds.insert(variable.id, describe<Variable>().name);
    for (const Machine &machine : scene.machines) {
        for (const State &state : machine.states)
            kinds.insert(state.id, describe<State>().name);
    }
    return kinds;
}

bool isFinished(const Trigger &trigger)
{
    return !(actionOf(trigger).needsTarget() ? trigger.target : trigger.value.toString()).isEmpty() &&
           (!eventOf(trigger).needsSource() || !trigger.source.isEmpty());
}

QList<PlannedTrigger> planTriggers(const Scene &scene)
{
    QHash<QString, QMap<QString, QString>> standIns;
    for (const Timeline &timeline : scene.timelines)
        standIns.insert(timeline.id, standInsByKey(timeline));
    QList<PlannedTrigger> plans;
    for (const Trigger &trigger : scene.triggers) {
        const EventKind &event = eventOf(trigger);
        const ActionKind &action = actionOf(trigger);
        if (!isFinished(trigger))
            continue;
        PlannedTrigger &plan = plans.emplace_back(PlannedTrigger{.event = &event,
                                                                 .source = event.source.isEmpty() ? "" : trigger.source,
                                                                 .name = trigger.name,
                                                                 .when = trigger.when,
                                                                 .action = &action,
                                                                 .target = trigger.target,
                                                                 .value = trigger.value,
                                                                 .valueFrom = trigger.valueFrom,
                                                                 .volume = trigger.volume});
        QMap<QString, QString> references = standIns.value(trigger.target);
        if (!plan.action->takesReferences || references.isEmpty())
            continue;
        for (auto own = trigger.references.begin(); own != trigger.references.end(); ++own) {
            if (!own.value().isEmpty())
                references.insert(own.key(), own.value());
        }
        references.removeIf([&](QMap<QString, QString>::iterator each) {
            return each.value().isEmpty() || trigger.references.isEmpty();
        });
        plan.references = references;
    }
    return plans;
}

} // namespace pirouette::format
