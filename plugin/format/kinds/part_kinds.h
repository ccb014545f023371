#pragma once

#include "format/kinds/field.h"
#include "format/scene.h"

#include <functional>

/// The descriptions of the parts of a scene that are structs: the scene itself, timelines, machines, and
/// their parts.
namespace pirouette::format {

/// A field, and the way to its member. Its default is the member's.
template <typename Part>
struct PartField : Field {
    std::function<QVariant(const Part &)> get;
    /// Takes what `acceptValue` gives.
    std::function<void(Part &, const QVariant &)> set;
};

template <typename Part>
struct PartKind {
    /// "clip": also the start of a new one's id.
    QString name;
    /// The list that holds them in a file: "clips".
    QString list;
    /// Empty if it depends on the part.
    QString qmlType;
    /// Whether a file has each on one line.
    bool oneLine = false;
    /// In the order of the file.
    QList<PartField<Part>> fields;
    /// The first version of the scene format that has their list.
    int since = 1;
};

template <typename Part>
const PartKind<Part> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Scene> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Timeline> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Track> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Clip> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Key> &describe();
template <>
PIROUETTE_EXPORT const PartKind<SoundClip> &describe();
template <>
PIROUETTE_EXPORT const PartKind<NestedClip> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Marker> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Variable> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Binding> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Machine> &describe();
template <>
PIROUETTE_EXPORT const PartKind<State> &describe();
template <>
PIROUETTE_EXPORT const PartKind<Transition> &describe();

/// The description of what a list holds.
template <typename Part>
const PartKind<Part> &describe(const QList<Part> &)
{
    return describe<Part>();
}

struct TrackKind {
    /// Its `type` in a file.
    QString name;
    QString qmlType;
    /// The one list of parts that it has.
    QString list;
    /// Whether it drives one property, which it names.
    bool hasProperty = false;
    bool hasTarget = true;
    int since = 1;
};

/// In the order of `Track::Kind`.
PIROUETTE_EXPORT const QList<TrackKind> &trackKinds();

inline const TrackKind &kindOf(const Track &track)
{
    return trackKinds().at(static_cast<qsizetype>(track.kind));
}

/// The first version of the format in which a track states its `type`.
inline constexpr int trackTypeSince = 2;

/// The members of a pose that stands for a place, and of an offset.
PIROUETTE_EXPORT const QList<Field> &poseFields();
PIROUETTE_EXPORT const QList<Field> &offsetFields();

/// One of a scene's `fonts`.
PIROUETTE_EXPORT const Field &fontFileField();

/// Where a file and QML have the keys of a field of the type References.
inline constexpr QStringView referenceKeysName = u"referenceKeys";

namespace sections {
inline constexpr Section timing{"Timing", 0};
} // namespace sections

} // namespace pirouette::format
