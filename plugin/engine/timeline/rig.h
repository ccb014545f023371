#pragma once

#include "core/export.h"
#include "core/timeline/pose.h"

#include <QPointF>
#include <QVariant>

#include <functional>
#include <optional>
#include <span>

class QQuickItem;

namespace pirouette {

/// The kinds of object that have a pose. A node is known by its properties, so that Qt Quick 3D need not be linked.
enum class Rig : std::uint8_t { None, Item, PoseItem, Node };

/// Where a property lies in a pose.
struct PosePart {
    const char *name;
    PoseChannel channel;
    /// -1 if the property is the whole channel.
    int component;

    Numbers take(const Pose &pose) const
    {
        return component < 0 ? pose[channel] : Numbers(pose[channel][component], 0, 0, 0);
    }
    void put(Pose &pose, const Numbers &value) const;
};

/// Gives an object's rest pose, if one run moves it. What that does not move is left open.
using RestPoses = std::function<std::optional<Pose>(const QObject &)>;

Rig rigOf(const QObject &object);
/// The properties that make up the pose, x and y first.
std::span<const PosePart> partsOf(Rig rig);
/// Also knows a node's x, y and z. Null if the property is no part of the pose.
const PosePart *findPart(Rig rig, const QString &property);
/// What it turns and scales about, in its own coordinates. A clip lays that point on its place's.
PIROUETTE_EXPORT QPointF pivotOf(const QQuickItem &item);
/// How many ancestors it has.
int depthOf(const QObject &object);

/// The pose that a point, a vector3d or a map of numbers stands for. Empty, with the reason in `error`, otherwise.
std::optional<Pose> poseOfLiteral(const QVariant &literal, Rig target, QString *error);

/// The pose that puts `target` where `place` is, whatever their parents. Both are Items, or both are nodes.
Pose poseOfPlace(const QObject &place, Rig placeRig, const QObject &target, const RestPoses &rests);

} // namespace pirouette
