#include "types/timeline/tween_clip.h"

#include "engine/properties/value_kind.h"
#include "engine/timeline/rig.h"
#include "types/bad_input.h"

namespace pirouette {

format::Clip TweenClip::clip() const
{
    format::Clip clip = m_clip;
    clip.curve.easing = m_curve.easing();
    clip.blendCurve.easing = m_blendCurve.easing();
    return clip;
}

void TweenClip::setDuration(double ms)
{
    adviseOfSeconds(this, "duration", ms);
    assignTime("duration", m_clip.duration, ms);
}

void TweenClip::setPath(const QJSValue &path)
{
    const auto follow = [this] { assign(m_clip.trail, m_path->trail()); };
    if (m_path.edit().assign(this, path, follow))
        follow();
}

void TweenClip::setRotationDirection(RotationDirection direction)
{
    if (checkChoice(this, "rotationDirection", direction))
        assign(m_clip.turning, static_cast<Turning>(direction));
}

void TweenClip::setArc(double arc)
{
    if (checkFinite(this, "arc", arc))
        assign(m_clip.arc, arc);
}

void TweenClip::assignPlace(QVariant &field, const QVariant &place)
{
    const QVariant value = guarded(place);
    QString error;
    // The target is not known yet, so a literal is good if it suits either kind.
    if (!value.isValid() || isObject(value) || poseOfLiteral(value, Rig::Node, &error) ||
        poseOfLiteral(value, Rig::PoseItem, &error))
        assign(field, value);
    else
        warn(this, error);
}

void TweenClip::assignOffset(const char *name, QVector3D &field, const QVariant &offset)
{
    const QVariant value = plainValue(offset);
    QString error;
    const auto pose = value.isValid() ? poseOfLiteral(value, Rig::Node, &error) : openPose();
    if (pose)
        assign(field, toVariant(filled((*pose)[PosePosition], Numbers(0)), ValueKind::Vector3).value<QVector3D>());
    else
        refuse(this, name, describe(value), QStringLiteral("a finite point or vector3d"));
}

} // namespace pirouette
