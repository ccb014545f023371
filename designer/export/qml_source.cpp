#include "export/qml_source.h"

#include "export/qml_names.h"
#include "format/camel_case.h"
#include "format/item_properties.h"
#include "format/scene_assets.h"
#include "format/scene_layout.h"
#include "format/scene_links.h"
#include "scene/scene_items.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace pirouette::designer {

namespace {

class SceneQmlWriter
{
public:
    explicit SceneQmlWriter(const format::Scene &scene) : m_scene(scene) {}

    QmlSource write()
    {
        readComponents();
        chooseIds();
        collectStatements();
        m_out.lines({"// Exported from Pirouette. Edits made here do not go back to the scene file.", "import QtQuick",
                     "import Pirouette", ""});
        m_out.open("Rectangle");
        m_out.lines({"id: root", ""});
        writeInterface();
        m_out.lines({"width: " + qmlLiteral(m_scene.size.width()), "height: " + qmlLiteral(m_scene.size.height()),
                     "color: " + qmlLiteral(m_scene.background), "clip: true"});
        m_out.handler("Component.onCompleted:", m_statements.value({}));
        writeItems();
        for (const format::Timeline &timeline : m_scene.timelines)
            writeTimeline(timeline);
        for (const QString &component : std::as_const(m_components)) {
            m_out.gap();
            m_out.lines(component.split(u'\n'));
        }
        m_out.close();
        return {m_out.text(), m_ids};
    }

private:
    using Kind = format::Item::Kind;
    using Action = format::Trigger::Action;

    static QString typeOf(Kind kind) { return QFileInfo(sceneComponentUrl(kind).path()).baseName(); }

    /// MotionScene's own item types are private, so the file gets a copy of those it uses, as inline components.
    void readComponents()
    {
        static const QRegularExpression imports(QStringLiteral("^import .*\\n"), QRegularExpression::MultilineOption);
        static const QRegularExpression rootType(QStringLiteral("^(PoseItem)"), QRegularExpression::MultilineOption);
        static const QRegularExpression ids(QStringLiteral(R"(\bid: (\w+))"));
        for (const format::Item &item : m_scene.items) {
            if (m_components.contains(item.kind))
                continue;
            QFile file(format::filePathOf(sceneComponentUrl(item.kind)));
            QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
            text.remove(imports).replace(rootType, "component " + typeOf(item.kind) + ": \\1");
            // A file's ids must all differ, and a plain one such as `button` is better left to the user's item.
            if (const QString own = ids.match(text).captured(1); !own.isEmpty()) {
                const QRegularExpression uses(QStringLiteral(R"((?<=\bid: )%1\b|(?<![\w.])%1(?=\.\w))").arg(own));
                text.replace(uses, format::camelCase(typeOf(item.kind)));
            }
            m_components.insert(item.kind, text.trimmed());
            for (const auto &match : ids.globalMatch(text))
                m_names.reserve(match.captured(1));
        }
    }

    void chooseIds()
    {
        for (const char *id : {"root", "lastWinner", "index", "entry"})
            m_names.reserve(QString::fromLatin1(id));
        for (const format::Timeline &timeline : m_scene.timelines)
            m_ids.insert(timeline.id, m_names.take(timeline.name, QStringLiteral("timeline")));
        for (const format::Item &item : m_scene.items)
            m_ids.insert(item.id, m_names.take(item.name, format::kindName(item.kind)));
    }

    void collectStatements()
    {
        QHash<QString, const format::Timeline *> timelines;
        for (const format::Timeline &timeline : m_scene.timelines)
            timelines.insert(timeline.id, &timeline);
        for (const format::Trigger &trigger : m_scene.triggers) {
            const bool atStart = trigger.event == format::Trigger::Event::SceneStarted;
            if (trigger.target.isEmpty() || (!atStart && trigger.source.isEmpty()))
                continue;
            QStringList &statements = m_statements[atStart ? QString() : trigger.source];
            const QString target = m_ids.value(trigger.target);
            switch (trigger.action) {
            case Action::StartTimeline:
                if (const format::Timeline *timeline = timelines.value(trigger.target);
                    timeline && !format::standInsByKey(*timeline).isEmpty()) {
                    statements.append(QStringLiteral("if (%1.running) %1.restore()").arg(target));
                    statements.append(target + ".references = " + references(trigger, *timeline));
                }
                statements.append(target + ".restart()");
                break;
            case Action::ResumeTimeline:
                statements.append(target + ".proceed()");
                break;
            case Action::SkipTimeline:
                statements.append(target + ".complete()");
                break;
            case Action::SpinWheel:
                statements.append(target + ".spin()");
                break;
            case Action::ShowWinner:
                statements.append(target + ".text = root.lastWinner");
                m_showsWinner = true;
                break;
            }
        }
    }

    QString references(const format::Trigger &trigger, const format::Timeline &timeline) const
    {
        QStringList pairs;
        const QMap<QString, QString> references = format::referencesFor(trigger, timeline);
        for (auto reference = references.begin(); reference != references.end(); ++reference)
            pairs.append(qmlFieldName(reference.key()) + ": " + m_ids.value(reference.value()));
        return pairs.isEmpty() ? QStringLiteral("{}") : "{ " + pairs.join(u", ") + " }";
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
            if (item.kind == Kind::Button || item.kind == Kind::Wheel)
                alias(item.id);
        }
        if (m_showsWinner)
            m_out.line("property string lastWinner");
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
            m_out.open(typeOf(item.kind));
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
        // Geometry and pose share a line each.
        QMap<format::ItemProperty::Section, QStringList> sections;
        for (const format::ItemProperty &property : format::itemProperties(item.kind)) {
            if (item.properties.contains(property.name))
                sections[property.section].append(property.name + ": " + qmlLiteral(item.properties[property.name]));
        }
        for (auto section = sections.begin(); section != sections.end(); ++section) {
            const bool shared = section.key() <= format::ItemProperty::Section::Pose;
            m_out.lines(shared ? QStringList{section->join(u"; ")} : *section);
        }
        QStringList statements = m_statements.value(item.id);
        if (item.kind != Kind::Wheel) {
            m_out.handler("onClicked:", statements);
            return;
        }
        writeEntries(item.entries);
        if (m_showsWinner)
            statements.prepend("root.lastWinner = entry.label ?? \"\"");
        m_out.handler(m_showsWinner ? "onLanded: (index, entry) =>" : "onLanded:", statements);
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
            if (entry.contains("image"))
                entry.insert("image", QUrl(entry.value("image").toString()));
            m_out.line("    " + qmlLiteral(entry) + (i + 1 < entries.size() ? "," : ""));
        }
        m_out.line("]");
    }

    void writeTimeline(const format::Timeline &timeline)
    {
        m_out.gap();
        m_out.open("TimelineDirector");
        m_out.lines({"id: " + m_ids.value(timeline.id), "name: " + qmlString(timeline.name)});
        if (timeline.loops != 1)
            m_out.line("loops: " + (timeline.loops < 0 ? "Playable.Infinite" : QString::number(timeline.loops)));
        if (timeline.pingPong)
            m_out.line("loopMode: Playable.PingPong");
        m_out.handler("onFinished:", m_statements.value(timeline.id));
        for (const format::Track &track : timeline.tracks)
            writeTrack(track);
        m_out.gap();
        for (const format::Marker &marker : timeline.markers) {
            const QStringList bindings = bindingsOf(format::layout::marker, marker);
            if (!m_statements.contains(marker.id)) {
                m_out.object("TimelineMarker", bindings);
                continue;
            }
            m_out.open("TimelineMarker");
            m_out.lines(bindings);
            m_out.handler("onReached:", m_statements.value(marker.id));
            m_out.close();
        }
        m_out.close();
    }

    void writeTrack(const format::Track &track)
    {
        QmlBindings head(m_ids);
        head.text(u"targetKey", track.target.key);
        head.place(u"target", track.target);
        head.text(u"property", track.property);
        m_out.gap();
        m_out.open(track.kind == format::Track::Kind::Transform ? "TransformTrack" : "PropertyTrack");
        if (!head.bindings.isEmpty())
            m_out.line(head.bindings.join(u"; "));
        for (const format::Clip &clip : track.clips)
            m_out.object("TweenClip", bindingsOf(format::layout::clip, clip));
        for (const format::Key &key : track.keys)
            m_out.object("KeyPoint", bindingsOf(format::layout::key, key, track.property == u"source"));
        m_out.close();
    }

    QStringList bindingsOf(const auto &fields, const auto &part, bool assets = false) const
    {
        QmlBindings collector(m_ids);
        collector.assets = assets;
        fields(collector, part);
        return collector.bindings;
    }

    const format::Scene &m_scene;
    QmlLines m_out;
    QmlNames m_names;
    QmlIds m_ids;
    QMap<Kind, QString> m_components;
    /// What the triggers do, by the id of their source. The scene's start has the empty id.
    QHash<QString, QStringList> m_statements;
    bool m_showsWinner = false;
};

} // namespace

QmlSource sceneAsQml(const format::Scene &scene)
{
    return SceneQmlWriter(scene).write();
}

} // namespace pirouette::designer
