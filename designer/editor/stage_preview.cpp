#include "editor/stage_preview.h"

#include "panels/timeline/timeline_controller.h"
#include "scene/motion_scene.h"
#include "types/timeline/timeline_director.h"

namespace pirouette::designer {

namespace {

bool readsRestPose(const format::Track &track)
{
    return !track.clips.isEmpty() ||
           std::ranges::any_of(track.keys, [](const format::Key &key) { return !key.value.value.isValid(); });
}

} // namespace

void StagePreview::show()
{
    if (!m_controller.active() || !stage())
        return;
    TimelineDirector *director = stage()->timelineById(m_controller.timeline().id);
    // The same director keeps its rest pose through edits, so that items which stay where they are get no write.
    if (director != m_posing)
        restore();
    if (director) {
        director->setReferences(liveReferences());
        m_posing = director;
        director->setEditing(true);
        // Past the end the director would show its next loop.
        director->seek(std::min(m_controller.transport()->time(), m_controller.transport()->length()));
    }
    emit m_controller.editor()->poseChanged();
}

void StagePreview::restore()
{
    if (auto *director = qobject_cast<TimelineDirector *>(std::exchange(m_posing, nullptr))) {
        director->restore();
        director->setEditing(false);
    }
}

QPolygonF StagePreview::trace(const format::Timeline &tracks, const QString &itemId, const QList<double> &times)
{
    const QQuickItem *item = stage() ? stage()->itemById(itemId) : nullptr;
    if (!item)
        return {};
    if (std::ranges::any_of(tracks.tracks, readsRestPose))
        restore();
    TimelineDirector director(stage());
    director.setEditing(true);
    director.setTimeline(tracks, [this](const QString &id) { return stage()->itemById(id); });
    director.setReferences(liveReferences());
    QPolygonF points;
    for (const double time : times) {
        director.seek(time);
        points.append(item->mapToItem(stage()->canvas(), QRectF({}, item->size()).center()));
    }
    director.restore();
    return points;
}

QVariant StagePreview::shownValue(const QString &itemId, const QString &property) const
{
    const QQuickItem *item = stage() ? stage()->itemById(itemId) : nullptr;
    return item ? item->property(qPrintable(property)) : QVariant();
}

MotionScene *StagePreview::stage() const
{
    return m_controller.editor() ? m_controller.editor()->stage() : nullptr;
}

QVariantMap StagePreview::liveReferences() const
{
    QVariantMap references;
    const QMap<QString, QString> cast = m_controller.references()->cast();
    for (auto role = cast.begin(); role != cast.end(); ++role) {
        if (QQuickItem *item = stage()->itemById(role.value()))
            references.insert(role.key(), QVariant::fromValue<QObject *>(item));
    }
    return references;
}

} // namespace pirouette::designer
