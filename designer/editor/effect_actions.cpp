#include "editor/effect_actions.h"

#include "controls/row_model.h"
#include "document/scene_lookup.h"
#include "document/timeline/effect_edits.h"
#include "document/timeline/part_edits.h"
#include "format/item_values.h"

#include <QSet>

namespace pirouette::designer {

QVariantList nestableTimelines(const Editor &editor)
{
    QMultiHash<QString, QString> players;
    for (const format::Timeline &timeline : editor.scene().timelines) {
        for (const format::NestedClip &clip : format::nestedClipsOf(timeline))
            players.insert(clip.timeline, timeline.id);
    }
    // Any that plays the current one, however deep, would then play itself.
    QSet<QString> around;
    for (QStringList next{editor.timelineId()}; !next.isEmpty();) {
        if (const QString id = next.takeLast(); !around.contains(id))
            next += players.values(*around.insert(id));
    }
    QVariantList choices;
    for (const format::Timeline &timeline : editor.scene().timelines) {
        if (!around.contains(timeline.id))
            choices.append(choiceOf(timeline.id, timeline.name, "timeline"));
    }
    return choices;
}

void EffectActions::follow(const Change &change)
{
    if (!change.touches(Change::ItemSelection | Change::TimelineList | Change::CurrentTimeline | Change::TrackList))
        return;
    const format::Item *item = editor()->items().find(editor()->currentItem());
    m_canDraw = item && canKey(*item, "trimEnd");
    m_canBurst = item && canKey(*item, "progress");
    m_nestable = nestableTimelines(*editor());
    emit changed();
}

void EffectActions::draw()
{
    const format::Item *item = m_canDraw ? editor()->items().find(editor()->currentItem()) : nullptr;
    if (item && format::propertyValue(*item, "borderWidth").toDouble() == 0)
        editor()->inform(tr("It is the border that is drawn in. Give this shape one in Design first."));
    else if (item)
        sweep(tr("Draw border"), "trimEnd", 1000);
}

void EffectActions::burst()
{
    if (const QQuickItem *sprites = m_canBurst ? editor()->stage()->itemById(editor()->currentItem()) : nullptr)
        sweep(tr("Add burst"), "progress", sprites->property("duration").toDouble());
}

void EffectActions::addSounds(const QList<QUrl> &urls)
{
    QStringList paths;
    for (const QUrl &url : urls) {
        if (const QString path = editor()->admitSound(url); !path.isEmpty())
            paths.append(path);
    }
    if (paths.isEmpty())
        return;
    add(tr("Add sound"), [&](format::Timeline &timeline, double start) {
        PartIds made;
        for (const QString &path : std::as_const(paths)) {
            const double duration = editor()->sounds().soundOf(path).duration();
            made.insert(addSound(timeline, path, start, duration));
            start += std::ceil(duration);
        }
        return made;
    });
}

void EffectActions::nest(const QString &timelineId)
{
    if (const format::Timeline *inner = findById(scene().timelines, timelineId)) {
        add(tr("Add timeline clip"), [this, inner = *inner](format::Timeline &timeline, double start) {
            return PartIds{addNested(timeline, inner, start, editor()->currentItem())};
        });
    }
}

void EffectActions::add(const QString &label, const std::function<PartIds(format::Timeline &, double)> &make)
{
    const double start = editor()->transport()->settle();
    editor()->addParts(label, [&](format::Scene &scene) { return make(editor()->timelineIn(scene), start); });
}

void EffectActions::sweep(const QString &label, const QString &property, double duration)
{
    add(label, [&](format::Timeline &timeline, double start) {
        return addSweep(timeline, {editor()->currentItem(), property},
                        {start, nearestFrame(start + duration, timeline.frameRate)});
    });
}

} // namespace pirouette::designer
