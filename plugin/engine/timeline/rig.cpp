#include "engine/timeline/rig.h"

#include "engine/properties/value_kind.h"

#include <QMatrix4x4>
#include <QQuaternion>
#include <QQuickItem>

namespace pirouette {
namespace {

constexpr std::size_t plainItemParts = 4;
constexpr std::array<PosePart, 8> poseItemParts{{{"x", PosePosition, 0},
                                                 {"y", PosePosition, 1},
                                                 {"rotation", PoseRotation, 0},
                                                 {"scale", PoseScale, 0},
                                                 {"xRotation", PoseRotation, 1},
                                                 {"yRotation", PoseRotation, 2},
                                                 {"xScale", PoseScale, 1},
                                                 {"yScale", PoseScale, 2}}};
constexpr std::size_t wholeNodeParts = 3;
constexpr std::array<PosePart, 6> nodeParts{{{"position", PosePosition, -1},
                                             {"rotation", PoseRotation, -1},
                                             {"scale", PoseScale, -1},
                                             {"x", PosePosition, 0},
                                             {"y", PosePosition, 1},
                                             {"z", PosePosition, 2}}};

const PosePart *partNamed(std::span<const PosePart> parts, const QString &name)
{
    const auto part = std::ranges::find_if(parts, [&](const PosePart &p) { return name == QLatin1String(p.name); });
    return part == parts.end() ? nullptr : &*part;
}

ValueKind kindOfNodePart(const PosePart &part)
{
    if (part.component >= 0)
        return ValueKind::Real;
    return part.channel == PoseRotation ? ValueKind::Quaternion : ValueKind::Vector3;
}

const QObject *poseParent(const QObject &object)
{
    if (const auto *item = qobject_cast<const QQuickItem *>(&object))
        return item->parentItem();
    return object.property("parent").value<QObject *>();
}

/// Null if they have none in common: both then count from their scenes.
const QObject *commonAncestor(const QObject *a, const QObject *b)
{
    if (!a || !b)
        return nullptr;
    int depthA = depthOf(*a);
    int depthB = depthOf(*b);
    while (a != b) {
        const bool raiseA = depthA >= depthB;
        const QObject *&deeper = raiseA ? a : b;
        deeper = poseParent(*deeper);
        --(raiseA ? depthA : depthB);
    }
    return a;
}

Pose presentPose(const QObject &object, Rig rig)
{
    Pose pose = openPose();
    if (rig == Rig::Node) {
        for (const PosePart &part : partsOf(rig))
            pose[part.channel] = toNumbers(object.property(part.name), kindOfNodePart(part)).value_or(Numbers(NAN));
        return pose;
    }
    const auto &item = static_cast<const QQuickItem &>(object);
    pose[PosePosition] = {item.x(), item.y(), 0, 0};
    pose[PoseRotation].x = item.rotation();
    pose[PoseScale].x = item.scale();
    for (const PosePart &part : partsOf(rig).subspan(plainItemParts))
        pose[part.channel][part.component] = object.property(part.name).toDouble();
    return pose;
}

Pose restingPose(const QObject &object, Rig rig, const RestPoses &rests)
{
    const std::optional<Pose> rest = rests ? rests(object) : std::nullopt;
    return rest ? filled(*rest, presentPose(object, rig)) : presentPose(object, rig);
}

QTransform itemToParent(const QQuickItem &item, const RestPoses &rests)
{
    if (!rests || !rests(item))
        return item.itemTransform(item.parentItem(), nullptr);
    const Pose pose = filled(restingPose(item, rigOf(item), rests), {Numbers(0), Numbers(0), Numbers(1)});
    const QPointF origin = pivotOf(item);
    const Numbers &scale = pose[PoseScale];
    QTransform transform;
    transform.translate(pose[PosePosition].x + origin.x(), pose[PosePosition].y + origin.y());
    transform.scale(scale.x * scale.y, scale.x * scale.z).rotate(pose[PoseRotation].x);
    return transform.translate(-origin.x(), -origin.y());
}

Pose itemPlace(Pose pose, const QQuickItem &place, const QQuickItem &target, const RestPoses &rests)
{
    QPointF origin = QPointF(pose[PosePosition].x, pose[PosePosition].y) + pivotOf(place);
    if (place.parentItem() != target.parentItem()) {
        const QObject *top = commonAncestor(place.parentItem(), target.parentItem());
        const auto upToTop = [top](const QQuickItem *item, const RestPoses &poses) {
            QTransform transform;
            for (; item != top; item = item->parentItem())
                transform *= itemToParent(*item, poses);
            return transform;
        };
        // The target's own parents count as they are now, since it moves with them.
        const QTransform map = upToTop(place.parentItem(), rests) * upToTop(target.parentItem(), {}).inverted();
        const double area = map.m11() * map.m22() - map.m12() * map.m21();
        const QPointF axis = QTransform().rotate(pose[PoseRotation].x).map(QPointF(area < 0 ? -1 : 1, 0));
        const QPointF mapped = map.map(origin + axis) - map.map(origin);
        pose[PoseRotation].x = qRadiansToDegrees(std::atan2(mapped.y(), mapped.x()));
        pose[PoseScale].x *= std::sqrt(std::abs(area));
        origin = map.map(origin);
    }
    origin -= pivotOf(target);
    pose[PosePosition] = {origin.x(), origin.y(), 0, 0};
    return pose;
}

/// A node's pose in some ancestor's space.
struct NodeFrame {
    QMatrix4x4 matrix;
    QQuaternion rotation;
    QVector3D scale{1, 1, 1};
};

NodeFrame nodeFrame(const QObject *node, const QObject *top, const RestPoses &rests)
{
    NodeFrame frame;
    for (; node != top; node = poseParent(*node)) {
        if (rigOf(*node) != Rig::Node)
            continue;
        const Pose pose = restingPose(*node, Rig::Node, rests);
        const auto rotation = toVariant(pose[PoseRotation], ValueKind::Quaternion).value<QQuaternion>();
        const auto scale = toVariant(pose[PoseScale], ValueKind::Vector3).value<QVector3D>();
        QMatrix4x4 local;
        local.translate(toVariant(pose[PosePosition], ValueKind::Vector3).value<QVector3D>());
        local.rotate(rotation);
        local.scale(scale);
        local.translate(-node->property("pivot").value<QVector3D>());
        frame = {local * frame.matrix, rotation * frame.rotation, scale * frame.scale};
    }
    return frame;
}

Pose nodePlace(const Pose &pose, const QObject &place, const QObject &target, const RestPoses &rests)
{
    if (poseParent(place) == poseParent(target))
        return pose;
    const QObject *top = commonAncestor(poseParent(place), poseParent(target));
    const NodeFrame from = nodeFrame(&place, top, rests);
    const NodeFrame into = nodeFrame(poseParent(target), top, {});
    const auto numbers = [](const QVariant &value) { return toNumbers(value, kindOf(value)).value_or(Numbers(NAN)); };
    return {numbers((into.matrix.inverted() * from.matrix).map(place.property("pivot").value<QVector3D>())),
            numbers(into.rotation.inverted() * from.rotation), numbers(from.scale / into.scale)};
}

/// Of one entry of a literal. Nodes also take `eulerRotation`, and one number for `scale`.
bool putEntry(Pose &pose, const QString &name, const QVariant &value, Rig target)
{
    const bool isNode = target == Rig::Node;
    if (isNode && name == QLatin1String("eulerRotation") && value.typeId() == QMetaType::QVector3D)
        return putEntry(pose, QStringLiteral("rotation"), QQuaternion::fromEulerAngles(value.value<QVector3D>()),
                        target);
    if (isNode && name == QLatin1String("scale") && isNumber(value))
        return putEntry(pose, name, QVector3D(1, 1, 1) * value.toFloat(), target);
    // A place is written once for any actor, so an Item passes over what only a PoseItem or a node has.
    const PosePart *part = findPart(isNode ? Rig::Node : Rig::PoseItem, name);
    if (!part)
        return name == QLatin1String("z");
    const auto numbers = toNumbers(value, isNode ? kindOfNodePart(*part) : ValueKind::Real);
    if (numbers)
        part->put(pose, *numbers);
    return numbers.has_value();
}

} // namespace

void PosePart::put(Pose &pose, const Numbers &value) const
{
    if (component < 0)
        pose[channel] = value;
    else
        pose[channel][component] = value.x;
}

Rig rigOf(const QObject &object)
{
    if (object.isQuickItemType()) {
        const bool hasAll =
            std::ranges::all_of(partsOf(Rig::PoseItem).subspan(plainItemParts), [&](const PosePart &part) {
                return object.metaObject()->indexOfProperty(part.name) >= 0;
            });
        return hasAll ? Rig::PoseItem : Rig::Item;
    }
    const bool isNode = std::ranges::all_of(partsOf(Rig::Node), [&](const PosePart &part) {
        return kindOf(object.property(part.name)) == kindOfNodePart(part);
    });
    return isNode ? Rig::Node : Rig::None;
}

std::span<const PosePart> partsOf(Rig rig)
{
    if (rig == Rig::Node)
        return std::span(nodeParts).first(wholeNodeParts);
    if (rig == Rig::None)
        return {};
    return std::span(poseItemParts).first(rig == Rig::Item ? plainItemParts : poseItemParts.size());
}

const PosePart *findPart(Rig rig, const QString &property)
{
    return partNamed(rig == Rig::Node ? std::span<const PosePart>(nodeParts) : partsOf(rig), property);
}

QPointF pivotOf(const QQuickItem &item)
{
    const QVariant own = item.property("poseOrigin");
    return own.typeId() == QMetaType::QPointF ? own.toPointF() : item.transformOriginPoint();
}

int depthOf(const QObject &object)
{
    int depth = 0;
    for (const QObject *above = poseParent(object); above; above = poseParent(*above))
        ++depth;
    return depth;
}

std::optional<Pose> poseOfLiteral(const QVariant &literal, Rig target, QString *error)
{
    Pose pose = openPose();
    const ValueKind kind = kindOf(literal);
    if (kind == ValueKind::Point || kind == ValueKind::Vector2 || kind == ValueKind::Vector3) {
        if (const auto numbers = toNumbers(literal, kind)) {
            pose[PosePosition] = {numbers->x, numbers->y, kind == ValueKind::Vector3 ? numbers->z : NAN, 0};
            return pose;
        }
    } else if (literal.typeId() == QMetaType::QVariantMap) {
        const QVariantMap map = literal.toMap();
        auto entry = map.begin();
        while (entry != map.end() && putEntry(pose, entry.key(), entry.value(), target))
            ++entry;
        if (entry == map.end())
            return pose;
    }
    *error = QStringLiteral("a place cannot be %1: it must be %2, a point, a vector3d, or an object with finite %3")
                 .arg(describe(literal), target == Rig::Node ? u"a node" : u"an Item",
                      target == Rig::Node ? u"x, y, z, position, rotation, eulerRotation or scale"
                                          : u"x, y, rotation, scale, xScale, yScale, xRotation or yRotation");
    return std::nullopt;
}

Pose poseOfPlace(const QObject &place, Rig placeRig, const QObject &target, const RestPoses &rests)
{
    const Pose pose = restingPose(place, placeRig, rests);
    if (placeRig == Rig::Node)
        return nodePlace(pose, place, target, rests);
    return itemPlace(pose, static_cast<const QQuickItem &>(place), static_cast<const QQuickItem &>(target), rests);
}

} // namespace pirouette
