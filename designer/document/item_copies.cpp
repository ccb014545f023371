#include "document/item_copies.h"

#include "document/document.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/item_links.h"
#include "document/scene_lookup.h"
#include "document/timeline/timeline_queries.h"
#include "document/trigger_edits.h"
#include "format/item_properties.h"
#include "format/scene_links.h"

namespace pirouette::designer {

using format::Item;
using format::Scene;

namespace {

/// Gives copies of the items of one scene their ids and names in another, which may be an earlier state of itself, and
/// then their tracks and triggers.
class ItemCopier
{
public:
    ItemCopier(Scene &scene, Scene from) : m_scene(scene), m_from(std::move(from)), m_names(itemNames(scene))
    {
        for (const Item &item : std::as_const(scene.items))
            m_items.insert(item.id);
        m_taken = m_items;
        for (const format::Trigger &trigger : std::as_const(scene.triggers))
            m_taken.insert(trigger.id);
        for (const format::Timeline &timeline : std::as_const(scene.timelines)) {
            m_taken.insert(timeline.id);
            for (const format::Track &track : timeline.tracks)
                m_taken.insert(track.id);
            forEachPart(timeline, [this](const QString &id, TimeSpan) { m_taken.insert(id); });
        }
    }

    /// The item and what it holds. The caller puts them in the scene.
    QList<Item> copy(const QString &id)
    {
        QList<Item> copies = subtreeOf(m_from.items, id);
        for (Item &copy : copies) {
            const QString original = copy.id;
            renew(copy.id, format::kindName(copy.kind));
            m_copies.insert(original, copy.id);
            m_anyIsBack = m_anyIsBack || copy.id == original;
            copy.parent = m_copies.value(copy.parent, copy.parent);
            copy.name = nameOutside(m_names, copy.name);
            m_names.insert(copy.name);
        }
        return copies;
    }

    /// `outermost` are the originals of the copies that may stand elsewhere than they did.
    QStringList finish(const QStringList &outermost)
    {
        for (const format::Timeline &timeline : m_from.timelines)
            copyTracks(timeline);
        for (const format::Trigger &trigger : m_from.triggers)
            copyTrigger(trigger);
        dropDanglingTriggers(m_scene);
        QStringList copies;
        for (const QString &id : outermost) {
            copies.append(m_copies.value(id));
            carryMotion(m_scene, *findById(m_from.items, id), *findById(m_scene.items, copies.last()));
        }
        return copies;
    }

private:
    /// An id that is free stays.
    void renew(QString &id, const QString &prefix)
    {
        if (m_taken.contains(id))
            id = Document::freshId(prefix);
        m_taken.insert(id);
    }

    bool isBack(const QString &item) const { return !item.isEmpty() && m_copies.value(item) == item; }

    /// Null if the scene has none that answers to `original`.
    format::Timeline *counterpart(const format::Timeline &original)
    {
        if (format::Timeline *same = editById(m_scene.timelines, original.id))
            return same;
        const auto named = std::ranges::find(m_scene.timelines, original.name, &format::Timeline::name);
        return named == m_scene.timelines.end() ? nullptr : &*named;
    }

    /// Cutting an item leaves the tracks that have a key, and the clips that went to it, without their item.
    void relink(format::Track &track, const format::Track &original) const
    {
        const auto restore = [this](format::Operand &operand, const format::Operand &before) {
            if (isBack(before.item) && operand == format::Operand{.key = before.key, .value = before.value})
                operand.item = before.item;
        };
        restore(track.target, original.target);
        for (const format::Clip &before : original.clips) {
            if (format::Clip *clip =
                    isBack(before.from.item) || isBack(before.to.item) ? editById(track.clips, before.id) : nullptr) {
                restore(clip->from, before.from);
                restore(clip->to, before.to);
            }
        }
    }

    void copyTracks(const format::Timeline &original)
    {
        format::Timeline *timeline = counterpart(original);
        const QMap<QString, QString> standIns = timeline ? format::standInsByKey(*timeline) : QMap<QString, QString>();
        for (qsizetype index = 0; index < original.tracks.size(); ++index) {
            const format::Track &track = original.tracks[index];
            format::Track *kept = timeline && m_anyIsBack ? editById(timeline->tracks, track.id) : nullptr;
            if (kept)
                relink(*kept, track);
            if (!m_copies.contains(track.target.item) ||
                (kept && kept->target.item == m_copies.value(track.target.item)))
                continue;
            if (!timeline) {
                timeline = &m_scene.timelines.emplaceBack(original);
                timeline->tracks.clear();
                timeline->markers.clear();
                renew(timeline->id, QStringLiteral("timeline"));
            }
            const qsizetype end = timeline->tracks.size();
            timeline->tracks.insert(isBack(track.target.item) ? std::min(index, end) : end, copyOf(track, standIns));
        }
        if (timeline)
            m_timelines.insert(original.id, timeline->id);
    }

    format::Track copyOf(format::Track track, const QMap<QString, QString> &standIns)
    {
        const auto follow = [&](format::Operand &operand) {
            const bool copied = m_copies.contains(operand.item);
            operand.item = copied                           ? m_copies.value(operand.item)
                           : m_items.contains(operand.item) ? operand.item
                                                            : QString();
            // A key stands for one item, and stays with the one that has it.
            if (copied && !standIns.value(operand.key).isEmpty())
                operand.key.clear();
        };
        renew(track.id, QStringLiteral("track"));
        follow(track.target);
        for (format::Clip &clip : track.clips) {
            renew(clip.id, QStringLiteral("clip"));
            follow(clip.from);
            follow(clip.to);
        }
        for (format::Key &key : track.keys)
            renew(key.id, QStringLiteral("key"));
        return track;
    }

    void copyTrigger(format::Trigger trigger)
    {
        if (!m_copies.contains(trigger.source) && !m_copies.contains(trigger.target)) {
            format::Trigger *kept = trigger.references.isEmpty() ? nullptr : editById(m_scene.triggers, trigger.id);
            for (auto given = trigger.references.cbegin(); kept && given != trigger.references.cend(); ++given) {
                if (isBack(*given) && kept->target == trigger.target && !kept->references.contains(given.key()))
                    kept->references.insert(given.key(), *given);
            }
            return;
        }
        const auto follow = [this](QString &id) { id = m_copies.value(id, m_timelines.value(id, id)); };
        follow(trigger.source);
        follow(trigger.target);
        std::ranges::for_each(trigger.references, follow);
        renew(trigger.id, QStringLiteral("trigger"));
        m_scene.triggers.append(trigger);
    }

    Scene &m_scene;
    const Scene m_from;
    QSet<QString> m_names;
    /// The ids of the scene's items before the copies, and of all its parts by now.
    QSet<QString> m_items;
    QSet<QString> m_taken;
    /// From the ids in `m_from` to those in the scene.
    QHash<QString, QString> m_copies;
    QHash<QString, QString> m_timelines;
    bool m_anyIsBack = false;
};

} // namespace

QStringList pasteItems(Scene &scene, const Scene &from, const QStringList &ids)
{
    const QStringList originals = outermost(from, ids);
    if (originals.isEmpty())
        return {};
    ItemCopier copier(scene, from);
    std::optional<QPointF> aside;
    for (const QString &id : originals) {
        QList<Item> copies = copier.copy(id);
        Item &top = copies.first();
        keepPose(top, sceneTransform(from, std::exchange(top.parent, {})));
        if (!aside)
            aside = roomAside(top, scene);
        shiftItem(top, *aside);
        scene.items.append(copies);
    }
    return copier.finish(originals);
}

QStringList duplicateItems(Scene &scene, const QStringList &ids)
{
    const QStringList originals = outermost(scene, ids);
    ItemCopier copier(scene, scene);
    for (const QString &id : originals) {
        QList<Item> copies = copier.copy(id);
        shiftItem(copies.first(), copyOffset);
        spliceItems(scene.items, indexOfId(scene.items, id) + copies.size(), copies);
    }
    return copier.finish(originals);
}

} // namespace pirouette::designer
