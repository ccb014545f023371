#include "format/scene_links.h"

#include "format/item_properties.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace pirouette::format {

namespace {

QString placeAt(const QString &owner, const char *list, qsizetype index)
{
    return (owner.isEmpty() ? owner : owner + u'.') + QLatin1String(list) + u'[' + QString::number(index) + u']';
}

class SceneLinker
{
public:
    SceneLinker(const Scene &scene, SceneReport &report) : m_report(report)
    {
        for (const Item &item : scene.items)
            m_kinds.insert(item.id, item.kind);
        for (const Timeline &timeline : scene.timelines) {
            m_timelines.insert(timeline.id);
            for (const Marker &marker : timeline.markers)
                m_markers.insert(marker.id);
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

    void trigger(const Trigger &trigger, const QString &place)
    {
        const QString source = place + ".source";
        const QString target = place + ".target";
        switch (trigger.event) {
        case Trigger::Event::SceneStarted:
            break;
        case Trigger::Event::ButtonClicked:
            needItem(trigger.source, Item::Kind::Button, source);
            break;
        case Trigger::Event::WheelLanded:
            needItem(trigger.source, Item::Kind::Wheel, source);
            break;
        case Trigger::Event::MarkerReached:
            need(m_markers.contains(trigger.source), trigger.source, QStringLiteral("marker"), source);
            break;
        case Trigger::Event::TimelineFinished:
            need(m_timelines.contains(trigger.source), trigger.source, QStringLiteral("timeline"), source);
            break;
        }
        if (trigger.action == Trigger::Action::SpinWheel)
            needItem(trigger.target, Item::Kind::Wheel, target);
        else if (trigger.action == Trigger::Action::ShowWinner)
            needItem(trigger.target, Item::Kind::Text, target);
        else
            need(m_timelines.contains(trigger.target), trigger.target, QStringLiteral("timeline"), target);
        for (auto reference = trigger.references.begin(); reference != trigger.references.end(); ++reference)
            needAnyItem(reference.value(), place + ".references." + reference.key());
    }

private:
    void track(Track &track, const QString &place)
    {
        track.kind = track.property.isEmpty() ? Track::Kind::Transform : Track::Kind::Property;
        needAnyItem(track.target.item, place + ".target");
        if (track.target.item.isEmpty() && track.target.key.isEmpty())
            m_report.warn(place, QStringLiteral("has neither a target nor a targetKey, so it moves nothing"));
        if (track.kind == Track::Kind::Transform && !track.keys.isEmpty())
            m_report.fail(place + ".property", QStringLiteral("is missing: a track with keys names their property"));
        if (track.kind == Track::Kind::Property && !track.clips.isEmpty())
            m_report.fail(place + ".clips", QStringLiteral("a track with a property has keys, not clips"));
        for (qsizetype i = 0; i < track.clips.size(); ++i) {
            needAnyItem(track.clips.at(i).from.item, placeAt(place, "clips", i) + ".from");
            needAnyItem(track.clips.at(i).to.item, placeAt(place, "clips", i) + ".to");
        }
        if (track.kind == Track::Kind::Transform || m_report.failed())
            return;
        const ItemProperty *rule = ruleOf(track, place + ".property");
        for (qsizetype i = 0; i < track.keys.size() && !m_report.failed(); ++i) {
            // An application's item may have a number by any name.
            QVariant &value = track.keys[i].value.value;
            const bool isOwnNumber = track.target.item.isEmpty() && QJsonValue::fromVariant(value).isDouble();
            keyValue(value, isOwnNumber ? nullptr : rule, placeAt(place, "keys", i) + ".value");
        }
    }

    /// Null for a property that only an application's item has.
    const ItemProperty *ruleOf(const Track &track, const QString &place)
    {
        if (!track.target.item.isEmpty()) {
            const Item::Kind kind = m_kinds.value(track.target.item);
            const ItemProperty *rule = findProperty(kind, track.property);
            if (!rule || !rule->keyable)
                m_report.refuse(place, track.property, allowedValues({.type = Type::Choice, .choices = keyable(kind)}));
            return rule;
        }
        // Through `parent` a file could reach objects that the application never gave it.
        static const QRegularExpression name(QStringLiteral(R"(\A(?!parent\b)\w+(\.\w+)?\z)"),
                                             QRegularExpression::UseUnicodePropertiesOption);
        if (!name.match(track.property).hasMatch())
            m_report.refuse(place, track.property,
                            QStringLiteral(R"(a property of the target, such as "opacity" or "font.pixelSize")"));
        const ItemProperty *rule = findProperty(track.property);
        return rule && rule->type != Type::Number && rule->type != Type::Integer && rule->keyable ? rule : nullptr;
    }

    void keyValue(QVariant &value, const ItemProperty *rule, const QString &place)
    {
        // An application's property may be a URL, whatever its name.
        static const QRegularExpression remote(QStringLiteral(R"(^\s*((https?|ftps?|wss?):|(\w+:)?[/\\]{2}[^/\\]))"),
                                               QRegularExpression::CaseInsensitiveOption);
        if (!value.isValid())
            return;
        const QJsonValue given = QJsonValue::fromVariant(value);
        if (rule) {
            if (const auto accepted = acceptValue(*rule, value))
                value = *accepted;
            else
                m_report.refuse(place, given, allowedValues(*rule));
        } else if (given.isDouble()) {
            value = given.toDouble();
        } else if (!given.isString() && !given.isBool()) {
            m_report.refuse(place, given, QStringLiteral("a number, text, true or false"));
        } else if (remote.match(given.toString()).hasMatch()) {
            m_report.refuse(place, given, allowedValues({.type = Type::Asset}));
        }
    }

    static QStringList keyable(Item::Kind kind)
    {
        QStringList names;
        for (const ItemProperty &property : itemProperties(kind)) {
            if (property.keyable)
                names.append(property.name);
        }
        return names;
    }

    void needAnyItem(const QString &id, const QString &place)
    {
        if (!id.isEmpty())
            need(m_kinds.contains(id), id, QStringLiteral("item"), place);
    }

    void needItem(const QString &id, Item::Kind kind, const QString &place)
    {
        need(m_kinds.contains(id) && m_kinds.value(id) == kind, id, kindName(kind), place);
    }

    void need(bool found, const QString &id, const QString &part, const QString &place)
    {
        if (id.isEmpty())
            m_report.warn(place, QStringLiteral("names no %1, so the trigger does nothing").arg(part));
        else if (!found)
            m_report.fail(place, QStringLiteral("no %1 has the id %2").arg(part, shownValue(id)));
    }

    using Type = ItemProperty::Type;

    SceneReport &m_report;
    QHash<QString, Item::Kind> m_kinds;
    QSet<QString> m_timelines;
    QSet<QString> m_timelineNames;
    QSet<QString> m_markers;
};

} // namespace

void linkScene(Scene &scene, SceneReport &report)
{
    SceneLinker linker(scene, report);
    for (qsizetype i = 0; i < scene.timelines.size() && !report.failed(); ++i)
        linker.timeline(scene.timelines[i], placeAt({}, "timelines", i));
    for (qsizetype i = 0; i < scene.triggers.size() && !report.failed(); ++i)
        linker.trigger(scene.triggers.at(i), placeAt({}, "triggers", i));
}

QMap<QString, QString> standInsByKey(const Timeline &timeline)
{
    QMap<QString, QString> standIns;
    const auto note = [&](const Operand &operand) {
        if (!operand.key.isEmpty() && standIns.value(operand.key).isEmpty())
            standIns.insert(operand.key, operand.item);
    };
    for (const Track &track : timeline.tracks) {
        note(track.target);
        for (const Clip &clip : track.clips) {
            note(clip.from);
            note(clip.to);
        }
        for (const Key &key : track.keys)
            note(key.value);
    }
    return standIns;
}

QMap<QString, QString> referencesFor(const Trigger &trigger, const Timeline &timeline)
{
    if (trigger.references.isEmpty())
        return {};
    QMap<QString, QString> references = standInsByKey(timeline);
    for (auto own = trigger.references.begin(); own != trigger.references.end(); ++own) {
        if (!own.value().isEmpty())
            references.insert(own.key(), own.value());
    }
    references.removeIf([](QMap<QString, QString>::iterator reference) { return reference.value().isEmpty(); });
    return references;
}

bool playsInScene(const Track &track)
{
    if (track.kind == Track::Kind::Transform)
        return true;
    const ItemProperty *property = findProperty(track.property);
    return property && property->keyable;
}

double lengthOf(const Timeline &timeline)
{
    double length = 0;
    for (const Track &track : timeline.tracks) {
        for (const Clip &clip : track.clips)
            length = std::max(length, clip.start + clip.duration);
        for (const Key &key : track.keys)
            length = std::max(length, key.time);
    }
    for (const Marker &marker : timeline.markers)
        length = std::max(length, marker.time);
    return length;
}

} // namespace pirouette::format
