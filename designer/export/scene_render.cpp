#include "export/scene_render.h"

#include "core/nanos.h"
#include "engine/engine.h"
#include "scene/motion_scene.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"

#include <QCoreApplication>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace pirouette::designer {

namespace {

constexpr int mostRenderedFrames = 1'000'000;

/// One playing of a plan, in a QML engine of its own whose time moves only frame by frame.
class Performance
{
public:
    Performance(const RenderPlan &plan, const QUrl &sceneUrl) : m_fps(plan.fps), m_clock(Engine::of(m_qml))
    {
        m_clock->setMode(Engine::Mode::Manual);
        QQmlEngine::setContextForObject(&m_scene, m_qml.rootContext());
        // Design mode holds the triggers back until every wheel has its seed.
        m_scene.setDesignMode(true);
        m_scene.setScene(plan.scene, sceneUrl);
        m_scene.setSize(plan.size);
        for (const format::Trigger &trigger : plan.scene.triggers)
            ++m_runsAllowed[trigger.target];
        ++m_runsAllowed[plan.wheel];
        for (const format::Item &item : plan.scene.items) {
            if (DampingWheel *wheel = m_scene.wheelById(item.id)) {
                wheel->setProperty("seed", plan.seed);
                watch(wheel, item.id);
            }
        }
        for (const format::Timeline &timeline : plan.scene.timelines) {
            if (timeline.loops > 0)
                watch(m_scene.timelineById(timeline.id), timeline.id);
        }
        m_scene.setDesignMode(false);
        if (DampingWheel *wheel = m_scene.wheelById(plan.wheel))
            plan.land ? wheel->spinTo(*plan.land) : wheel->spin();
    }

    MotionScene &scene() { return m_scene; }

    void nextFrame()
    {
        const auto timeOf = [this](int frame) { return fromMs(frame * 1000.0 / m_fps); };
        m_clock->advance(timeOf(m_frame + 1) - timeOf(m_frame));
        ++m_frame;
    }

    /// Whether a finite motion runs. Triggers may go round in a circle, so each counts for one run only.
    bool isMoving() const
    {
        return std::any_of(m_watched.keyValueBegin(), m_watched.keyValueEnd(), [this](const auto &watched) {
            return m_runsAllowed.value(watched.first) >= 0 && watched.second->property("running").toBool();
        });
    }

private:
    template <typename Mover>
    void watch(Mover *mover, const QString &id)
    {
        m_watched.insert(id, mover);
        QObject::connect(mover, &Mover::started, &m_scene, [this, id] { --m_runsAllowed[id]; });
    }

    int m_fps;
    int m_frame = 0;
    QHash<QString, int> m_runsAllowed;
    QHash<QString, QObject *> m_watched;
    QQmlEngine m_qml;
    std::shared_ptr<Engine> m_clock;
    MotionScene m_scene;
};

/// More than `mostRenderedFrames` if there are too many.
int countFrames(const RenderPlan &plan, const QUrl &sceneUrl, const CancelCheck &cancelled)
{
    if (plan.duration)
        return static_cast<int>(
            std::clamp(std::round(*plan.duration * plan.fps / 1000), 1.0, mostRenderedFrames + 1.0));
    Performance rehearsal(plan, sceneUrl);
    int frames = 1;
    for (; rehearsal.isMoving() && frames <= mostRenderedFrames && !cancelled(); ++frames)
        rehearsal.nextFrame();
    // A second more shows a wheel's winner.
    return frames + (plan.wheel.isEmpty() ? 0 : plan.fps);
}

} // namespace

QString renderScene(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request,
                    const RenderProgress &progress, const CancelCheck &cancelled)
{
    QString error;
    const std::optional<RenderPlan> plan = planRender(scene, request, &error);
    if (!plan)
        return error;
    const bool transparent = plan->background.alpha() < 255 && scene.background.alpha() < 255;
    const auto sink = FrameSink::open(request.output, {plan->size, plan->fps, transparent}, cancelled, &error);
    if (!sink)
        return error;
    const int frames = countFrames(*plan, sceneUrl, cancelled);
    if (frames > mostRenderedFrames)
        return QStringLiteral("a render can have at most %1 frames; give a shorter duration").arg(mostRenderedFrames);

    QQuickRenderControl control;
    QQuickWindow window(&control);
    window.setColor(plan->background);
    window.resize(plan->size);
    Performance performance(*plan, sceneUrl);
    performance.scene().setParentItem(window.contentItem());
    for (int frame = 0; frame < frames && error.isEmpty() && !cancelled(); ++frame) {
        if (frame > 0)
            performance.nextFrame();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        control.polishItems();
        control.sync();
        error = sink->add(window.grabWindow());
        progress(frame + 1, frames);
    }
    if (error.isEmpty() && !cancelled()) {
        error = sink->finish();
        if (error.isEmpty())
            return {};
    }
    return cancelled() ? QStringLiteral("cancelled; nothing was written") : error;
}

} // namespace pirouette::designer
