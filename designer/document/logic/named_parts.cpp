#include "document/logic/named_parts.h"

#include "document/scene_lookup.h"
#include "format/item_values.h"
#include "format/kinds/trigger_kinds.h"

namespace pirouette::designer {

QUrl componentUrlOf(const format::Item &item, const QUrl &baseUrl)
{
    return format::componentUrl(format::propertyValue(item, "source").toString(), baseUrl);
}

const format::Scene *componentOf(const format::Item &item, const format::ComponentScenes &components,
                                 const QUrl &baseUrl)
{
    if (!format::kindOf(item).isComponent)
        return nullptr;
    const auto found = components.constFind(componentUrlOf(item, baseUrl));
    return found == components.cend() ? nullptr : &*found;
}

NamedParts::NamedParts(const format::Scene &scene, format::ComponentScenes components, QUrl baseUrl)
    : m_scene(scene), m_components(std::move(components)), m_baseUrl(std::move(baseUrl))
{
    const auto within = [](const QString &name, const QString &holder) {
        return QStringLiteral("%1 (%2)").arg(name, holder);
    };
    for (const format::Variable &variable : scene.variables)
        m_parts.append({variable.id, variable.name, "variable"});
    for (const format::Item &item : scene.items)
        m_parts.append({item.id, item.name, item.kind});
    for (const format::Timeline &timeline : scene.timelines) {
        m_parts.append({timeline.id, timeline.name, "timeline"});
        for (const format::Marker &marker : timeline.markers)
            m_parts.append({marker.id, within(marker.name, timeline.name), "marker"});
    }
    for (const format::Machine &machine : scene.machines) {
        for (const format::State &state : machine.states)
            m_parts.append({state.id, within(state.name, machine.name), "state"});
    }
    for (qsizetype place = 0; place < m_parts.size(); ++place)
        m_places.insert(m_parts.at(place).id, place);
}

QList<NamedPart> NamedParts::ofKind(const QString &kind) const
{
    QList<NamedPart> parts = m_parts;
    parts.removeIf([&](const NamedPart &part) { return !format::isOfKind(part.kind, kind); });
    return parts;
}

const format::Scene *NamedParts::componentOf(const QString &itemId) const
{
    const format::Item *item = findById(m_scene.items, itemId);
    return item ? designer::componentOf(*item, m_components, m_baseUrl) : nullptr;
}

} // namespace pirouette::designer
