#include "export/qml_source.h"

#include "export/qml_logic.h"
#include "export/qml_names.h"
#include "format/interaction_links.h"
#include "format/kinds/part_kinds.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"
#include "format/variable_text.h"

namespace pirouette::designer {

namespace {

class SceneQmlWriter
{
public:
    explicit SceneQmlWriter(const format::Scene &scene) : m_scene(scene) {}

    QmlSource write()
    {
        chooseIds();
        m_out.lines({"// Exported from Pirouette. Edits made here do not go back to the scene file.", "import QtQuick",
                     "import Pirouette"});
        if (std::ranges::any_of(m_scene.timelines, format::hasSoundTracks))
            m_out.line("import Pirouette.Audio");
        m_out.lines({"import Pirouette.Scene", ""});
        m_out.open("Rectangle");
        m_out.lines({"id: root", ""});
        writeInterface();
        m_out.lines({"width: " + qmlLiteral(m_scene.size.width()), "height: " + qmlLiteral(m_scene.size.height()),
                     "color: " + qmlLiteral(m_scene.background), "clip: true"});
        // This comes before the Component.onCompleted of whoever uses the file.
        if (!m_triggers.isEmpty() || m_isInteractive)
            m_out.line("Component.onCompleted: " + m_triggersId + ".start()");
        m_out.gap();
        for (const QString &font : m_scene.fonts)
            m_out.object("FontLoader", {"source: " + qmlAssetUrl(font)});
        writeItems();
        for (const format::Timeline &timeline : m_scene.timelines)
            writeTimeline(timeline);
        writeTriggers();
        m_out.close();
        return {m_out.text(), m_ids};
    }

private:
    void chooseIds()
    {
        for (const char *id : {"root", "lastWinner"})
            m_names.reserve(QString::fromLatin1(id));
        for (const char *id :
             {"variables", "initialVariables", "delegates", "send", "sent", "machine", "name", "value"}) {
            if (m_isInteractive)
                m_names.reserve(QString::fromLatin1(id));
        }
        for (const format::Timeline &timeline : m_scene.timelines)
            m_ids.insert(timeline.id, m_names.take(timeline.name, format::describe<format::Timeline>().name));
        for (const format::Item &item : m_scene.items) {
            m_ids.insert(item.id, m_names.take(item.name, item.kind));
            if (format::kindOf(item).hasEntries)
                m_wheels.append(m_ids.value(item.id));
            if (format::kindOf(item).isComponent)
                m_components.append(m_ids.value(item.id));
        }
        for (const format::Variable &variable : m_scene.variables)
            m_ids.insert(variable.id, m_names.take(variable.name + " variable", QStringLiteral("variable")));
        // A marker or a state needs an id only if something names it.
        QSet<QString> named;
        for (const format::PlannedTrigger &trigger : m_triggers)
            named << trigger.source << trigger.target;
        format::forEachCondition(m_scene, [&](const format::Condition &condition) { named << condition.source; });
        for (const format::Machine &machine : m_scene.machines) {
            for (const format::Transition &transition : machine.transitions)
                named << transition.source;
        }
        for (const format::Machine &machine : m_scene.machines) {
            for (const format::State &state : machine.states) {
                if (named.contains(state.id))
                    m_ids.insert(state.id, m_names.take(state.name + " state", QStringLiteral("state")));
            }
        }
        for (const format::Timeline &timeline : m_scene.timelines) {
            for (const format::Marker &marker : timeline.markers) {
                if (named.contains(marker.id))
                    m_ids.insert(marker.id, m_names.take(marker.name + " marker", QStringLiteral("marker")));
            }
        }
        m_triggersId = m_names.take(QStringLiteral("triggers"), {});
    }

    /// What application code most often needs.
    void writeInterface()
    {
        const auto alias = [this](const QString &id) {
            m_out.line(QStringLiteral("readonly property alias %1: %1").arg(m_ids.value(id)));
        };
        for (const format::Timeline &timeline : m_scene.timelines)
            alias(timeline.id);
        for (const format::Item &item : m_scene.items) {
            if (format::firstEventOf(item.kind) || !format::kindOf(item).ownValues.isEmpty())
                alias(item.id);
        }
        if (!m_wheels.isEmpty())
            m_out.line("readonly property string lastWinner: " + m_triggersId + ".lastWinner");
        if (m_isInteractive) {
            m_out.lines(
                {"readonly property alias variables: " + m_triggersId + ".variables",
                 "property alias initialVariables: " + m_triggersId + ".initialVariables", "property var delegates", "",
                 "signal sent(string name)", "signal variableChanged(string name, var value)", "",
                 "function send(name: string): void { " + m_triggersId + ".send(name); }",
                 "function machine(name: string): MotionMachine { return " + m_triggersId + ".machine(name); }"});
        }
        m_out.gap();
    }

    void writeItems()
    {
        QStringList open;
        const auto closeDownTo = [&](const QString &parent) {
            for (; !open.isEmpty() && open.last() != parent; open.removeLast())
                m_out.close();
        };
        for (const format::Item &item : m_scene.items) {
            closeDownTo(item.parent);
            m_out.gap();
            m_out.open(format::kindOf(item).qmlType());
            open.append(item.id);
            writeItemBindings(item);
        }
        closeDownTo({});
    }

    void writeItemBindings(const format::Item &item)
    {
        m_out.line("id: " + m_ids.value(item.id));
        if (item.name != m_ids.value(item.id))
            m_out.line("objectName: " + qmlString(item.name));
        QStringList pose;
        QStringList others;
        const format::ItemKind &kind = format::kindOf(item);
        for (const format::Field &field : kind.fields) {
            const bool posing = field.section.order == format::sections::transform.order;
            if (!kind.isOwnValue(field.name))
                bindField(posing ? pose : others, field, item.properties.value(field.name), m_ids);
        }
        if (const QVariantMap own = format::ownValuesOf(item); !own.isEmpty())
            others.append(kind.initialValues() + ": (" + qmlLiteral(own) + u')');
        if (!kind.ownValues.isEmpty())
            others.append(QStringLiteral("delegates: root.delegates"));
        if (m_filledTexts.contains(item.id))
            others.append("triggers: " + m_triggersId);
        if (!pose.isEmpty())
            m_out.line(pose.join(u"; "));
        m_out.lines(others);
        if (format::kindOf(item).hasEntries)
            writeEntries(item.entries);
    }

    void writeEntries(const QList<QVariantMap> &entries)
    {
        // Left unset, the wheel would have no model, and would spin to any angle.
        if (entries.isEmpty()) {
            m_out.line("entries: []");
            return;
        }
        m_out.line("entries: [");
        for (qsizetype i = 0; i < entries.size(); ++i) {
            QVariantMap entry = entries.at(i);
            for (const format::Field &role : format::entryFields()) {
                if (role.type == format::Field::Type::Asset && entry.contains(role.name))
                    entry.insert(role.name, QUrl(entry.value(role.name).toString()));
            }
            m_out.line("    " + qmlLiteral(entry) + (i + 1 < entries.size() ? "," : ""));
        }
        m_out.line("]");
    }

    void writeTimeline(const format::Timeline &timeline)
    {
        m_out.gap();
        m_out.open(format::describe<format::Timeline>().qmlType);
        m_out.lines({"id: " + m_ids.value(timeline.id), "name: " + qmlString(timeline.name)});
        if (timeline.loops != 1)
            m_out.line("loops: " + (timeline.loops < 0 ? "Playable.Infinite" : QString::number(timeline.loops)));
        if (timeline.pingPong)
            m_out.line("loopMode: Playable.PingPong");
        for (const format::Track &track : timeline.tracks)
            writeTrack(track);
        m_out.gap();
        for (const format::Marker &marker : timeline.markers)
            writePart(marker);
        m_out.close();
    }

    void writeTrack(const format::Track &track)
    {
        m_out.gap();
        m_out.open(format::kindOf(track).qmlType);
        if (const QStringList head = bindingsOf(track); !head.isEmpty())
            m_out.line(head.join(u"; "));
        const format::Field *keyed = format::keyedField(track, m_kinds);
        format::forEachPart(track, [&](const auto &part) { writePart(part, keyed); });
        m_out.close();
    }

    /// `keyed` is the field that a key's value is for.
    template <typename Part>
    void writePart(const Part &part, const format::Field *keyed = nullptr)
    {
        m_out.object(format::describe<Part>().qmlType, bindingsOf(part, keyed));
    }

    template <typename Part>
    QStringList bindingsOf(const Part &part, const format::Field *keyed = nullptr) const
    {
        QStringList bindings;
        if (m_ids.contains(part.id))
            bindings.append("id: " + m_ids.value(part.id));
        for (const format::PartField<Part> &field : format::describe<Part>().fields) {
            const bool asset =
                field.type == format::Field::Type::KeyValue && keyed && keyed->type == format::Field::Type::Asset;
            const QVariant value = field.get(part);
            bindField(bindings, field, asset && value.isValid() ? QUrl(value.toString()) : value, m_ids);
        }
        return bindings;
    }

    void writeTriggers()
    {
        if (m_triggers.isEmpty() && m_wheels.isEmpty() && !m_isInteractive)
            return;
        m_out.gap();
        m_out.open("MotionTriggers");
        m_out.line("id: " + m_triggersId);
        if (!m_wheels.isEmpty())
            m_out.line("wheels: [" + m_wheels.join(u", ") + u']');
        if (!m_components.isEmpty())
            m_out.line("components: [" + m_components.join(u", ") + u']');
        if (m_isInteractive)
            m_out.lines({"onSent: name => root.sent(name)",
                         "onVariableChanged: (name, value) => root.variableChanged(name, value)"});
        m_out.gap();
        writeLogic(m_out, m_scene, m_ids);
        m_out.close();
    }

    const format::Scene &m_scene;
    const QList<format::PlannedTrigger> m_triggers = format::planTriggers(m_scene);
    const format::KindLookup m_kinds = format::kindLookup(m_scene.items);
    const bool m_isInteractive = isInteractive(m_scene);
    const QSet<QString> m_filledTexts = format::itemsShowingVariables(m_scene);
    QmlLines m_out;
    QmlNames m_names;
    QmlIds m_ids;
    /// These three are ids in the QML.
    QStringList m_components;
    QStringList m_wheels;
    QString m_triggersId;
};

} // namespace

QmlSource sceneAsQml(const format::Scene &scene)
{
    return SceneQmlWriter(scene).write();
}

} // namespace pirouette::designer
