#include "editor/stage_preview.h"

#include "types/timeline/timeline_director.h"

namespace pirouette::designer {

namespace {

bool readsRestPose(const format::Track &track)
{
    return track.additive || !track.clips.isEmpty() || !track.nested.isEmpty() ||
           std::ranges::any_of(track.keys, [](const format::Key &key) { return !key.value.value.isValid(); });
}

} // namespace

void StagePreview::show(MotionScene &stage, const QString &timelineId, const Cast &cast, double time)
{
    m_stage = &stage;
    m_timelineId = timelineId;
    m_time = time;
    m_references.clear();
    const QMap<QString, QString> roles = cast.references();
    for (auto role = roles.begin(); role != roles.end(); ++role) {
        if (QQuickItem *item = stage.itemById(*role))
            m_references.insert(role.key(), QVariant::fromValue<QObject *>(item));
    }
    pose();
}

void StagePreview::restore()
{
    m_stage = nullptr;
    unpose();
}

void StagePreview::sample(const format::Timeline &tracks, const QList<double> &times, const std::function<void()> &look)
{
    if (!m_stage)
        return;
    if (std::ranges::any_of(tracks.tracks, readsRestPose))
        unpose();
    TimelineDirector director(m_stage);
    director.setEditing(true);
    director.setTimeline(tracks, [this](const QString &id) { return m_stage->itemById(id); });
    director.setReferences(m_references);
    for (const double time : times) {
        director.seek(time);
        look();
    }
    director.restore();
    pose();
}

void StagePreview::pose()
{
    TimelineDirector *director = m_stage->timelineById(m_timelineId);
    // The same director keeps its rest pose through edits, so that items which stay where they are get no write.
    if (director != m_posing)
        unpose();
    if (!director)
        return;
    director->setReferences(m_references);
    m_posing = director;
    director->setEditing(true);
    // Past the end it would show its next loop, and an endless timeline that is still empty could not be shown at all.
    director->setLoops(1);
    director->seek(m_time);
}

void StagePreview::unpose()
{
    if (auto *director = qobject_cast<TimelineDirector *>(std::exchange(m_posing, nullptr))) {
        director->restore();
        director->setEditing(false);
    }
}

} // namespace pirouette::designer
