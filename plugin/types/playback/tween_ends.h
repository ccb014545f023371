#pragma once

#include "engine/playback/plan.h"

#include <QVarLengthArray>

namespace pirouette {

/// A `from`, a `to` and a `by` as QML gives them. Each is unset, a value, keyframes, or a map of these by property.
struct GivenEnds {
    QVariant from;
    QVariant to;
    QVariant by;

    /// Whether a plain value can be one of the three. If not, it has warned at `owner`.
    static bool check(const QObject *owner, const char *name, const QVariant &value);
    static bool hasFunction(const QVariant &end);

    bool isEmpty() const { return !from.isValid() && !to.isValid() && !by.isValid(); }
    bool hasMap() const;
    /// With the result of each function in its place. Empty, after a warning, if one fails. They may do anything.
    std::optional<GivenEnds> answeredFor(const QObject *owner, int index, QObject &target) const;
};

/// What is asked of one property.
struct PropertyEnds : GivenEnds {
    explicit PropertyEnds(GivenEnds ends = {}, QString name = {})
        : GivenEnds(std::move(ends)), property(std::move(name))
    {
    }

    QString property;
    Tween::Ends::Along along = Tween::Ends::Along::Nothing;
};
using EndsList = QVarLengthArray<PropertyEnds, 2>;

/// In the order of the names, which puts x just before y. False, with an empty list, unless all that is given is maps.
bool addEndsOfMaps(EndsList &all, const GivenEnds &given);
/// Adds a property to such a list, unless it has it.
PropertyEnds &endsNamed(EndsList &all, const QString &property);

/// The kind of the first value in a `from`, a `to` or a `by`, if it tells one.
std::optional<ValueKind> kindOfEnd(const QVariant &end);
/// Fills in ends whose kind is set. `times` are those of keyframes; with none they are evenly spaced.
bool readEnds(Tween::Ends &ends, const PropertyEnds &asked, const QList<double> &times, QString *error);

/// For a name that is no option or property here, but is an option in GSAP or of a Procedure. Else empty.
QString hintForOption(const QString &name);

} // namespace pirouette
