#pragma once

#include "format/scene_assets.h"

#include <QHash>
#include <QPointer>

namespace pirouette {

class MotionGroup;
class SceneItems;
class TimelineDirector;

/// Speaks for a marker of a file, as a TimelineMarker does for itself.
class SceneMarker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void reached();
};

/// Keeps one director in step with each timeline of a scene.
class SceneTimelines
{
public:
    SceneTimelines(QObject *owner, const SceneItems &items) : m_owner(owner), m_items(items) {}

    /// Gives a director its timeline again only if that differs, or if `all` is set.
    void update(const QList<format::Timeline> &timelines, const format::AssetMapper &resolve, bool all);
    /// Stops every director, and puts its targets back to rest.
    void restore();
    void setGroup(MotionGroup *group);

    /// Null if there is none.
    TimelineDirector *find(const QString &id) const;
    /// What a trigger listens to or works on. Null if there is none.
    QObject *timelineOrMarker(const QString &id);

    /// The other way round. Empty if it is neither.
    QString idOf(const QObject *part) const;

    /// Told of each new director.
    std::function<void(TimelineDirector *)> onCreated;

private:
    struct Live {
        format::Timeline value;
        QPointer<TimelineDirector> director;
    };

    QObject *m_owner;
    const SceneItems &m_items;
    QHash<QString, Live> m_live;
    /// By marker: the director that has it, and once a trigger has asked for one, its voice.
    QHash<QString, QPointer<TimelineDirector>> m_markerOwners;
    QHash<QString, QPointer<SceneMarker>> m_markers;
};

} // namespace pirouette
