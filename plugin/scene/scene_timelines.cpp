#include "scene/scene_timelines.h"

#include "format/kinds/part_kinds.h"
#include "scene/scene_items.h"
#include "types/timeline/timeline_director.h"

#include <QSet>

namespace pirouette {

void SceneTimelines::update(const QList<format::Timeline> &timelines, const format::AssetMapper &resolve, bool all)
{
    const format::KindLookup kinds = [this](const QString &id) { return m_items.kindOf(id); };
    const auto forApplications = [&](const format::Track &track) {
        return format::kindOf(track).hasProperty && !format::keyedField(track, kinds) &&
               !m_items.anyHas(track.property);
    };
    QHash<QString, Live> old = std::exchange(m_live, {});
    m_markerOwners.clear();
    QSet<QString> outdated;
    for (const format::Timeline &timeline : timelines) {
        Live live = old.take(timeline.id);
        if (!live.director || all || live.value != timeline)
            outdated.insert(timeline.id);
        if (!live.director) {
            live.director = new TimelineDirector(m_owner);
            live.director->setMarkerObserver([this](const format::Marker &marker) {
                if (SceneMarker *voice = m_markers.value(marker.id))
                    emit voice->reached();
            });
            onCreated(live.director);
        }
        m_live.insert(timeline.id, {timeline, live.director});
        for (const format::Marker &marker : timeline.markers)
            m_markerOwners.insert(marker.id, live.director);
    }
    // By now each has its director, which another's nested clip may need.
    const ItemLookup lookup = [this](const QString &id) -> QObject * {
        QObject *item = m_items.find(id);
        return item ? item : find(id);
    };
    for (const format::Timeline &timeline : timelines) {
        if (!outdated.contains(timeline.id))
            continue;
        format::Timeline played = format::mapAssets(timeline, kinds, resolve);
        played.tracks.removeIf(forApplications);
        find(timeline.id)->setName(timeline.name);
        find(timeline.id)->setTimeline(played, lookup);
    }
    m_markers.removeIf([this](decltype(m_markers)::iterator marker) {
        return !*marker || (*marker)->parent() != m_markerOwners.value(marker.key());
    });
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

QString SceneTimelines::idOf(const QObject *part) const
{
    for (const Live &live : m_live) {
        if (live.director == part)
            return live.value.id;
    }
    const auto marker = std::find(m_markers.begin(), m_markers.end(), part);
    return marker == m_markers.end() ? QString() : marker.key();
}

QObject *SceneTimelines::timelineOrMarker(const QString &id)
{
    TimelineDirector *owner = m_markerOwners.value(id);
    if (!owner)
        return find(id);
    QPointer<SceneMarker> &marker = m_markers[id];
    if (!marker)
        marker = new SceneMarker(owner);
    return marker;
}

} // namespace pirouette
