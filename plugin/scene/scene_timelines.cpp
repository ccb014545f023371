#include "scene/scene_timelines.h"

#include "format/scene_links.h"
#include "scene/scene_items.h"
#include "types/timeline/timeline_director.h"

namespace pirouette {

void SceneTimelines::update(const QList<format::Timeline> &timelines, const format::AssetMapper &resolve, bool all)
{
    QHash<QString, Live> old = std::exchange(m_live, {});
    for (const format::Timeline &timeline : timelines) {
        Live live = old.take(timeline.id);
        const bool made = !live.director;
        if (made) {
            live.director = new TimelineDirector(m_owner);
            onCreated(timeline.id, live.director);
        }
        if (made || all || live.value != timeline) {
            format::Timeline played = format::mapAssets(timeline, resolve);
            played.tracks.removeIf([](const format::Track &track) { return !format::playsInScene(track); });
            live.director->setName(timeline.name);
            live.director->setTimeline(played, [this](const QString &id) { return m_items.find(id); });
        }
        m_live.insert(timeline.id, {timeline, live.director});
    }
    for (const Live &gone : std::as_const(old)) {
        if (!gone.director)
            continue;
        // One of its handlers may be running, and none may run from here.
        gone.director->blockSignals(true);
        gone.director->setMarkerObserver({});
        gone.director->restore();
        gone.director->setTimeline({}, [](const QString &) { return nullptr; });
        gone.director->deleteLater();
    }
}

void SceneTimelines::restore()
{
    for (const Live &live : m_live.values()) {
        if (live.director)
            live.director->restore();
    }
}

void SceneTimelines::setGroup(MotionGroup *group)
{
    for (const Live &live : m_live.values()) {
        if (live.director)
            live.director->setGroup(group);
    }
}

TimelineDirector *SceneTimelines::find(const QString &id) const
{
    return m_live.value(id).director;
}

} // namespace pirouette
