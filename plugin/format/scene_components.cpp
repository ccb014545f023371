#include "format/scene_components.h"

#include "format/asset_paths.h"
#include "format/interaction_links.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"
#include "format/timeline_parts.h"

#include <QDir>

namespace pirouette::format {

namespace {

/// What one instance of a scene is made of, with its components.
struct SceneWeight {
    qsizetype items = 0;
    qsizetype parts = 0;
    qsizetype instances = 0;
    int depth = 0;
};

qsizetype otherPartsOf(const Scene &scene)
{
    qsizetype parts = scene.variables.size() + scene.triggers.size() + scene.timelines.size() + scene.machines.size();
    for (const Item &item : scene.items)
        parts += item.entries.size();
    for (const Machine &machine : scene.machines)
        parts += machine.states.size() + machine.transitions.size();
    for (const Timeline &timeline : scene.timelines) {
        parts += timeline.tracks.size();
        forEachPart(timeline, [&](const auto &) { ++parts; });
    }
    forEachCondition(scene, [&](const Condition &) { ++parts; });
    return parts;
}

class ComponentReader
{
public:
    explicit ComponentReader(const ComponentScenes &known) : m_known(known) {}

    SceneWeight weigh(const Scene &scene, const QUrl &url)
    {
        m_open.append(url);
        SceneWeight weight{scene.items.size(), otherPartsOf(scene)};
        QHash<QString, QUrl> urls;
        for (const Item &item : scene.items) {
            const QString source = kindOf(item).isComponent ? propertyValue(item, "source").toString() : QString();
            if (source.isEmpty() || m_report.failed())
                continue;
            if (!urls.contains(source))
                urls.insert(source, componentUrl(source, url));
            const SceneWeight inner = weighFile(urls.value(source));
            weight = {weight.items + inner.items, weight.parts + inner.parts, weight.instances + inner.instances + 1,
                      std::max(weight.depth, inner.depth + 1)};
            checkLimits(weight);
            checkVariables(scene, item, urls.value(source));
        }
        m_open.removeLast();
        return weight;
    }

    ComponentReading result()
    {
        return {m_report.failed() ? ComponentScenes() : m_scenes,
                {m_weights.keyBegin(), m_weights.keyEnd()},
                m_report.error,
                m_report.warnings};
    }

private:
    static QString placeOf(const QUrl &url) { return "the component " + shownValue(url.fileName()); }

    SceneWeight weighFile(const QUrl &url)
    {
        if (const qsizetype first = m_open.indexOf(url); first >= 0) {
            QStringList way;
            for (const QUrl &each : m_open.mid(first) + QList{url})
                way.append(each.fileName());
            m_report.fail(placeOf(url), "holds itself: " + way.join(u" → "));
        }
        checkLimits({.depth = static_cast<int>(m_open.size())});
        if (!m_report.failed() && !m_weights.contains(url)) {
            const std::optional<Scene> scene = m_known.contains(url) ? m_known.value(url) : read(url);
            const SceneWeight weight = scene ? weigh(*scene, url) : SceneWeight();
            m_weights.insert(url, weight);
            if (scene)
                m_scenes.insert(url, *scene);
        }
        return m_weights.value(url);
    }

    std::optional<Scene> read(const QUrl &url)
    {
        // Reading a pipe could wait for ever.
        const QFileInfo file(filePathOf(url));
        if (!file.isFile()) {
            m_report.warn(placeOf(url), "there is no such file as " + url.toDisplayString(QUrl::PreferLocalFile));
            return {};
        }
        m_bytes += file.size();
        if (m_bytes > sceneLimits::bytes) {
            m_report.fail(placeOf(url), QStringLiteral("the files of a scene's components may be at most %1 MB in all")
                                            .arg(sceneLimits::bytes >> 20));
            return {};
        }
        SceneReading reading = readSceneFile(file.filePath());
        if (!reading.scene)
            m_report.warn(placeOf(url), reading.error);
        return std::move(reading.scene);
    }

    void checkLimits(const SceneWeight &weight)
    {
        const auto check = [this](qsizetype count, qsizetype most, const char *what) {
            if (count > most)
                m_report.fail(QStringLiteral("components"),
                              QStringLiteral("with every instance counted, a scene may have at most %1 %2")
                                  .arg(most)
                                  .arg(QLatin1String(what)));
        };
        check(weight.depth, sceneLimits::componentNesting, "components inside one another");
        check(weight.instances, sceneLimits::instances, "components");
        check(weight.items, sceneLimits::items, "items");
        check(weight.parts, sceneLimits::instanceParts, "keys, clips, entries, states and other parts");
    }

    void checkVariables(const Scene &scene, const Item &item, const QUrl &url)
    {
        const auto component = m_scenes.constFind(url);
        if (component == m_scenes.cend() || !m_report.wantsWarnings())
            return;
        const QList<Variable> &variables = component->variables;
        for (const QString &property : item.properties.keys() + item.bindings.keys() + readsOf(scene).value(item.id)) {
            if (!kindOf(item).isOwnValue(property))
                continue;
            const QString name = property.section(u'.', 1);
            const Variable *variable = findByName(variables, name);
            const QVariant given = item.properties.value(property);
            const QString place = "the item " + shownValue(item.name);
            if (!variable)
                m_report.warn(place, placeOf(url) + " has no variable " + shownValue(name));
            else if (const Field &field = variableKindOf(variable->value)->field;
                     given.isValid() && field.type != Field::Type::Text && !acceptValue(field, given))
                m_report.warn(place, "the variable " + shownValue(name) + " must be " + allowedValues(field));
        }
    }

    /// What the scene's conditions read of each source. The scene is the innermost open one.
    const QHash<QString, QStringList> &readsOf(const Scene &scene)
    {
        if (!m_reads.contains(m_open.last())) {
            QHash<QString, QStringList> &reads = m_reads[m_open.last()];
            forEachCondition(scene, [&](const Condition &each) { reads[each.source].append(each.read); });
        }
        return m_reads[m_open.last()];
    }

    const ComponentScenes &m_known;
    ComponentScenes m_scenes;
    QHash<QUrl, SceneWeight> m_weights;
    QHash<QUrl, QHash<QString, QStringList>> m_reads;
    /// The files that are being weighed, from the outermost on.
    QList<QUrl> m_open;
    qint64 m_bytes = 0;
    SceneReport m_report;
};

} // namespace

QUrl componentUrl(const QUrl &url)
{
    // A link to a folder could give one file any number of paths.
    const QFileInfo file(url.toLocalFile());
    const QString folder = url.isLocalFile() && url.host().isEmpty() ? file.dir().canonicalPath() : QString();
    return folder.isEmpty() ? url : QUrl::fromLocalFile(QDir(folder).filePath(file.fileName()));
}

QUrl componentUrl(const QString &source, const QUrl &sceneUrl)
{
    return componentUrl(resolveAsset(source, sceneUrl));
}

QStringList componentSources(const Scene &scene)
{
    QStringList sources;
    for (const Item &item : scene.items) {
        if (item.kind == u"scene")
            sources.append(propertyValue(item, "source").toString());
    }
    return sources;
}

ComponentReading readComponents(const Scene &scene, const QUrl &sceneUrl, const ComponentScenes &known)
{
    if (componentSources(scene).isEmpty())
        return {};
    ComponentReader reader(known);
    reader.weigh(scene, componentUrl(sceneUrl));
    return reader.result();
}

} // namespace pirouette::format
