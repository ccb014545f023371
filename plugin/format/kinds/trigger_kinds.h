#pragma once

#include "format/kinds/field.h"

/// The description of each event and action of a trigger. A `source` or `target` is the name of a kind of item, or
/// "timeline" or "marker".
namespace pirouette::format {

struct EventKind {
    QString name;
    /// Empty for the start of the scene, which has no source.
    QString source;
    /// The live source's signal.
    QByteArray signal;
    /// Each follows "When": among all events, and under the source itself.
    QString label;
    QString ownLabel;
    /// What the designer suggests first.
    QString usualAction;
    int since = 1;
};

/// What it does is in scene/trigger_effects.cpp.
struct ActionKind {
    QString name;
    QString target;
    /// Follows "Then".
    QString label;
    /// Whether it gives a timeline's keys their items.
    bool takesReferences = false;
    int since = 1;
};

PIROUETTE_EXPORT const QList<EventKind> &eventKinds();
PIROUETTE_EXPORT const QList<ActionKind> &actionKinds();

/// Null if no event comes from parts of that kind.
inline const EventKind *firstEventOf(const QString &kind)
{
    const auto event = std::ranges::find(eventKinds(), kind, &EventKind::source);
    return event == eventKinds().end() ? nullptr : &*event;
}

} // namespace pirouette::format
