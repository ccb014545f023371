#pragma once

#include "core/curves/easing.h"
#include "format/kinds/trigger_kinds.h"
#include "format/kinds/value_kinds.h"

#include <QPointer>

#include <functional>

/// Triggers, transitions and bindings between objects: what MotionScene makes of a file, and what QML declares.
namespace pirouette {

class DampingWheel;
class MotionMachine;
class MotionVariable;
class SoundEffect;
class SpriteBurst;

struct LiveCondition {
    QPointer<QObject> source;
    QString read;
    /// Null for a binding's plain reading.
    const format::TestKind *test = nullptr;
    QVariant value;
    /// If set, it is asked in place of the property `read`, which then only tells of changes.
    std::function<QVariant()> ask;
};

/// What sets off a trigger or a transition.
struct LiveCause {
    /// Only a transition may have none.
    const format::EventKind *event = nullptr;
    QPointer<QObject> source;
    /// For messages.
    QString sourceName;
    /// Of an event that comes with a name. Empty is any.
    QString name;
    QList<LiveCondition> when;
};

struct LiveBinding {
    QPointer<QObject> target;
    QString property;
    LiveCondition reading;
    double factor = 1;
    double offset = 0;
};

struct LiveTrigger {
    LiveCause cause;
    const format::ActionKind *action = nullptr;
    /// For an action that plays a sound: a SoundEffect, and its volume.
    QPointer<QObject> target;
    QVariant value;
    /// Gives a timeline's keys their items. Without it they stay as they are.
    std::function<QVariantMap()> references;
    /// In place of `value`. It has no target of its own.
    std::optional<LiveBinding> valueFrom;
};

struct LiveTransition {
    /// The names of states. `from` may be `format::anyState`.
    QString from;
    QString to;
    LiveCause cause;
    /// As in a `format::Transition`.
    QVariant after;
    double duration = 0;
    /// Asked as the blend begins. Without it, that is linear.
    std::function<Easing()> easing;
};

/// All that one TriggerRunner runs.
struct LiveLogic {
    /// Those of one event act in this order.
    QList<LiveTrigger> triggers;
    QList<LiveBinding> bindings;
    QList<MotionVariable *> variables;
    QList<MotionMachine *> machines;
    /// Whichever of these lands gives the last winner, as does any wheel that a trigger names.
    QList<QObject *> wheels;
    /// What these send is received, as it is from any that a trigger or a transition names.
    QList<QObject *> components;
};

/// What an action may need of the scene around it.
struct TriggerContext {
    QString lastWinner;
    std::function<void(const QString &name)> send;
};

/// The object itself, or its property `wheel`. Null if neither is a DampingWheel.
DampingWheel *wheelOf(QObject *object);
/// The same for the property `sprites`.
SpriteBurst *spritesOf(QObject *object);

/// Does what the trigger's action says to its target, which may run handlers that destroy anything. False if the
/// action has no effect on such a target.
PIROUETTE_EXPORT bool takeEffect(const LiveTrigger &trigger, const TriggerContext &context);

} // namespace pirouette
