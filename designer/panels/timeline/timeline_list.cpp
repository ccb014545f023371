#include "panels/timeline/timeline_list.h"

#include "document/timeline/part_edits.h"
#include "document/trigger_edits.h"
#include "panels/timeline/timeline_controller.h"

namespace pirouette::designer {

namespace {

void appendTimeline(Editor &editor, const QString &label, format::Timeline timeline)
{
    const auto renew = [](auto &parts, const char *kind) {
        for (auto &part : parts)
            part.id = Document::freshId(QLatin1String(kind));
    };
    timeline.id = Document::freshId(QStringLiteral("timeline"));
    renew(timeline.markers, "marker");
    renew(timeline.tracks, "track");
    for (format::Track &track : timeline.tracks) {
        renew(track.clips, "clip");
        renew(track.keys, "key");
    }
    editor.document()->edit(label, [&](format::Scene &scene) { scene.timelines.append(timeline); });
    editor.setTimelineId(timeline.id);
}

} // namespace

TimelineList::TimelineList(TimelineController &controller) : QObject(&controller), m_controller(controller) {}

QString TimelineList::name() const
{
    return m_controller.timeline().name;
}

void TimelineList::setName(const QString &name)
{
    const QString before = this->name();
    const QString after = name.trimmed();
    if (after.isEmpty() || after == before)
        return;
    if (names().contains(after)) {
        m_controller.editor()->inform(tr("Another timeline is already called “%1”.").arg(after));
        return;
    }
    m_controller.edit(tr("Rename timeline"), [&](format::Timeline &timeline) { timeline.name = after; });
    if (!m_controller.timeline().tracks.isEmpty())
        m_controller.warnOfRename(before, after);
}

int TimelineList::frameRate() const
{
    return m_controller.timeline().frameRate;
}

void TimelineList::setFrameRate(int rate)
{
    m_controller.edit(
        tr("Change frame rate"), [&](format::Timeline &timeline) { timeline.frameRate = std::clamp(rate, 1, 1000); },
        QStringLiteral("frameRate"));
}

int TimelineList::loops() const
{
    return m_controller.timeline().loops;
}

void TimelineList::setLoops(int loops)
{
    m_controller.edit(
        tr("Change loops"), [&](format::Timeline &timeline) { timeline.loops = loops > 0 ? loops : -1; },
        QStringLiteral("loops"));
}

bool TimelineList::pingPong() const
{
    return m_controller.timeline().pingPong;
}

void TimelineList::setPingPong(bool pingPong)
{
    m_controller.edit(tr("Change loops"), [&](format::Timeline &timeline) { timeline.pingPong = pingPong; });
}

void TimelineList::add()
{
    appendTimeline(*m_controller.editor(), tr("Add timeline"),
                   {.name = unusedName(QStringLiteral("timeline"), names()), .frameRate = frameRate()});
}

void TimelineList::duplicate()
{
    format::Timeline copy = m_controller.timeline();
    copy.name = unusedName(copy.name, names());
    if (any())
        appendTimeline(*m_controller.editor(), tr("Duplicate timeline"), copy);
}

void TimelineList::remove()
{
    const QString id = m_controller.timeline().id;
    m_controller.editor()->document()->edit(tr("Delete timeline"), [&](format::Scene &scene) {
        scene.timelines.removeIf([&](const format::Timeline &timeline) { return timeline.id == id; });
        dropDanglingTriggers(scene);
    });
}

void TimelineList::refresh()
{
    QVariantList choices;
    for (const format::Timeline &timeline : m_controller.scene().timelines)
        choices.append(QVariantMap{{"value", timeline.id}, {"text", timeline.name}});
    const QVariantList settings{name(), frameRate(), loops(), pingPong()};
    if (choices == m_choices && settings == m_settings)
        return;
    m_choices = choices;
    m_settings = settings;
    emit changed();
}

QStringList TimelineList::names() const
{
    QStringList names;
    for (const format::Timeline &timeline : m_controller.scene().timelines)
        names.append(timeline.name);
    return names;
}

} // namespace pirouette::designer
