#include "format/scene_reader.h"

#include "format/field_reader.h"
#include "format/interaction_reader.h"
#include "format/kinds/item_kinds.h"
#include "format/kinds/part_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"
#include "format/timeline_parts.h"

#include <QSet>

#include <limits>

namespace pirouette::format {

namespace {

/// Follows the nesting of a file, and leaves each field to a FieldReader.
class SceneReader
{
public:
    explicit SceneReader(SceneReport &report) : m_file{.report = report} {}

    Scene read(const QJsonObject &root)
    {
        FieldReader in(m_file, root, {});
        readVersion(in);
        readFields(in, m_scene);
        readFonts(in);
        readLiveParts(in, m_scene.variables);
        readItems(in, -1, 1);
        readList(in, describe<Timeline>().list, m_scene.timelines);
        readLiveParts(in, m_scene.machines);
        readList(in, QStringLiteral("triggers"), m_scene.triggers);
        m_scene.unknown = in.unknown();
        if (in.failed())
            return {};
        giveMissingIds();
        for (qsizetype i = 0; i < m_scene.items.size(); ++i) {
            if (const qsizetype group = m_groupOf.at(i); group >= 0)
                m_scene.items[i].parent = m_scene.items.at(group).id;
        }
        return m_scene;
    }

private:
    void readVersion(FieldReader &in)
    {
        const Field field = Field{"version", Field::Type::Integer}.within(1, std::numeric_limits<int>::max());
        m_file.version = in.read(field).value_or(0).toInt();
        if (m_file.version == 0) {
            in.fail(field.name, QStringLiteral("is missing: a scene file has \"version\": %1").arg(sceneVersion));
        } else if (m_file.version > sceneVersion) {
            in.fail(field.name,
                    QStringLiteral(
                        "the file is version %1, and Pirouette %2 reads up to version %3: it needs a newer Pirouette")
                        .arg(m_file.version)
                        .arg(QStringLiteral(PIROUETTE_VERSION))
                        .arg(sceneVersion));
        }
    }

    void readFonts(FieldReader &in)
    {
        const Field &field = fontFileField();
        const QJsonArray paths = in.knows(field.name, field.since) ? in.array(field.name) : QJsonArray();
        if (paths.size() > sceneLimits::fonts)
            in.fail(field.name, QStringLiteral("a scene may have at most %1 font files").arg(sceneLimits::fonts));
        for (qsizetype i = 0; i < paths.size() && !in.failed(); ++i) {
            if (paths.at(i).toString().isEmpty() || !acceptValue(field, paths.at(i).toString()))
                in.refuse(placeAt({}, field.name, i), paths.at(i), allowedValues(field));
            m_scene.fonts.append(paths.at(i).toString());
        }
    }

    QString readId(FieldReader &in)
    {
        QString id = in.text(QStringLiteral("id"));
        if (m_ids.contains(id))
            in.fail(QStringLiteral("id"), QStringLiteral("%1 is already the id of another part").arg(shownValue(id)));
        else if (!id.isEmpty())
            m_ids.insert(id);
        return id;
    }

    template <typename Part>
    static void readFields(FieldReader &in, Part &part)
    {
        for (const PartField<Part> &field : describe<Part>().fields) {
            if (const auto value = in.read(field))
                field.set(part, *value);
        }
    }

    template <typename Part>
    void readList(FieldReader &in, const QString &name, QList<Part> &parts)
    {
        const QJsonArray members = in.array(name);
        for (qsizetype i = 0; i < members.size() && !in.failed(); ++i) {
            FieldReader member = in.member(name, i, members.at(i));
            Part &part = parts.emplace_back();
            part.id = readId(member);
            readPart(member, part);
            part.unknown = member.unknown();
        }
    }

    template <typename Part>
    void readLiveParts(FieldReader &in, QList<Part> &parts)
    {
        const QString &name = describe<Part>().list;
        if (!in.knows(name, interactionSince))
            return;
        if (in.object().value(name).toArray().size() > sceneLimits::liveParts)
            in.fail(name, QStringLiteral("a scene may have at most %1 %2").arg(sceneLimits::liveParts).arg(name));
        readList(in, name, parts);
    }

    template <typename Part>
    static void readPart(FieldReader &in, Part &part)
    {
        readFields(in, part);
    }

    void readPart(FieldReader &in, Timeline &timeline)
    {
        timeline.name = in.text(QStringLiteral("name"), timeline.id);
        readFields(in, timeline);
        readList(in, describe<Track>().list, timeline.tracks);
        readList(in, describe<Marker>().list, timeline.markers);
    }

    void readPart(FieldReader &in, Track &track)
    {
        const QString type = QStringLiteral("type");
        const bool stated = in.knows(type, trackTypeSince) && in.object().contains(type);
        const TrackKind *named = stated ? in.kind(type, trackKinds()) : nullptr;
        readFields(in, track);
        if (named)
            track.kind = static_cast<Track::Kind>(named - trackKinds().data());
        else
            track.kind = track.property.isEmpty() ? kindByList(in) : Track::Kind::Property;

        const TrackKind &kind = kindOf(track);
        if (kind.hasProperty && track.property.isEmpty())
            in.fail("property", "is missing: a track with " + kind.list + " names their property");
        else if (!kind.hasProperty && !track.property.isEmpty())
            in.fail("property", "a " + kind.name + " track has none");
        else if (!kind.hasTarget && (track.target != Operand() || track.additive))
            in.fail(track.additive ? "additive" : "target", "a " + kind.name + " track has none");
        forEachPartList([&](auto list) {
            const QString &name = describe(track.*list).list;
            if (in.knows(name, describe(track.*list).since))
                readList(in, name, track.*list);
            if (name != kind.list && !(track.*list).isEmpty())
                in.fail(name, "a " + kind.name + " track has " + kind.list + ", not " + name);
        });
    }

    /// For a track that does not state its type.
    Track::Kind kindByList(const FieldReader &in) const
    {
        const auto kind = std::find_if(trackKinds().begin() + 1, trackKinds().end(), [&](const TrackKind &each) {
            return each.since <= m_file.version && !in.object().value(each.list).toArray().isEmpty();
        });
        return kind == trackKinds().end() ? Track::Kind::Transform
                                          : static_cast<Track::Kind>(kind - trackKinds().begin());
    }

    static void readPart(FieldReader &in, Trigger &trigger) { readTrigger(in, trigger); }

    static void readPart(FieldReader &in, Variable &variable)
    {
        variable.name = in.text(QStringLiteral("name"), variable.id);
        readVariableValue(in, variable);
        readFields(in, variable);
    }

    void readPart(FieldReader &in, Machine &machine)
    {
        machine.name = in.text(QStringLiteral("name"), machine.id);
        machine.initial = in.text(QStringLiteral("initial"));
        readList(in, describe<State>().list, machine.states);
        readList(in, describe<Transition>().list, machine.transitions);
    }

    static void readPart(FieldReader &in, State &state)
    {
        state.name = in.text(QStringLiteral("name"), state.id);
        state.timeline = in.text(QStringLiteral("timeline"));
        readFields(in, state);
    }

    static void readPart(FieldReader &in, Transition &transition)
    {
        readTransitionCause(in, transition);
        readFields(in, transition);
    }

    void readItems(FieldReader &in, qsizetype group, int depth)
    {
        const QString name = QStringLiteral("items");
        const QJsonArray members = in.array(name);
        for (qsizetype i = 0; i < members.size() && !in.failed(); ++i) {
            FieldReader member = in.member(name, i, members.at(i));
            if (m_scene.items.size() == sceneLimits::items)
                in.fail(name, QStringLiteral("a scene may have at most %1 items").arg(sceneLimits::items));
            else if (depth > sceneLimits::nesting)
                m_file.report.fail(name,
                                   QStringLiteral("items may be nested at most %1 deep").arg(sceneLimits::nesting));
            else
                readItem(member, group, depth);
        }
    }

    void readItem(FieldReader &in, qsizetype group, int depth)
    {
        static const Field locked{"locked", Field::Type::Bool};
        const qsizetype index = m_scene.items.size();
        m_groupOf.append(group);
        Item &item = m_scene.items.emplace_back();
        item.id = readId(in);
        item.name = in.text(QStringLiteral("name"), item.id);
        const ItemKind *kind = in.kind(QStringLiteral("type"), itemKinds());
        if (!kind)
            return;
        item.kind = kind->name;
        for (const Field &field : kind->fields) {
            if (const auto value = in.read(field); value && *value != field.defaultValue)
                item.properties.insert(field.name, *value);
        }
        if (!kind->ownValues.isEmpty() && ++m_itemsWithOwnValues > sceneLimits::liveParts)
            in.fail(
                QStringLiteral("type"),
                QStringLiteral("a scene may have at most %1 components and custom items").arg(sceneLimits::liveParts));
        readItemInteraction(in, item);
        item.locked = in.read(locked).value_or(false).toBool();
        if (kind->hasEntries)
            item.entries = readEntries(in);
        if (kind->holdsItems)
            readItems(in, index, depth + 1);
        else if (in.object().contains(u"items"))
            in.fail(QStringLiteral("items"), QStringLiteral("only a group can hold items"));
        m_scene.items[index].unknown = in.unknown();
    }

    static QList<QVariantMap> readEntries(FieldReader &in)
    {
        const QString name = QStringLiteral("entries");
        const QJsonArray given = in.array(name);
        if (given.size() > sceneLimits::entriesPerWheel)
            in.fail(name, QStringLiteral("a wheel may have at most %1 entries").arg(sceneLimits::entriesPerWheel));
        QList<QVariantMap> entries;
        for (qsizetype i = 0; i < given.size() && !in.failed(); ++i) {
            QJsonObject roles = given.at(i).isObject() ? given.at(i).toObject() : QJsonObject{{"label", given.at(i)}};
            if (const QJsonValue label = roles.value(u"label"); label.isDouble())
                roles.insert(u"label", QString::fromLatin1(jsonText(label)));
            FieldReader member = in.member(name, i, roles);
            for (const Field &field : entryFields()) {
                // An empty cell of a table gives no value.
                const QJsonValue cell = roles.value(field.name);
                if (field.type != Field::Type::Text && (cell == QString() || cell.isNull()))
                    roles.remove(field.name);
                else
                    member.read(field);
            }
            entries.append(roles.toVariantMap());
        }
        return entries;
    }

    /// Gives each part that has no id its name, if that is free, and otherwise a number.
    void giveMissingIds()
    {
        int count = 0;
        const auto give = [&](QString &id, QString wanted = {}) {
            if (!id.isEmpty())
                return;
            while (wanted.isEmpty() || m_ids.contains(wanted))
                wanted = u'_' + QString::number(++count);
            m_ids.insert(wanted);
            id = wanted;
        };
        for (Item &item : m_scene.items)
            give(item.id, item.name);
        for (Timeline &timeline : m_scene.timelines)
            give(timeline.id, timeline.name);
        for (Timeline &timeline : m_scene.timelines) {
            for (Marker &marker : timeline.markers)
                give(marker.id, marker.name);
            for (Track &track : timeline.tracks) {
                give(track.id);
                forEachPart(track, [&](auto &part) { give(part.id); });
            }
        }
        for (Trigger &trigger : m_scene.triggers)
            give(trigger.id);
        for (Variable &variable : m_scene.variables)
            give(variable.id, variable.name);
        for (Machine &machine : m_scene.machines) {
            give(machine.id, machine.name);
            for (State &state : machine.states)
                give(state.id, state.name);
            for (Transition &transition : machine.transitions)
                give(transition.id);
        }
    }

    FileReading m_file;
    Scene m_scene;
    QSet<QString> m_ids;
    /// For each item, the index of its group, or -1.
    QList<qsizetype> m_groupOf;
    qsizetype m_itemsWithOwnValues = 0;
};

} // namespace

Scene readSceneParts(const QJsonObject &root, SceneReport &report)
{
    return SceneReader(report).read(root);
}

} // namespace pirouette::format
