#include "panels/references/reference_list.h"

#include "document/scene_lookup.h"
#include "document/timeline/reference_edits.h"
#include "format/item_properties.h"
#include "format/scene_links.h"
#include "panels/timeline/timeline_controller.h"

namespace pirouette::designer {

ReferenceList::ReferenceList(TimelineController &controller) : QObject(&controller), m_controller(controller) {}

QMap<QString, QString> ReferenceList::cast() const
{
    QMap<QString, QString> cast = previewing() ? m_standIns : QMap<QString, QString>();
    cast.insert(m_substitutes);
    return cast;
}

QVariantList ReferenceList::candidates(const QString &key) const
{
    QStringList keyed;
    for (const format::Track &track : m_controller.timeline().tracks) {
        if (track.target.key == key && !track.property.isEmpty())
            keyed.append(track.property);
    }
    // The stand-in comes first, then the items that are most like it.
    QList<format::Item> items = m_controller.scene().items;
    const format::Item standIn = items.value(indexOfId(items, m_standIns.value(key)));
    std::ranges::stable_sort(items, {}, [&](const format::Item &item) {
        return std::tuple(item.id != standIn.id, item.kind != standIn.kind, item.parent != standIn.parent);
    });
    QVariantList choices;
    for (const format::Item &item : std::as_const(items)) {
        if (std::ranges::all_of(keyed, [&](const QString &property) { return canKey(item, property); }))
            choices.append(QVariantMap{{"value", item.id}, {"text", item.name}, {"icon", format::kindName(item.kind)}});
    }
    return choices;
}

void ReferenceList::make()
{
    m_controller.edit(tr("Make reference"), [&](format::Timeline &timeline) {
        for (const QString &id : m_controller.selectedItems())
            makeReference(timeline, *findById(m_controller.scene().items, id));
    });
}

void ReferenceList::rename(const QString &key, const QString &name)
{
    const QString after = name.trimmed();
    if (after.isEmpty() || after == key)
        return;
    if (editKey(tr("Rename reference"), key, after))
        m_controller.warnOfRename(key, after);
    else
        m_controller.editor()->inform(tr("This timeline already has a reference called “%1”.").arg(after));
}

void ReferenceList::remove(const QString &key)
{
    if (editKey(tr("Remove reference"), key, {}))
        m_controller.editor()->inform(tr("Application code that passes “%1” no longer has any effect.").arg(key));
}

void ReferenceList::preview(const QString &key, const QString &itemId)
{
    if (m_standIns.value(key).isEmpty()) {
        m_controller.edit(tr("Choose stand-in"),
                          [&](format::Timeline &timeline) { giveStandIn(timeline, key, itemId); });
        return;
    }
    m_substitutes.insert(key, itemId);
    emit previewChanged();
}

void ReferenceList::endPreview()
{
    if (!std::exchange(m_substitutes, {}).isEmpty())
        emit previewChanged();
}

void ReferenceList::yieldToEdit(const QString &itemId)
{
    const auto involves = [&](const QString &key) {
        return m_substitutes.value(key) == itemId || m_standIns.value(key) == itemId;
    };
    if (std::ranges::any_of(m_substitutes.keys(), involves))
        m_substitutes.clear();
}

void ReferenceList::refresh()
{
    const QList<format::Item> &items = m_controller.scene().items;
    m_standIns = format::standInsByKey(m_controller.timeline());
    m_substitutes.removeIf([&](QMap<QString, QString>::iterator role) {
        return m_standIns.value(role.key(), role.value()) == role.value() || !findById(items, role.value());
    });

    QVariantList rows;
    for (auto role = m_standIns.cbegin(); role != m_standIns.cend(); ++role) {
        rows.append(QVariantMap{
            {"key", role.key()}, {"standIn", role.value()}, {"shown", m_substitutes.value(role.key(), role.value())}});
    }
    const QStringList standIns = m_standIns.values();
    const bool canMake =
        std::ranges::any_of(m_controller.selectedItems(), [&](const QString &id) { return !standIns.contains(id); });
    // The panel lists the items too.
    QStringList itemNames;
    for (const format::Item &item : items)
        itemNames.append(item.name);
    if (rows == m_rows && canMake == m_canMake && itemNames == m_itemNames)
        return;
    m_rows = rows;
    m_canMake = canMake;
    m_itemNames = itemNames;
    emit changed();
}

bool ReferenceList::editKey(const QString &label, const QString &key, const QString &name)
{
    return m_controller.editor()->document()->edit(label, [&](format::Scene &scene) {
        renameReference(scene, indexOfId(scene.timelines, m_controller.timeline().id), key, name);
    });
}

} // namespace pirouette::designer
