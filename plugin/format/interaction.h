#pragma once

#include "format/timeline.h"

/// The parts that let a scene hold state: variables, conditions and machines. Times are milliseconds, and parts refer
/// to each other by id.
namespace pirouette::format {

struct Variable {
    QString id;
    /// What application code and texts call it. No two have the same.
    QString name;
    /// A double, a bool, a QString or a QColor. The variable keeps that type.
    QVariant value = 0.0;
    /// How long what shows takes to reach a new value.
    double smoothing = 0;
    QJsonObject unknown;

    bool operator==(const Variable &other) const
    {
        return std::tie(id, name, value, smoothing, unknown) ==
                   std::tie(other.id, other.name, other.value, other.smoothing, other.unknown) &&
               value.typeId() == other.value.typeId();
    }
};

/// A reading, and perhaps a test of it.
struct Condition {
    QString source;
    /// As `readingKindOf` takes it. Empty for a variable.
    QString read;
    /// The name of one of `testKinds()`. Only a binding may have none.
    QString test;
    QVariant value;

    bool operator==(const Condition &) const = default;
};

/// All must hold.
using Conditions = QList<Condition>;

struct Binding {
    Condition reading;
    /// A number or a flag gives `reading * factor + offset`.
    double factor = 1;
    double offset = 0;

    bool operator==(const Binding &) const = default;
};

struct State {
    QString id;
    /// No two of one machine have the same.
    QString name;
    /// May be empty.
    QString timeline;
    /// Its place in the designer's graph.
    double x = 0;
    double y = 0;
    QJsonObject unknown;

    bool operator==(const State &) const = default;
};

/// As a transition's `from`: any state but its `to`.
inline constexpr QStringView anyState = u"*";
/// As a transition's `after`: once the state's blend and its timeline have both ended.
inline constexpr QStringView afterFinished = u"finished";

struct Transition {
    QString id;
    QString from;
    QString to;
    /// These three are as in a Trigger, but the event may be empty.
    QString event;
    QString source;
    QString name;
    Conditions when;
    /// The time in the state as a double, or `afterFinished` as a QString, or invalid.
    QVariant after;
    double duration = 0;
    CurveText curve;
    QJsonObject unknown;

    bool operator==(const Transition &) const = default;
};

struct Machine {
    QString id;
    QString name;
    /// Empty only if it has no state.
    QString initial;
    QList<State> states;
    /// The first that holds is taken, and those from `anyState` are tried last.
    QList<Transition> transitions;
    QJsonObject unknown;

    bool operator==(const Machine &) const = default;
};

} // namespace pirouette::format
