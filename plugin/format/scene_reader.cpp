#include "format/scene_reader.h"

#include "format/curve_text.h"
#include "format/item_properties.h"
#include "format/scene_file.h"
#include "format/scene_layout.h"

#include <QHash>
#include <QJsonArray>
#include <QSet>

#include <limits>

namespace pirouette::format {

namespace {

/// What the readers of one file share.
struct ReaderState {
    SceneReport &report;
    QSet<QString> ids;
    /// Scenes repeat a few curves many times, and some are costly to build.
    QHash<QString, CurveText> curves;
    /// For each item, the index of its group, or -1.
    QList<qsizetype> groupOf;
};

ItemProperty ruleFor(ItemProperty::Type type, double minimum = 0, double maximum = 0)
{
    return {.type = type, .minimum = minimum, .maximum = maximum};
}

/// Takes the fields of one JSON object. After the first error it reads nothing more.
class PartReader
{
public:
    using Type = ItemProperty::Type;

    PartReader(ReaderState &state, QJsonObject object, QString path)
        : m_state(state), m_object(std::move(object)), m_path(std::move(path))
    {
    }

    void version()
    {
        int version = 0;
        integer(u"version", version, 0, 1, std::numeric_limits<int>::max());
        if (version == 0)
            fail(u"version", QStringLiteral("is missing: a scene file has \"version\": %1").arg(sceneVersion));
        else if (version > sceneVersion)
            fail(u"version", QStringLiteral("the file is version %1, and Pirouette %2 reads up to version %3: it needs "
                                            "a newer Pirouette")
                                 .arg(version)
                                 .arg(QStringLiteral(PIROUETTE_VERSION))
                                 .arg(sceneVersion));
    }

    void id(QString &id)
    {
        text(u"id", id);
        if (m_state.ids.contains(id))
            fail(u"id", QStringLiteral("%1 is already the id of another part").arg(shownValue(id)));
        else if (!id.isEmpty())
            m_state.ids.insert(id);
    }

    void text(QStringView name, QString &value, const QString &fallback = {})
    {
        value = checked(name, ruleFor(Type::Text)).value_or(fallback).toString();
    }

    void number(QStringView name, double &value, double fallback, double minimum, double maximum)
    {
        value = checked(name, ruleFor(Type::Number, minimum, maximum)).value_or(fallback).toDouble();
    }

    void integer(QStringView name, int &value, int fallback, int minimum, int maximum)
    {
        value = checked(name, ruleFor(Type::Integer, minimum, maximum)).value_or(fallback).toInt();
    }

    void flag(QStringView name, bool &value, bool fallback)
    {
        value = checked(name, ruleFor(Type::Bool)).value_or(fallback).toBool();
    }

    void loops(QStringView name, int &value)
    {
        const QJsonValue given = take(name);
        if (given.toString() == u"infinite")
            value = -1;
        else if (given.toInt() > 0)
            value = given.toInt();
        else if (!given.isUndefined())
            refuse(name, given, QStringLiteral("a whole number from 1, or \"infinite\""));
    }

    void size(QSizeF &value, const QSizeF &fallback)
    {
        constexpr double longestSide = 16384;
        number(u"width", value.rwidth(), fallback.width(), 1, longestSide);
        number(u"height", value.rheight(), fallback.height(), 1, longestSide);
    }

    void color(QStringView name, QColor &value, const QColor &fallback)
    {
        value = checked(name, ruleFor(Type::Color)).value_or(fallback).value<QColor>();
    }

    void curve(QStringView name, CurveText &value)
    {
        QString given;
        text(name, given);
        if (given.isEmpty())
            return;
        if (!m_state.curves.contains(given)) {
            QString cause;
            const std::optional<CurveText> read = readCurve(given, &cause);
            if (!read)
                fail(name, cause);
            m_state.curves.insert(given, read.value_or(CurveText()));
        }
        value = m_state.curves.value(given);
    }

    void data(QStringView name, QVariant &value) { value = take(name).toVariant(); }

    void place(QStringView name, Operand &value)
    {
        const QJsonValue given = take(name);
        if (given.isString()) {
            value.item = given.toString();
        } else if (given.isObject()) {
            PartReader reader(m_state, given.toObject(), placeOf(name));
            QVariantMap pose;
            for (const QString &channel :
                 QStringList{"x", "y", "z", "rotation", "scale", "xScale", "yScale", "xRotation", "yRotation"}) {
                if (const auto number = reader.checked(channel, ruleFor(Type::Number, -1e9, 1e9)))
                    pose.insert(channel, *number);
            }
            reader.refuseRest();
            value.value = pose;
        } else if (!given.isUndefined()) {
            refuse(name, given, QStringLiteral(R"(an item's id, or a pose such as { "x": 10, "rotation": 90 })"));
        }
    }

    void offset(QStringView name, QVector3D &value)
    {
        PartReader reader = inner(name);
        for (int axis = 0; axis < 3; ++axis) {
            double length = 0;
            reader.number(QString(QChar(u'x' + axis)), length, 0, -1e9, 1e9);
            value[axis] = static_cast<float>(length);
        }
        reader.refuseRest();
    }

    template <typename Enum>
    void choice(QStringView name, Enum &value, const QStringList &names)
    {
        const QJsonValue given = take(name);
        if (const qsizetype index = names.indexOf(given.toString()); index >= 0)
            value = static_cast<Enum>(index);
        else
            refuse(name, given, allowedValues({.type = Type::Choice, .choices = names}));
    }

    void references(QStringView name, QMap<QString, QString> &value)
    {
        const PartReader reader = inner(name);
        for (auto field = reader.m_object.begin(); field != reader.m_object.end(); ++field) {
            if (!field.value().isString())
                reader.refuse(field.key(), field.value(), QStringLiteral("an item's id"));
            value.insert(field.key(), field.value().toString());
        }
    }

    void list(QStringView name, auto &members, layout::Style, const auto &fields)
    {
        eachObject(name, [&](PartReader &reader) { fields(reader, members.emplace_back()); });
    }

    void items(QList<Item> &all, qsizetype group = -1, int depth = 1)
    {
        eachObject(u"items", [&](PartReader &reader) {
            if (all.size() == sceneLimits::items)
                fail(u"items", QStringLiteral("a scene may have at most %1 items").arg(sceneLimits::items));
            else if (depth > sceneLimits::nesting)
                m_state.report.fail(QStringLiteral("items"),
                                    QStringLiteral("items may be nested at most %1 deep").arg(sceneLimits::nesting));
            else
                reader.item(all, group, depth);
        });
    }

    void rest(QJsonObject &unknown)
    {
        // An emptied object still holds its memory.
        unknown = m_object.isEmpty() ? QJsonObject() : m_object;
        for (auto field = m_object.begin(); field != m_object.end() && m_state.report.wantsWarnings(); ++field) {
            if (field.key() != u"$schema")
                m_state.report.warn(placeOf(field.key()),
                                    QStringLiteral("unknown field: it is kept, but does nothing"));
        }
    }

private:
    void item(QList<Item> &all, qsizetype group, int depth)
    {
        const qsizetype index = all.size();
        m_state.groupOf.append(group);
        Item &item = all.emplace_back();
        id(item.id);
        text(u"name", item.name, item.id);
        choice(u"type", item.kind, kindNames());
        for (const ItemProperty &property : itemProperties(item.kind)) {
            if (const auto value = checked(property.name, property); value && *value != property.defaultValue)
                item.properties.insert(property.name, *value);
        }
        flag(u"locked", item.locked, false);
        if (item.kind == Item::Kind::Wheel)
            entries(item.entries);
        if (item.kind == Item::Kind::Group)
            items(all, index, depth + 1);
        else if (m_object.contains(u"items"))
            fail(u"items", QStringLiteral("only a group can hold items"));
        rest(all[index].unknown);
    }

    void entries(QList<QVariantMap> &all)
    {
        const QJsonArray given = array(u"entries");
        if (given.size() > sceneLimits::entriesPerWheel)
            fail(u"entries", QStringLiteral("a wheel may have at most %1 entries").arg(sceneLimits::entriesPerWheel));
        for (qsizetype i = 0; i < given.size() && !m_state.report.failed(); ++i) {
            const QJsonValue entry = given.at(i);
            PartReader reader(m_state, entry.isObject() ? entry.toObject() : QJsonObject{{"label", entry}},
                              memberPlace(u"entries", i));
            all.append(reader.roles());
        }
    }

    QVariantMap roles()
    {
        static const QList<std::pair<QString, ItemProperty>> rules{{"label", ruleFor(Type::Text)},
                                                                   {"size", ruleFor(Type::Number, 1e-9, 1e12)},
                                                                   {"odds", ruleFor(Type::Number, 0, 1e12)},
                                                                   {"color", ruleFor(Type::Color)},
                                                                   {"image", ruleFor(Type::Asset)}};
        if (const QJsonValue label = m_object.value(u"label"); label.isDouble())
            m_object.insert(u"label", QString::fromLatin1(jsonText(label)));
        QVariantMap roles = m_object.toVariantMap();
        for (const auto &[role, rule] : rules) {
            // An empty cell of a table gives no value.
            if (role != u"label" && (m_object.value(role) == QString() || m_object.value(role).isNull()))
                roles.remove(role);
            else
                checked(role, rule);
        }
        return roles;
    }

    QJsonValue take(QStringView name) { return m_state.report.failed() ? QJsonValue::Undefined : m_object.take(name); }

    /// Nothing if the field is absent or refused.
    std::optional<QVariant> checked(QStringView name, const ItemProperty &rule)
    {
        const QJsonValue given = take(name);
        if (given.isUndefined())
            return {};
        auto accepted = acceptValue(rule, given.toVariant());
        if (!accepted)
            refuse(name, given, allowedValues(rule));
        return accepted;
    }

    QJsonArray array(QStringView name)
    {
        const QJsonValue given = take(name);
        if (!given.isArray() && !given.isUndefined())
            refuse(name, given, QStringLiteral("a list in [ ]"));
        return given.toArray();
    }

    PartReader open(const QJsonValue &given, const QString &path)
    {
        if (!given.isObject() && !given.isUndefined())
            m_state.report.refuse(path, given, QStringLiteral("an object in { }"));
        return {m_state, given.toObject(), path};
    }

    PartReader inner(QStringView name) { return open(take(name), placeOf(name)); }

    void eachObject(QStringView name, const std::function<void(PartReader &)> &read)
    {
        const QJsonArray members = array(name);
        for (qsizetype i = 0; i < members.size() && !m_state.report.failed(); ++i) {
            PartReader reader = open(members.at(i), memberPlace(name, i));
            read(reader);
        }
    }

    void refuseRest()
    {
        if (!m_object.isEmpty())
            fail(m_object.begin().key(), QStringLiteral("there is no such field here"));
    }

    QString placeOf(QStringView name) const
    {
        return m_path.isEmpty() ? name.toString() : m_path + u'.' + name.toString();
    }

    QString memberPlace(QStringView name, qsizetype index) const
    {
        return placeOf(name) + u'[' + QString::number(index) + u']';
    }

    void fail(QStringView name, const QString &cause) const { m_state.report.fail(placeOf(name), cause); }

    void refuse(QStringView name, const QJsonValue &given, const QString &allowed) const
    {
        m_state.report.refuse(placeOf(name), given, allowed);
    }

    ReaderState &m_state;
    QJsonObject m_object;
    QString m_path;
};

/// Gives each part that has no id its name, if that is free, and otherwise a number.
void giveMissingIds(Scene &scene, QSet<QString> &ids)
{
    int count = 0;
    const auto give = [&](QString &id, QString wanted = {}) {
        if (!id.isEmpty())
            return;
        while (wanted.isEmpty() || ids.contains(wanted))
            wanted = u'_' + QString::number(++count);
        ids.insert(wanted);
        id = wanted;
    };
    for (Item &item : scene.items)
        give(item.id, item.name);
    for (Timeline &timeline : scene.timelines)
        give(timeline.id, timeline.name);
    for (Timeline &timeline : scene.timelines) {
        for (Marker &marker : timeline.markers)
            give(marker.id, marker.name);
        for (Track &track : timeline.tracks) {
            give(track.id);
            for (Clip &clip : track.clips)
                give(clip.id);
            for (Key &key : track.keys)
                give(key.id);
        }
    }
    for (Trigger &trigger : scene.triggers)
        give(trigger.id);
}

} // namespace

Scene readSceneParts(const QJsonObject &root, SceneReport &report)
{
    Scene scene;
    ReaderState state{.report = report};
    PartReader reader(state, root, {});
    layout::scene(reader, scene);
    if (report.failed())
        return {};
    giveMissingIds(scene, state.ids);
    for (qsizetype i = 0; i < scene.items.size(); ++i) {
        if (const qsizetype group = state.groupOf.at(i); group >= 0)
            scene.items[i].parent = scene.items.at(group).id;
    }
    return scene;
}

} // namespace pirouette::format
