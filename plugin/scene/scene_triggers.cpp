#include "scene/scene_triggers.h"

#include "format/scene_links.h"
#include "scene/motion_scene.h"
#include "types/bad_input.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"

namespace pirouette {

SceneTriggers::SceneTriggers(MotionScene &scene) : m_scene(scene)
{
    connect(&m_buttons, &QSignalMapper::mappedString, this, &SceneTriggers::fire);
}

void SceneTriggers::setTriggers(const QList<format::Trigger> &triggers)
{
    m_bySource.clear();
    for (const format::Trigger &trigger : triggers) {
        if (trigger.event == format::Trigger::Event::SceneStarted)
            m_bySource[{}].append(trigger);
        else if (!trigger.source.isEmpty())
            m_bySource[trigger.source].append(trigger);
    }
}

void SceneTriggers::listenTo(const format::Item &item, QQuickItem *live)
{
    if (item.kind == format::Item::Kind::Button) {
        m_buttons.setMapping(live, item.id);
        connect(live, SIGNAL(clicked()), &m_buttons, SLOT(map()));
    }
    DampingWheel *wheel = m_scene.wheelById(item.id);
    if (!wheel)
        return;
    connect(wheel, &DampingWheel::landed, this, [this, wheel, id = item.id](int, const QVariantMap &entry) {
        // The wheel of an earlier file may still be waiting to be destroyed.
        if (m_scene.wheelById(id) != wheel)
            return;
        m_lastWinner = entry.value(QStringLiteral("label")).toString();
        fire(id);
    });
}

void SceneTriggers::listenTo(const QString &id, TimelineDirector *director)
{
    director->setMarkerObserver([this](const format::Marker &marker) { fire(marker.id); });
    connect(director, &TimelineDirector::finished, this, [this, id] { fire(id); });
}

void SceneTriggers::start()
{
    if (std::exchange(m_started, true))
        return;
    ++m_starts;
    m_lastWinner.clear();
    fire({});
}

void SceneTriggers::stop()
{
    m_started = false;
}

void SceneTriggers::fire(const QString &source)
{
    // What a trigger does may call a handler that destroys the scene, or loads another.
    const QPointer<SceneTriggers> alive(this);
    const quint64 start = m_starts;
    const QList<format::Trigger> triggers = m_bySource.value(source);
    // Skipping a timeline finishes it inside the call, so triggers can call each other in a circle.
    constexpr int longestChain = 64;
    if (++m_depth > longestChain && !std::exchange(m_circling, true))
        warn(&m_scene, QStringLiteral("triggers set each other off without end, at \"%1\"").arg(source));
    for (const format::Trigger &trigger : triggers) {
        if (alive && m_started && m_starts == start && !m_circling)
            act(trigger);
    }
    if (alive && --m_depth == 0)
        m_circling = false;
}

void SceneTriggers::act(const format::Trigger &trigger)
{
    TimelineDirector *director = m_scene.timelineById(trigger.target);
    switch (trigger.action) {
    case format::Trigger::Action::StartTimeline:
        if (director)
            startTimeline(trigger, *director);
        break;
    case format::Trigger::Action::ResumeTimeline:
        if (director)
            director->proceed();
        break;
    case format::Trigger::Action::SkipTimeline:
        if (director)
            director->complete();
        break;
    case format::Trigger::Action::SpinWheel:
        if (DampingWheel *wheel = m_scene.wheelById(trigger.target))
            wheel->spin();
        break;
    case format::Trigger::Action::ShowWinner:
        if (QQuickItem *text = m_scene.itemById(trigger.target))
            text->setProperty("text", m_lastWinner);
        break;
    }
}

void SceneTriggers::startTimeline(const format::Trigger &trigger, TimelineDirector &director)
{
    const QList<format::Timeline> timelines = m_scene.scene().timelines;
    const auto timeline = std::find_if(timelines.begin(), timelines.end(),
                                       [&](const format::Timeline &each) { return each.id == trigger.target; });
    const QPointer<TimelineDirector> alive(&director);
    if (timeline != timelines.end() && !format::standInsByKey(*timeline).isEmpty()) {
        const QMap<QString, QString> ids = format::referencesFor(trigger, *timeline);
        QVariantMap references;
        for (auto id = ids.begin(); id != ids.end(); ++id)
            references.insert(id.key(), QVariant::fromValue<QObject *>(m_scene.itemById(id.value())));
        // The new run may be for other items, and must not leave the old ones in mid-air.
        if (director.isRunning())
            director.restore();
        if (alive)
            director.setReferences(references);
    }
    if (alive)
        director.restart();
}

} // namespace pirouette
