#pragma once

#include "editor/cast.h"
#include "scene/motion_scene.h"

#include <QPointer>
#include <QPolygonF>

namespace pirouette::designer {

/// Poses the stage's items through the stage's own TimelineDirector, as an application would. It never edits.
class StagePreview
{
public:
    void show(MotionScene &stage, const QString &timelineId, const Cast &cast, double time);
    /// Puts the rest pose back.
    void restore();

    /// Where `tracks` take the item's centre at each of `times`, in the scene's coordinates. Empty unless a timeline is
    /// shown, which it then shows again.
    QPolygonF trace(const format::Timeline &tracks, const QString &itemId, const QList<double> &times);

private:
    void pose();
    void unpose();

    /// Null while nothing is shown.
    QPointer<MotionScene> m_stage;
    QString m_timelineId;
    QVariantMap m_references;
    double m_time = 0;
    /// The director that has moved items since they were last at rest.
    QPointer<QObject> m_posing;
};

} // namespace pirouette::designer
