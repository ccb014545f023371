#include "format/item_values.h"
#include "format/kinds/part_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "format/scene_report.h"
#include "format/timeline_parts.h"

#include <QHash>

#include <limits>

namespace pirouette::format {

namespace {

QJsonValue variantAsJson(const QVariant &value)
{
    return value.typeId() == QMetaType::QColor ? colorText(value.value<QColor>()) : QJsonValue::fromVariant(value);
}

/// The shortest decimal that reads back as `value`: 0.1, not 0.10000000149.
double shortestDecimal(float value)
{
    for (int digits = 6; digits < std::numeric_limits<float>::max_digits10; ++digits) {
        const double rounded = QString::number(value, 'g', digits).toDouble();
        if (static_cast<float>(rounded) == value)
            return rounded;
    }
    return value;
}

QJsonObject offsetAsJson(const QVector3D &offset)
{
    QJsonObject axes;
    for (int axis = 0; axis < 3; ++axis) {
        if (offset[axis] != 0)
            axes.insert(offsetFields().at(axis).name, shortestDecimal(offset[axis]));
    }
    return axes;
}

/// Writes one JSON object, with its fields in the order of the calls. QJsonObject would sort them.
class PartWriter
{
public:
    PartWriter(QByteArray &out, int depth, bool oneLine) : m_out(out), m_depth(depth), m_oneLine(oneLine) {}

    void scene(const Scene &scene)
    {
        put(u"version", sceneVersion);
        fields(scene);
        lines(fontFileField().name, scene.fonts, [this](const QString &path) { m_out += jsonText(path); });
        list(scene.variables);
        // An item whose parent is no group before it goes to the top, so that nothing is left out.
        Children children;
        for (const Item &item : scene.items) {
            children[children.contains(item.parent) ? item.parent : QString()].append(&item);
            if (kindOf(item).holdsItems)
                children[item.id];
        }
        itemsOf({}, children);
        list(scene.timelines);
        list(scene.machines);
        lines(u"triggers", scene.triggers, [&](const Trigger &each) { PartWriter(m_out, 0, true).trigger(each); });
        rest(scene.unknown);
    }

private:
    using Children = QHash<QString, QList<const Item *>>;

    void text(QStringView name, const QString &value, const QString &fallback = {})
    {
        if (value != fallback)
            put(name, value);
    }

    void data(QStringView name, const QVariant &value)
    {
        if (value.isValid())
            put(name, variantAsJson(value));
    }

    /// An object of those of the values' texts that are not empty.
    void texts(QStringView name, const auto &values, const auto &textOf)
    {
        QJsonObject object;
        for (auto each = values.begin(); each != values.end(); ++each) {
            if (const QString text = std::invoke(textOf, *each); !text.isEmpty())
                object.insert(each.key(), text);
        }
        if (!object.isEmpty())
            put(name, object);
    }

    void field(const Field &field, const QVariant &value)
    {
        using enum Field::Type;
        if (value == field.defaultValue && !field.alwaysWritten)
            return;
        if (field.type == Target || field.type == Place) {
            const auto operand = value.value<Operand>();
            text(QString(field.name + "Key"), operand.key);
            data(field.name, operand.item.isEmpty() ? operand.value : operand.item);
        } else if (field.type == References) {
            const auto references = value.value<GivenReferences>();
            texts(field.name, references, &Operand::item);
            texts(referenceKeysName, references, &Operand::key);
        } else if (field.type == Curve) {
            put(field.name, value.value<CurveText>().text);
        } else if (field.type == Offset) {
            put(field.name, offsetAsJson(value.value<QVector3D>()));
        } else {
            data(field.name, field.type == Loops && value == -1 ? QStringLiteral("infinite") : value);
        }
    }

    template <typename Part>
    void fields(const Part &part)
    {
        for (const PartField<Part> &each : describe<Part>().fields)
            field(each, each.get(part));
    }

    template <typename Part>
    void list(const QList<Part> &parts)
    {
        lines(describe<Part>().list, parts, [&](const Part &part) {
            PartWriter writer(m_out, m_depth + 2, describe<Part>().oneLine);
            writer.text(u"id", part.id);
            writer.content(part);
            writer.rest(part.unknown);
        });
    }

    template <typename Part>
    void content(const Part &part)
    {
        fields(part);
    }

    void content(const Timeline &timeline)
    {
        text(u"name", timeline.name, timeline.id);
        fields(timeline);
        list(timeline.tracks);
        list(timeline.markers);
    }

    void content(const Track &track)
    {
        put(u"type", kindOf(track).name);
        fields(track);
        forEachPartList([&](auto parts) { list(track.*parts); });
    }

    void content(const Variable &variable)
    {
        text(u"name", variable.name, variable.id);
        if (const VariableKind *kind = variableKindOf(variable.value))
            put(u"type", kind->name);
        data(u"value", variable.value);
        fields(variable);
    }

    void content(const Machine &machine)
    {
        text(u"name", machine.name, machine.id);
        text(u"initial", machine.initial);
        list(machine.states);
        list(machine.transitions);
    }

    void content(const State &state)
    {
        text(u"name", state.name, state.id);
        text(u"timeline", state.timeline);
        fields(state);
    }

    void content(const Transition &transition)
    {
        put(u"from", transition.from);
        put(u"to", transition.to);
        cause(transition);
        data(u"after", transition.after);
        fields(transition);
    }

    /// Of a trigger or a transition.
    void cause(const auto &listener)
    {
        text(u"event", listener.event);
        text(u"source", listener.source);
        text(u"name", listener.name);
        lines(u"when", listener.when, [&](const Condition &each) {
            PartWriter writer(m_out, 0, true);
            writer.condition(each);
            writer.rest({});
        });
    }

    void condition(const Condition &condition)
    {
        put(u"source", condition.source);
        text(u"read", condition.read);
        text(u"test", condition.test);
        data(u"value", condition.value);
    }

    void binding(QStringView name, const Binding &binding)
    {
        begin(name);
        PartWriter writer(m_out, 0, true);
        writer.condition(binding.reading);
        writer.fields(binding);
        writer.rest({});
    }

    void bindings(const QMap<QString, Binding> &bindings)
    {
        if (bindings.isEmpty())
            return;
        begin(u"bindings");
        PartWriter all(m_out, m_depth + 1, false);
        for (auto each = bindings.begin(); each != bindings.end(); ++each)
            all.binding(each.key(), *each);
        all.rest({});
    }

    void trigger(const Trigger &trigger)
    {
        text(u"id", trigger.id);
        cause(trigger);
        put(u"action", trigger.action);
        text(u"target", trigger.target);
        if (actionOf(trigger).value == ActionKind::Value::Name) {
            text(sentNameField(trigger), trigger.value.toString());
        } else if (actionOf(trigger).value == ActionKind::Value::Sound) {
            text(triggerSoundField().name, trigger.value.toString());
            field(triggerVolumeField(), trigger.volume);
        } else {
            data(u"value", trigger.value);
        }
        if (trigger.valueFrom)
            binding(u"valueFrom", *trigger.valueFrom);
        QJsonObject references;
        for (auto reference = trigger.references.begin(); reference != trigger.references.end(); ++reference)
            references.insert(reference.key(), reference.value());
        if (!references.isEmpty())
            put(u"references", references);
        rest(trigger.unknown);
    }

    /// Ends the object.
    void rest(const QJsonObject &unknown)
    {
        for (auto field = unknown.begin(); field != unknown.end(); ++field)
            put(field.key(), field.value());
        if (m_empty)
            m_out += '{';
        else
            space(m_depth);
        m_out += '}';
    }

    void itemsOf(const QString &parent, Children &children)
    {
        lines(u"items", children.take(parent),
              [&](const Item *item) { PartWriter(m_out, m_depth + 2, false).item(*item, children); });
    }

    void item(const Item &item, Children &children)
    {
        const ItemKind &kind = kindOf(item);
        text(u"id", item.id);
        text(u"name", item.name, item.id);
        put(u"type", item.kind);
        QJsonObject own;
        for (const Field &each : kind.fields) {
            if (kind.isOwnValue(each.name))
                own.insert(each.name.section(u'.', 1), variantAsJson(item.properties.value(each.name)));
            else
                field(each, item.properties.value(each.name));
        }
        if (!own.isEmpty())
            put(kind.ownValues, own);
        bindings(item.bindings);
        if (item.locked)
            put(u"locked", true);
        if (kind.hasEntries)
            lines(u"entries", item.entries, [&](const QVariantMap &member) { entry(member); });
        if (kind.holdsItems)
            itemsOf(item.id, children);
        rest(item.unknown);
    }

    void entry(QVariantMap roles)
    {
        if (roles.size() == 1 && roles.firstKey() == u"label") {
            m_out += jsonText(roles.first().toString());
            return;
        }
        PartWriter writer(m_out, 0, true);
        for (const Field &role : entryFields())
            writer.data(role.name, roles.take(role.name));
        writer.rest(QJsonObject::fromVariantMap(roles));
    }

    void lines(QStringView name, const auto &members, const auto &writeMember)
    {
        if (members.isEmpty())
            return;
        begin(name);
        char separator = '[';
        for (const auto &member : members) {
            m_out += std::exchange(separator, ',');
            space(m_depth + 2);
            writeMember(member);
        }
        space(m_depth + 1);
        m_out += ']';
    }

    void put(QStringView name, const QJsonValue &value)
    {
        begin(name);
        m_out += jsonText(value);
    }

    void begin(QStringView name)
    {
        m_out += std::exchange(m_empty, false) ? '{' : ',';
        space(m_depth + 1);
        m_out += jsonText(name.toString()) + ": ";
    }

    void space(int depth)
    {
        if (m_oneLine)
            m_out += ' ';
        else
            m_out.append('\n').append(qsizetype{2} * depth, ' ');
    }

    QByteArray &m_out;
    int m_depth;
    bool m_oneLine;
    bool m_empty = true;
};

} // namespace

QByteArray writeScene(const Scene &scene)
{
    QByteArray out;
    PartWriter(out, 0, false).scene(scene);
    return out + '\n';
}

} // namespace pirouette::format
