#include "scene/live_trigger.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"

namespace pirouette {

namespace {

using TriggerEffect = std::function<bool(const LiveTrigger &, const TriggerMemory &)>;

TriggerEffect onTimeline(void (*act)(TimelineDirector &, const LiveTrigger &))
{
    return [act](const LiveTrigger &trigger, const TriggerMemory &) {
        auto *director = qobject_cast<TimelineDirector *>(trigger.target);
        if (director)
            act(*director, trigger);
        return director != nullptr;
    };
}

void startTimeline(TimelineDirector &director, const LiveTrigger &trigger)
{
    // The new run may be for other items, and must not leave the old ones in mid-air.
    if (trigger.references && director.isRunning())
        director.restore();
    if (trigger.references && trigger.target)
        director.setReferences(trigger.references());
    if (trigger.target)
        director.restart();
}

bool spinWheel(const LiveTrigger &trigger, const TriggerMemory &)
{
    DampingWheel *wheel = wheelOf(trigger.target);
    if (wheel)
        wheel->spin();
    return wheel != nullptr;
}

bool showWinner(const LiveTrigger &trigger, const TriggerMemory &memory)
{
    return trigger.target->metaObject()->indexOfProperty("text") >= 0 &&
           trigger.target->setProperty("text", memory.lastWinner);
}

} // namespace

DampingWheel *wheelOf(QObject *object)
{
    auto *wheel = qobject_cast<DampingWheel *>(object);
    return wheel || !object ? wheel : object->property("wheel").value<DampingWheel *>();
}

bool takeEffect(const LiveTrigger &trigger, const TriggerMemory &memory)
{
    static const QHash<QString, TriggerEffect> effects{
        {"startTimeline", onTimeline(startTimeline)},
        {"resumeTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.proceed(); })},
        {"skipTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.complete(); })},
        {"spinWheel", spinWheel},
        {"showWinner", showWinner},
    };
    const TriggerEffect effect = effects.value(trigger.action->name);
    return effect && effect(trigger, memory);
}

} // namespace pirouette
