#pragma once

#include "format/item_values.h"
#include "format/scene_report.h"

namespace pirouette::format {

/// The part of `linkScene` for triggers, machines and bindings. Where one names a variable or a state that did not get
/// its name as its id, this puts in the id.
PIROUETTE_EXPORT void linkInteraction(Scene &scene, SceneReport &report);

/// Whether the item's property can be bound to a reading that gives values like `sample`, which is invalid if they may
/// be of any type.
PIROUETTE_EXPORT bool canBind(const Item &item, const QString &property, const QVariant &sample);

/// The same for a variable that has a value like `held`, and a trigger's `valueFrom`.
PIROUETTE_EXPORT bool canTake(const QVariant &held, const QVariant &sample);

/// Calls `visit` for each condition and reading: of the triggers, the transitions and the bindings. It takes a const
/// scene or a mutable one, which it detaches.
template <typename Whole, typename Visit>
void forEachCondition(Whole &scene, Visit visit)
{
    for (auto &trigger : scene.triggers) {
        std::ranges::for_each(trigger.when, std::ref(visit));
        if (trigger.valueFrom)
            visit(trigger.valueFrom->reading);
    }
    for (auto &machine : scene.machines) {
        for (auto &transition : machine.transitions)
            std::ranges::for_each(transition.when, std::ref(visit));
    }
    for (auto &item : scene.items) {
        for (auto &binding : item.bindings)
            visit(binding.reading);
    }
}

/// The names that the scene's triggers send out, and those that its triggers and transitions wait for. Each comes once.
PIROUETTE_EXPORT QStringList sentNames(const Scene &scene);
PIROUETTE_EXPORT QStringList receivedNames(const Scene &scene);

} // namespace pirouette::format
