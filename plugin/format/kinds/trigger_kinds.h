#pragma once

#include "format/kinds/field.h"

/// The description of each event and action of a trigger. A `source` or `target` is the name of a kind of item, "item"
/// for any of those, or "timeline", "marker", "variable" or "state".
namespace pirouette::format {

struct EventKind {
    QString name;
    /// Empty if it has none.
    QString source;
    /// The live source's signal.
    QByteArray signal;
    /// Each follows "When": among all events, and under the source itself.
    QString label;
    QString ownLabel;
    /// What the designer suggests first.
    QString usualAction;
    int since = 1;
    /// In place of a signal: it comes when this reading of the source becomes `becomes`.
    QString read;
    bool becomes = true;
    /// If it comes with a name, what people call that. A listener that gives no name hears all, and needs no source.
    QString nameLabel;

    bool isNamed() const { return !nameLabel.isEmpty(); }
    bool needsSource() const { return !source.isEmpty() && !isNamed(); }
};

/// What it does is in scene/logic/trigger_effects.cpp.
struct ActionKind {
    enum class Value {
        None,
        /// A value of the target variable's type.
        OfTarget,
        /// A name to send. The target may then be left out.
        Name,
        /// The path of a sound. There is no target.
        Sound
    };

    QString name;
    QString target;
    /// Follows "Then".
    QString label;
    /// The same, with %1 for its target and %2 for its value.
    QString sentence;
    /// Whether it gives a timeline's keys their items.
    bool takesReferences = false;
    int since = 1;
    Value value = Value::None;
    /// The one of `variableKinds()` that its target must be, if any.
    QString variableKind;

    bool needsTarget() const { return value != Value::Name && value != Value::Sound; }
};

PIROUETTE_EXPORT const QList<EventKind> &eventKinds();
PIROUETTE_EXPORT const QList<ActionKind> &actionKinds();

/// Of an action that plays a sound. The first is the trigger's `value`.
PIROUETTE_EXPORT const Field &triggerSoundField();
PIROUETTE_EXPORT const Field &triggerVolumeField();

/// Whether a part of the kind `kind` can be a source or a target that is described as `wanted`.
PIROUETTE_EXPORT bool isOfKind(const QString &kind, const QString &wanted);

/// The first event that comes from parts of that kind and of no other. Null if there is none.
inline const EventKind *firstEventOf(const QString &kind)
{
    const auto event = std::ranges::find(eventKinds(), isOfKind(kind, "wheel") ? "wheel" : kind, &EventKind::source);
    return event == eventKinds().end() ? nullptr : &*event;
}

/// A key's name as `keyPressed` gives it: "Esc" for "escape", "Ctrl+S" for "ctrl+s". Empty if it names no key.
PIROUETTE_EXPORT QString keyName(const QString &text);

} // namespace pirouette::format
