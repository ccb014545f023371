#pragma once

#include "format/scene_components.h"

namespace pirouette::designer {

struct NamedPart {
    QString id;
    QString name;
    /// As an event's source has it.
    QString kind;
};

/// The file that a component shows, as an item of a scene at `baseUrl`.
QUrl componentUrlOf(const format::Item &item, const QUrl &baseUrl);

/// Null unless the item, of a scene at `baseUrl`, shows one of `components`.
const format::Scene *componentOf(const format::Item &item, const format::ComponentScenes &components,
                                 const QUrl &baseUrl);

/// The parts of a scene that triggers, conditions and bindings can name, each found by its id at once.
class NamedParts
{
public:
    /// With `components`, which a scene at `baseUrl` shows, it knows their variables too.
    explicit NamedParts(const format::Scene &scene, format::ComponentScenes components = {}, QUrl baseUrl = {});

    const format::Scene &scene() const { return m_scene; }
    /// Variables, items, timelines with their markers, and states.
    const QList<NamedPart> &all() const { return m_parts; }
    /// Those that can be a source or a target that is described as `kind`.
    QList<NamedPart> ofKind(const QString &kind) const;
    /// Empty if there is none.
    NamedPart find(const QString &id) const { return m_parts.value(m_places.value(id, -1)); }
    /// Null unless the item is a component that could be read.
    const format::Scene *componentOf(const QString &itemId) const;

private:
    format::Scene m_scene;
    format::ComponentScenes m_components;
    QUrl m_baseUrl;
    QList<NamedPart> m_parts;
    QHash<QString, qsizetype> m_places;
};

} // namespace pirouette::designer
