#include "panels/timeline/timeline_list.h"

#include "controls/fields/part_form.h"
#include "controls/row_model.h"
#include "document/free_names.h"

namespace pirouette::designer {

TimelineList::TimelineList(QObject *parent) : EditorClient(parent), m_form(this)
{
    connect(&m_form, &FieldForm::edited, this, [this](const format::Field &field, const QVariant &value) {
        const auto set = [&](format::Timeline &timeline) { setPartField(timeline, field.name, value); };
        editor()->editTimeline(tr("Change %1").arg(field.label.toLower()), set, field.name);
    });
}

void TimelineList::follow(const Change &change)
{
    if (!change.touches(Change::TimelineList | Change::CurrentTimeline))
        return;
    m_choices.clear();
    for (const format::Timeline &each : scene().timelines)
        m_choices.append(choiceOf(each.id, each.name));
    m_name = timeline().name;
    m_frameRate = timeline().frameRate;
    showPart(m_form, timeline());
    emit changed();
}

void TimelineList::setName(const QString &name)
{
    const QString before = m_name;
    const QString after = name.trimmed();
    if (after.isEmpty() || after == before)
        return;
    if (format::findByName(scene().timelines, after)) {
        editor()->inform(tr("Another timeline is already called “%1”.").arg(after));
        return;
    }
    editor()->editTimeline(tr("Rename timeline"), [&](format::Timeline &timeline) { timeline.name = after; });
    if (!timeline().tracks.isEmpty())
        editor()->warnOfRename(before, after);
}

void TimelineList::add()
{
    append(tr("Add timeline"), {.name = format::describe<format::Timeline>().name, .frameRate = m_frameRate});
}

void TimelineList::duplicate()
{
    if (any())
        append(tr("Duplicate timeline"), timeline());
}

void TimelineList::remove()
{
    const QString id = timeline().id;
    const auto remove = [&](format::Scene &scene) {
        scene.timelines.removeIf([&](const format::Timeline &timeline) { return timeline.id == id; });
    };
    editor()->remove(tr("Delete timeline"), remove, {"timelines", "tracks"});
}

void TimelineList::append(const QString &label, format::Timeline timeline)
{
    const auto renew = []<typename Part>(Part &part) { part.id = Document::freshId(format::describe<Part>().name); };
    renew(timeline);
    std::ranges::for_each(timeline.tracks, renew);
    format::forEachPart(timeline, renew);
    timeline.name = FreeNames(scene().timelines).take(timeline.name);
    editor()->together([&] {
        document().edit(label, [&](format::Scene &scene) { scene.timelines.append(timeline); });
        editor()->setTimelineId(timeline.id);
    });
}

} // namespace pirouette::designer
