#include "document/item_copies.h"

#include "document/document.h"
#include "document/free_names.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/item_links.h"
#include "document/logic/dangling.h"
#include "document/logic/machine_copies.h"
#include "document/logic/machine_edits.h"
#include "document/scene_lookup.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"

namespace pirouette::designer {

using format::Item;
using format::Scene;

namespace {

constexpr qsizetype lastPlace = std::numeric_limits<qsizetype>::max();

/// Puts each track at its place, or last if the timeline is not that long.
void insertTracks(format::Timeline &timeline, QList<std::pair<qsizetype, format::Track>> added)
{
    std::ranges::stable_sort(added, {}, [](const auto &each) { return each.first; });
    const QList<format::Track> old = std::exchange(timeline.tracks, {});
    qsizetype kept = 0;
    for (const auto &[place, track] : std::as_const(added)) {
        while (kept < old.size() && timeline.tracks.size() < place)
            timeline.tracks.append(old.at(kept++));
        timeline.tracks.append(track);
    }
    timeline.tracks += old.mid(kept);
}

/// Gives copies of the items of one scene their ids and names in another, which may be an earlier state of itself, and
/// then their tracks and triggers.
class ItemCopier
{
public:
    ItemCopier(Scene &scene, Scene from)
        : m_scene(scene), m_from(std::move(from)), m_originals(m_from.items), m_names(scene.items)
    {
        for (const Item &item : std::as_const(scene.items))
            m_items.insert(item.id);
        m_taken = m_items;
        for (const format::Trigger &trigger : std::as_const(scene.triggers))
            m_taken.insert(trigger.id);
        for (const format::Variable &variable : std::as_const(scene.variables))
            m_taken.insert(variable.id);
        for (const format::Machine &machine : std::as_const(scene.machines)) {
            m_taken.insert(machine.id);
            for (const format::State &state : machine.states)
                m_taken.insert(state.id);
            for (const format::Transition &transition : machine.transitions)
                m_taken.insert(transition.id);
        }
        for (const format::Timeline &timeline : std::as_const(scene.timelines)) {
            m_taken.insert(timeline.id);
            for (const format::Track &track : timeline.tracks)
                m_taken.insert(track.id);
            format::forEachPart(timeline, [this](const auto &part) { m_taken.insert(part.id); });
        }
    }

    const ItemIndex &originals() const { return m_originals; }

    /// The item and what it holds. The caller puts them in the scene.
    QList<Item> copy(const QString &id)
    {
        const qsizetype index = m_originals.indexOf(id);
        QList<Item> copies = m_from.items.mid(index, subtreeEnd(m_from.items, index) - index);
        for (Item &copy : copies) {
            const QString original = copy.id;
            renew(copy.id, copy.kind);
            m_copies.insert(original, copy.id);
            m_anyIsBack = m_anyIsBack || copy.id == original;
            copy.parent = m_copies.value(copy.parent, copy.parent);
            copy.name = m_names.take(copy.name);
        }
        return copies;
    }

    /// `outermost` are the originals of the copies that may stand elsewhere than they did.
    QStringList finish(const QStringList &outermost)
    {
        m_others = m_copies;
        copyMachinesAndVariables(m_scene, m_from, m_others, std::bind_front(&ItemCopier::renew, this));
        for (const format::Timeline &timeline : m_from.timelines)
            copyTracks(timeline);
        const QSet<QString> made(m_copies.cbegin(), m_copies.cend());
        for (qsizetype index = 0; index < m_scene.items.size(); ++index) {
            if (made.contains(m_scene.items.at(index).id))
                followLinks(m_scene.items[index]);
        }
        for (const format::Trigger &trigger : m_from.triggers)
            copyTrigger(trigger);
        dropDangling(m_scene);
        const ItemIndex items(m_scene.items);
        QStringList copies;
        ItemMoves moves;
        for (const QString &id : outermost) {
            copies.append(m_copies.value(id));
            moves.insert(copies.last(), {*m_originals.find(id), *items.find(copies.last())});
        }
        carryMotion(m_scene, moves);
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

    void follow(QString &id) const { id = m_others.value(id, id); }

    void followLinks(Item &copy) const
    {
        for (format::Binding &binding : copy.bindings)
            follow(binding.reading.source);
        if (const format::Field *link = format::kindOf(copy).firstOf(format::Field::Type::Id)) {
            const QString other = format::propertyValue(copy, link->name).toString();
            format::setPropertyValue(copy, link->name, m_others.value(other, other));
        }
    }

    bool isBack(const QString &item) const { return !item.isEmpty() && m_copies.value(item) == item; }

    /// Null if the scene has none that answers to `original`.
    format::Timeline *counterpart(const format::Timeline &original)
    {
        if (format::Timeline *same = editById(m_scene.timelines, m_others.value(original.id, original.id)))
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
        QHash<QString, qsizetype> places;
        for (qsizetype index = 0; timeline && m_anyIsBack && index < timeline->tracks.size(); ++index)
            places.insert(timeline->tracks.at(index).id, index);
        QList<std::pair<qsizetype, format::Track>> copies;
        for (qsizetype index = 0; index < original.tracks.size(); ++index) {
            const format::Track &track = original.tracks[index];
            format::Track *kept = timeline && places.contains(track.id) ? &timeline->tracks[places[track.id]] : nullptr;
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
            copies.append({isBack(track.target.item) ? index : lastPlace, copyOf(track, standIns)});
        }
        if (timeline) {
            insertTracks(*timeline, copies);
            m_others.insert(original.id, timeline->id);
        }
    }

    format::Track copyOf(format::Track track, const QMap<QString, QString> &standIns)
    {
        const auto relate = [&](format::Operand &operand) {
            const bool copied = m_copies.contains(operand.item);
            operand.item = copied                           ? m_copies.value(operand.item)
                           : m_items.contains(operand.item) ? operand.item
                                                            : QString();
            // A key stands for one item, and stays with the one that has it.
            if (copied && !standIns.value(operand.key).isEmpty())
                operand.key.clear();
        };
        renew(track.id, QStringLiteral("track"));
        format::forEachOperand(track, [&](format::Operand &operand, format::OperandUse) { relate(operand); });
        format::forEachPart(track,
                            [this]<typename Part>(Part &part) { renew(part.id, format::describe<Part>().name); });
        return track;
    }

    void copyTrigger(format::Trigger trigger)
    {
        const bool isOfState = m_others.contains(trigger.source) && findState(m_from, trigger.source);
        if (!isOfState && !m_copies.contains(trigger.source) && !m_copies.contains(trigger.target)) {
            format::Trigger *kept = trigger.references.isEmpty() ? nullptr : editById(m_scene.triggers, trigger.id);
            for (auto given = trigger.references.cbegin(); kept && given != trigger.references.cend(); ++given) {
                if (isBack(*given) && kept->target == trigger.target && !kept->references.contains(given.key()))
                    kept->references.insert(given.key(), *given);
            }
            return;
        }
        follow(trigger.source);
        follow(trigger.target);
        for (QString &item : trigger.references)
            follow(item);
        for (format::Condition &condition : trigger.when)
            follow(condition.source);
        if (trigger.valueFrom)
            follow(trigger.valueFrom->reading.source);
        renew(trigger.id, QStringLiteral("trigger"));
        m_scene.triggers.append(trigger);
    }

    Scene &m_scene;
    const Scene m_from;
    const ItemIndex m_originals;
    FreeNames m_names;
    /// The ids of the scene's items before the copies, and of all its parts by now.
    QSet<QString> m_items;
    QSet<QString> m_taken;
    /// From the ids in `m_from` to those in the scene: of the items, and of those and all other parts.
    QHash<QString, QString> m_copies;
    QHash<QString, QString> m_others;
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
    bool needsFonts = false;
    for (const QString &id : originals) {
        QList<Item> copies = copier.copy(id);
        Item &top = copies.first();
        keepPose(top, sceneTransform(copier.originals(), std::exchange(top.parent, {})));
        if (!aside)
            aside = roomAside(top, scene);
        shiftItem(top, *aside);
        scene.items.append(copies);
        const auto hasFont = [](const Item &item) { return item.properties.contains("fontFamily"); };
        needsFonts = needsFonts || std::ranges::any_of(copies, hasFont);
    }
    if (needsFonts) {
        scene.fonts += from.fonts;
        scene.fonts.removeDuplicates();
        scene.fonts = scene.fonts.mid(0, format::sceneLimits::fonts);
    }
    return copier.finish(originals);
}

QStringList duplicateItems(Scene &scene, const QStringList &ids, QPointF offset)
{
    const QStringList originals = outermost(scene, ids);
    ItemCopier copier(scene, scene);
    QList<Item> items;
    qsizetype kept = 0;
    for (const QString &id : originals) {
        QList<Item> copies = copier.copy(id);
        shiftItem(copies.first(), offset);
        const qsizetype end = copier.originals().indexOf(id) + copies.size();
        items += scene.items.mid(kept, end - kept) + copies;
        kept = end;
    }
    scene.items = items + scene.items.mid(kept);
    return copier.finish(originals);
}

} // namespace pirouette::designer
