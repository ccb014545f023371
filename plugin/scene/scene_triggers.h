#pragma once

#include "format/scene.h"

#include <QHash>
#include <QSignalMapper>

class QQuickItem;

namespace pirouette {

class MotionScene;
class TimelineDirector;

/// Listens to a scene's buttons, wheels and timelines, and does what its triggers say.
class SceneTriggers : public QObject
{
public:
    explicit SceneTriggers(MotionScene &scene);

    void setTriggers(const QList<format::Trigger> &triggers);
    void listenTo(const format::Item &item, QQuickItem *live);
    void listenTo(const QString &id, TimelineDirector *director);

    /// Triggers act from `start`, which fires those of the scene's start, until `stop`.
    void start();
    void stop();

private:
    /// The scene's start has the empty id.
    void fire(const QString &source);
    void act(const format::Trigger &trigger);
    void startTimeline(const format::Trigger &trigger, TimelineDirector &director);

    MotionScene &m_scene;
    QSignalMapper m_buttons;
    QHash<QString, QList<format::Trigger>> m_bySource;
    QString m_lastWinner;
    bool m_started = false;
    /// Tells one start from the next.
    quint64 m_starts = 0;
    /// How many calls of `fire` are under way, and whether they have been found to be endless.
    int m_depth = 0;
    bool m_circling = false;
};

} // namespace pirouette
