#pragma once

#include "export/render_plan.h"
#include "scene/motion_scene.h"

#include <QQmlEngine>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace pirouette {
class Alarm;
class Engine;
} // namespace pirouette

namespace pirouette::designer {

/// One playing of a plan, in a window and a QML engine of its own, whose time moves only frame by frame.
class Performance
{
public:
    Performance(const RenderPlan &plan, const QUrl &sceneUrl);

    void nextFrame();
    QImage picture();

    /// Whether a cue is still to come, or a finite motion runs. Triggers may go round in a circle, so each counts for
    /// one run only; and machines may, so they count for ten seconds after the last cue.
    /// Sprites may fall for ten seconds after that.
    bool isMoving() const;

private:
    struct Step {
        double time;
        std::function<void()> take;
    };

    template <typename Mover>
    void watch(Mover *mover, const QString &id);
    void holdAtMarkers(TimelineDirector &director, double hold);
    void plan(const RenderCue &cue);
    bool isPlaying() const;
    void advanceTo(double time);
    void sendMouse(QEvent::Type type, QPointF point);

    int m_fps;
    int m_frame = 0;
    double m_time = 0;
    /// When a motion last ran.
    double m_playedAt = 0;
    /// Those still to come, in order.
    QList<Step> m_steps;
    /// Negative unless the plan follows the scene's interaction.
    double m_patience = -1;
    QHash<QString, int> m_runsAllowed;
    QHash<QString, QObject *> m_watched;
    QQmlEngine m_qml;
    std::shared_ptr<Engine> m_clock;
    QQuickRenderControl m_control;
    QQuickWindow m_window{&m_control};
    MotionScene m_scene;
    /// They end the waits at pausing markers.
    std::vector<std::shared_ptr<Alarm>> m_holds;
};

} // namespace pirouette::designer
