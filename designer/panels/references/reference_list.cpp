#include "panels/references/reference_list.h"

#include "document/scene_lookup.h"
#include "document/timeline/reference_edits.h"

namespace pirouette::designer {

void ReferenceList::follow(const Change &change)
{
    const Change::Types casting =
        Change::Mode | Change::References | Change::Cast | Change::TrackList | Change::ItemList;
    if (!editor()->animating() || !change.touches(casting | Change::ItemSelection))
        return;
    const Cast &cast = editor()->cast();
    if (change.touches(casting)) {
        QList<ReferenceRow> rows;
        for (auto role = cast.standIns.begin(); role != cast.standIns.end(); ++role)
            rows.append({role.key(), cast.substitutes.value(role.key(), *role), candidates(role.key())});
        m_rows.show(rows);
    }
    const QSet<QString> standIns(cast.standIns.begin(), cast.standIns.end());
    m_canMake = std::ranges::any_of(selection().items, [&](const QString &id) { return !standIns.contains(id); });
    m_previewing = !cast.substitutes.isEmpty();
    emit changed();
}

QVariantList ReferenceList::candidates(const QString &key) const
{
    QStringList keyed;
    for (const format::Track &track : timeline().tracks) {
        if (track.target.key == key && !track.property.isEmpty())
            keyed.append(track.property);
    }
    // The stand-in comes first, then the items that are most like it.
    QList<format::Item> items = scene().items;
    const format::Item standIn = items.value(indexOfId(items, editor()->cast().standIns.value(key)));
    std::ranges::stable_sort(items, {}, [&](const format::Item &item) {
        return std::tuple(item.id != standIn.id, item.kind != standIn.kind, item.parent != standIn.parent);
    });
    QVariantList choices;
    for (const format::Item &item : std::as_const(items)) {
        if (std::ranges::all_of(keyed, [&](const QString &property) { return canKey(item, property); }))
            choices.append(choiceOf(item.id, item.name, item.kind));
    }
    return choices;
}

void ReferenceList::make()
{
    editor()->editTimeline(tr("Make reference"), [&](format::Timeline &timeline) {
        for (const QString &id : selection().items)
            makeReference(timeline, *editor()->items().find(id));
    });
}

void ReferenceList::rename(const QString &key, const QString &name)
{
    const QString after = name.trimmed();
    if (after.isEmpty() || after == key)
        return;
    if (editKey(tr("Rename reference"), key, after))
        editor()->warnOfRename(key, after);
    else
        editor()->inform(tr("This timeline already has a reference called “%1”.").arg(after));
}

void ReferenceList::remove(const QString &key)
{
    if (editKey(tr("Remove reference"), key, {}))
        editor()->inform(tr("Application code that passes “%1” no longer has any effect.").arg(key));
}

void ReferenceList::preview(const QString &key, const QString &itemId)
{
    if (editor()->cast().standIns.value(key).isEmpty()) {
        editor()->editTimeline(tr("Choose stand-in"),
                               [&](format::Timeline &timeline) { giveStandIn(timeline, key, itemId); });
        return;
    }
    QMap<QString, QString> substitutes = editor()->cast().substitutes;
    substitutes.insert(key, itemId);
    editor()->setSubstitutes(substitutes);
}

bool ReferenceList::editKey(const QString &label, const QString &key, const QString &name)
{
    return document().edit(label, [&](format::Scene &scene) {
        renameReference(scene, indexOfId(scene.timelines, timeline().id), key, name);
    });
}

} // namespace pirouette::designer
