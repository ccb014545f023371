#pragma once

#include "editor/cast.h"
#include "scene/motion_scene.h"

#include <QPointer>

namespace pirouette::designer {

/// Poses the stage's items through the stage's own TimelineDirector, as an application would. It never edits.
class StagePreview
{
public:
    void show(MotionScene &stage, const QString &timelineId, const Cast &cast, double time);
    /// Puts the rest pose back.
    void restore();

    /// Poses the stage by `tracks` alone at each of `times`, and calls `look` there. It does nothing unless a timeline
    /// is shown, which it then shows again.
    void sample(const format::Timeline &tracks, const QList<double> &times, const std::function<void()> &look);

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
