#pragma once

#include "format/kinds/trigger_kinds.h"

#include <QPointer>

#include <functional>

namespace pirouette {

class DampingWheel;

/// A trigger between objects.
struct LiveTrigger {
    const format::EventKind *event = nullptr;
    /// Null for the start of the scene.
    QPointer<QObject> source;
    /// For messages.
    QString sourceName;
    const format::ActionKind *action = nullptr;
    QPointer<QObject> target;
    /// Gives a timeline's keys their items. Without it they stay as they are.
    std::function<QVariantMap()> references;
};

/// What the triggers of one scene remember.
struct TriggerMemory {
    QString lastWinner;
};

/// The object itself, or its property `wheel`. Null if neither is a DampingWheel.
DampingWheel *wheelOf(QObject *object);

/// Does what the trigger's action says to its target, which may run handlers that destroy anything. False if the
/// action has no effect on such a target.
PIROUETTE_EXPORT bool takeEffect(const LiveTrigger &trigger, const TriggerMemory &memory);

} // namespace pirouette
