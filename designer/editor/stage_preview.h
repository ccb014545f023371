#pragma once

#include "format/timeline.h"

#include <QPointer>
#include <QPolygonF>

class QQuickItem;

namespace pirouette {
class MotionScene;
class TimelineDirector;
} // namespace pirouette

namespace pirouette::designer {

class TimelineController;

/// Poses the stage's items through the stage's own TimelineDirector, as an application would. It never edits.
class StagePreview
{
public:
    explicit StagePreview(TimelineController &controller) : m_controller(controller) {}

    /// Shows the current timeline at the playhead.
    void show();
    /// Puts the rest pose back.
    void restore();

    /// Where `tracks` take the item's centre at each of `times`, in the scene's coordinates. Call show() afterwards.
    QPolygonF trace(const format::Timeline &tracks, const QString &itemId, const QList<double> &times);
    /// What the stage now shows of a property.
    QVariant shownValue(const QString &itemId, const QString &property) const;

private:
    MotionScene *stage() const;
    QVariantMap liveReferences() const;

    TimelineController &m_controller;
    /// The director that has moved items since the last restore().
    QPointer<QObject> m_posing;
};

} // namespace pirouette::designer
