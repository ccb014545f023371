#include "scene/logic/live_logic.h"
#include "scene/logic/motion_variable.h"
#include "types/sound/sound_effect.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"
#include "visuals/sprites/sprite_burst.h"

namespace pirouette {

namespace {

using TriggerEffect = std::function<bool(const LiveTrigger &, const TriggerContext &)>;

TriggerEffect onTimeline(void (*act)(TimelineDirector &, const LiveTrigger &))
{
    return [act](const LiveTrigger &trigger, const TriggerContext &) {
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

void replayTimeline(TimelineDirector &director, const LiveTrigger &trigger)
{
    director.restore();
    if (trigger.target)
        startTimeline(director, trigger);
}

void playTimeline(TimelineDirector &director, const LiveTrigger &trigger)
{
    MotionHandle *handle = director.play(trigger.references ? trigger.references() : QVariantMap());
    if (!handle)
        return;
    // A scene that runs no script would never collect the handle as garbage.
    for (const auto ended : {&MotionHandle::finished, &MotionHandle::interrupted})
        QObject::connect(handle, ended, handle, &QObject::deleteLater);
}

/// `next` gives the new value from the old one and the trigger's.
TriggerEffect onVariable(QVariant (*next)(const QVariant &, const QVariant &))
{
    return [next](const LiveTrigger &trigger, const TriggerContext &) {
        auto *variable = qobject_cast<MotionVariable *>(trigger.target);
        const QString &wanted = trigger.action->variableKind;
        if (!variable || (!wanted.isEmpty() && variable->type() != wanted))
            return false;
        variable->setValue(next(variable->value(), trigger.value));
        return true;
    };
}

QVariant sumOf(const QVariant &value, const QVariant &added)
{
    // What is no number is left for the variable to refuse.
    return isNumber(added) ? value.toDouble() + added.toDouble() : added;
}

bool send(const LiveTrigger &trigger, const TriggerContext &context)
{
    const QString name = trigger.value.toString();
    if (trigger.target)
        return QMetaObject::invokeMethod(trigger.target, "send", Q_ARG(QString, name));
    if (!name.isEmpty())
        context.send(name);
    return true;
}

bool spinWheel(const LiveTrigger &trigger, const TriggerContext &)
{
    DampingWheel *wheel = wheelOf(trigger.target);
    if (wheel)
        wheel->spin();
    return wheel != nullptr;
}

bool burst(const LiveTrigger &trigger, const TriggerContext &)
{
    SpriteBurst *sprites = spritesOf(trigger.target);
    if (sprites)
        sprites->burst();
    return sprites != nullptr;
}

bool playEffect(const LiveTrigger &trigger, const TriggerContext &)
{
    if (auto *sound = qobject_cast<SoundEffect *>(trigger.target))
        sound->play(trigger.value.toDouble());
    return true;
}

bool showWinner(const LiveTrigger &trigger, const TriggerContext &context)
{
    return trigger.target->metaObject()->indexOfProperty("text") >= 0 &&
           trigger.target->setProperty("text", context.lastWinner);
}

} // namespace

DampingWheel *wheelOf(QObject *object)
{
    auto *wheel = qobject_cast<DampingWheel *>(object);
    return wheel || !object ? wheel : object->property("wheel").value<DampingWheel *>();
}

SpriteBurst *spritesOf(QObject *object)
{
    auto *sprites = qobject_cast<SpriteBurst *>(object);
    return sprites || !object ? sprites : object->property("sprites").value<SpriteBurst *>();
}

bool takeEffect(const LiveTrigger &trigger, const TriggerContext &context)
{
    static const QHash<QString, TriggerEffect> effects{
        {"startTimeline", onTimeline(startTimeline)},
        {"resumeTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.proceed(); })},
        {"skipTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.complete(); })},
        {"stopTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.stop(); })},
        {"reverseTimeline", onTimeline([](TimelineDirector &director, const LiveTrigger &) { director.reverse(); })},
        {"replayTimeline", onTimeline(replayTimeline)},
        {"playTimeline", onTimeline(playTimeline)},
        {"spinWheel", spinWheel},
        {"showWinner", showWinner},
        {"setVariable", onVariable([](const QVariant &, const QVariant &given) { return given; })},
        {"addVariable", onVariable(sumOf)},
        {"toggleVariable",
         onVariable([](const QVariant &value, const QVariant &) { return QVariant(!value.toBool()); })},
        {"send", send},
        {"burst", burst},
        {"playSound", playEffect},
    };
    const TriggerEffect effect = effects.value(trigger.action->name);
    return effect && effect(trigger, context);
}

} // namespace pirouette
