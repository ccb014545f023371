#include "export/performance.h"

#include "engine/alarm.h"
#include "engine/engine.h"
#include "format/timeline_parts.h"
#include "scene/inner_scene.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/motion_variable.h"
#include "types/wheel/damping_wheel.h"
#include "visuals/sprites/sprite_burst.h"

#include <QCoreApplication>
#include <QQmlContext>

namespace pirouette::designer {

Performance::Performance(const RenderPlan &plan, const QUrl &sceneUrl) : m_fps(plan.fps), m_clock(Engine::of(m_qml))
{
    m_clock->setMode(Engine::Mode::Manual);
    m_window.setColor(plan.background);
    m_window.resize(plan.size);
    m_window.contentItem()->setSize(plan.size);
    QQmlEngine::setContextForObject(&m_scene, m_qml.rootContext());
    m_scene.setParentItem(m_window.contentItem());
    m_scene.setPreviewsAllowed(plan.allowsQml);
    m_scene.setInitialVariables(plan.initialVariables);
    // Design mode holds the triggers back until every wheel has its seed.
    m_scene.setDesignMode(true);
    m_scene.setScene(plan.scene, sceneUrl);
    m_scene.setSize(plan.size);
    for (const format::Trigger &trigger : plan.scene.triggers)
        ++m_runsAllowed[trigger.target];
    ++m_runsAllowed[plan.wheel];
    for (const format::Item &item : plan.scene.items) {
        if (DampingWheel *wheel = m_scene.wheelById(item.id))
            watch(wheel, item.id);
    }
    for (DampingWheel *wheel : m_scene.findChildren<DampingWheel *>())
        wheel->setProperty("seed", plan.seed);
    for (const format::Timeline &timeline : plan.scene.timelines) {
        // Music does not lengthen what it accompanies.
        if (timeline.loops > 0 && (!format::isOnlySound(timeline) || timeline.id == plan.timeline))
            watch(m_scene.timelineById(timeline.id), timeline.id);
    }
    for (TimelineDirector *director :
         plan.hold > 0 ? m_scene.findChildren<TimelineDirector *>() : QList<TimelineDirector *>())
        holdAtMarkers(*director, plan.hold);
    m_scene.setDesignMode(false);
    m_scene.begin();
    if (DampingWheel *wheel = m_scene.wheelById(plan.wheel))
        plan.land ? wheel->spinTo(*plan.land) : wheel->spin();

    for (const RenderCue &cue : plan.cues)
        this->plan(cue);
    std::ranges::stable_sort(m_steps, {}, &Step::time);
    if (plan.isInteractive)
        m_patience = (m_steps.isEmpty() ? 0 : m_steps.last().time) + 10'000;
    advanceTo(0);
}

template <typename Mover>
void Performance::watch(Mover *mover, const QString &id)
{
    m_watched.insert(id, mover);
    QObject::connect(mover, &Mover::started, &m_scene, [this, id] { --m_runsAllowed[id]; });
}

void Performance::holdAtMarkers(TimelineDirector &director, double hold)
{
    Alarm *alarm = m_holds.emplace_back(std::make_shared<Alarm>(m_clock, [&director] { director.proceed(); })).get();
    QObject::connect(&director, &Playable::waitingChanged, &m_scene,
                     [&director, alarm, hold] { director.isWaiting() ? alarm->set(fromMs(hold)) : alarm->cancel(); });
}

void Performance::plan(const RenderCue &cue)
{
    const double time = cue.time.value_or(0);
    if (cue.kind == RenderCue::Set) {
        m_steps.append({time, [this, cue] { m_scene.variables()->setProperty(cue.name.toUtf8(), cue.value); }});
    } else if (cue.kind == RenderCue::Send) {
        m_steps.append({time, [this, cue] { m_scene.send(cue.name); }});
    } else {
        // As a finger would, it rests there long enough for a pressed state to show.
        const auto point = std::make_shared<QPointF>();
        const auto press = [this, cue, point] {
            const QQuickItem *item = m_scene.itemById(cue.path.first());
            for (const QString &id : cue.path.mid(1))
                item = item->findChild<InnerScene *>()->itemById(id);
            *point = item->mapToScene(QRectF({}, item->size()).center());
            sendMouse(QEvent::MouseMove, *point);
            sendMouse(QEvent::MouseButtonPress, *point);
        };
        const auto release = [this, point] {
            sendMouse(QEvent::MouseButtonRelease, *point);
            sendMouse(QEvent::MouseMove, {-1, -1});
        };
        m_steps << Step{std::max(0.0, time - RenderCue::pressLength), press} << Step{time, release};
    }
}

void Performance::sendMouse(QEvent::Type type, QPointF point)
{
    QMouseEvent event(type, point, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
    event.setTimestamp(static_cast<quint64>(m_time) + 1);
    QCoreApplication::sendEvent(&m_window, &event);
}

void Performance::advanceTo(double time)
{
    const auto moveTo = [this](double next) {
        if (next > m_time)
            m_clock->advance(fromMs(next) - fromMs(std::exchange(m_time, next)));
    };
    while (!m_steps.isEmpty() && m_steps.first().time <= time) {
        moveTo(m_steps.first().time);
        m_steps.takeFirst().take();
    }
    moveTo(time);
}

void Performance::nextFrame()
{
    m_playedAt = isPlaying() ? m_time : m_playedAt;
    advanceTo(++m_frame * 1000.0 / m_fps);
}

QImage Performance::picture()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_control.polishItems();
    m_control.sync();
    return m_window.grabWindow();
}

bool Performance::isMoving() const
{
    const auto areFalling = [](const SpriteBurst *sprites) {
        // What `progress` shows stands still.
        return sprites->activeCount() > 0 && (sprites->progress() == 0 || sprites->progress() == 1);
    };
    return isPlaying() ||
           (m_time < m_playedAt + 10'000 && std::ranges::any_of(m_scene.findChildren<SpriteBurst *>(), areFalling));
}

bool Performance::isPlaying() const
{
    const auto runsOnce = [this](const auto &watched) {
        return m_runsAllowed.value(watched.first) >= 0 && watched.second->property("running").toBool();
    };
    if (!m_steps.isEmpty() || std::any_of(m_watched.keyValueBegin(), m_watched.keyValueEnd(), runsOnce))
        return true;
    const auto isBusy = [](const QObject *part) {
        const auto *timeline = qobject_cast<const TimelineDirector *>(part);
        const auto *machine = qobject_cast<const MotionMachine *>(part);
        const auto *variable = qobject_cast<const MotionVariable *>(part);
        const auto *wheel = qobject_cast<const DampingWheel *>(part);
        return (timeline && timeline->isRunning() && timeline->loops() > 0) || (wheel && wheel->running()) ||
               (machine && (machine->isBlending() || machine->isWaiting())) ||
               (variable && variable->shownValue() != variable->value());
    };
    return m_time < m_patience && std::ranges::any_of(m_scene.findChildren<QObject *>(), isBusy);
}

} // namespace pirouette::designer
