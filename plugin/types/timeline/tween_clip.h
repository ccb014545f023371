#pragma once

#include "core/sparse.h"
#include "types/path_property.h"
#include "types/timeline/timeline_part.h"

namespace pirouette {

/// Moves its track's target from one place to another. An end that is not given is the rest pose.
class PIROUETTE_EXPORT TweenClip : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ELEMENT

    /// Default 0.
    Q_PROPERTY(double start READ start WRITE setStart NOTIFY changed FINAL)
    /// Default 250.
    Q_PROPERTY(double duration READ duration WRITE setDuration NOTIFY changed FINAL)
    /// Default linear.
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY changed FINAL)
    Q_PROPERTY(QString fromKey READ fromKey WRITE setFromKey NOTIFY changed FINAL)
    Q_PROPERTY(QString toKey READ toKey WRITE setToKey NOTIFY changed FINAL)
    /// An Item, a node, a point, a vector3d or an object of values; with a key, its stand-in.
    Q_PROPERTY(QVariant from READ from WRITE setFrom NOTIFY changed FINAL)
    Q_PROPERTY(QVariant to READ to WRITE setTo NOTIFY changed FINAL)
    /// A point or a vector3d, added to the place's position.
    Q_PROPERTY(QVariant fromOffset READ fromOffset WRITE setFromOffset NOTIFY changed FINAL)
    Q_PROPERTY(QVariant toOffset READ toOffset WRITE setToOffset NOTIFY changed FINAL)
    /// A parabola's height as a share of the distance, to the left of travel. Default 0.
    Q_PROPERTY(double arc READ arc WRITE setArc NOTIFY changed FINAL)
    /// Milliseconds in which it fades in over, and out to, what lies below. Default 0.
    Q_PROPERTY(double easeIn READ easeIn WRITE setEaseIn NOTIFY changed FINAL)
    Q_PROPERTY(double easeOut READ easeOut WRITE setEaseOut NOTIFY changed FINAL)
    /// The shape of those fades. Default linear.
    Q_PROPERTY(QJSValue blendCurve READ blendCurve WRITE setBlendCurve NOTIFY changed FINAL)
    /// Default true.
    Q_PROPERTY(bool tweenPosition READ tweenPosition WRITE setTweenPosition NOTIFY changed FINAL)
    Q_PROPERTY(bool tweenRotation READ tweenRotation WRITE setTweenRotation NOTIFY changed FINAL)
    Q_PROPERTY(bool tweenScale READ tweenScale WRITE setTweenScale NOTIFY changed FINAL)
    /// Whether it begins where the previous clip ends. Default false.
    Q_PROPERTY(bool fromPrevious READ fromPrevious WRITE setFromPrevious NOTIFY changed FINAL)
    /// Whether its last pose stays after its end. Default true.
    Q_PROPERTY(bool hold READ hold WRITE setHold NOTIFY changed FINAL)
    /// Whether it reads its places at each frame, rather than when the run begins. Default true.
    Q_PROPERTY(bool live READ live WRITE setLive NOTIFY changed FINAL)
    /// In place of `arc`: a Path or SVG path text, stretched and turned so that its ends lie on the two places.
    Q_PROPERTY(QJSValue path READ path WRITE setPath NOTIFY changed)
    /// Whether the heading of its way is added to the rotation. Default false.
    Q_PROPERTY(bool orient READ orient WRITE setOrient NOTIFY changed)
    /// Default Numerical.
    Q_PROPERTY(RotationDirection rotationDirection READ rotationDirection WRITE setRotationDirection NOTIFY changed)
    /// Whether its first pose shows before its start, while no other clip does. Default false.
    Q_PROPERTY(bool holdBefore READ holdBefore WRITE setHoldBefore NOTIFY changed)

public:
    enum RotationDirection : int { Numerical, Shortest, Clockwise, CounterClockwise };
    Q_ENUM(RotationDirection)

    using TimelinePart::TimelinePart;

    format::Clip clip() const;

    double start() const { return m_clip.start; }
    void setStart(double ms) { assignTime("start", m_clip.start, ms); }
    double duration() const { return m_clip.duration; }
    void setDuration(double ms);
    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve) { assignCurve("curve", m_curve, curve); }
    QString fromKey() const { return m_clip.from.key; }
    void setFromKey(const QString &key) { assign(m_clip.from.key, key); }
    QString toKey() const { return m_clip.to.key; }
    void setToKey(const QString &key) { assign(m_clip.to.key, key); }
    QVariant from() const { return unguarded(m_clip.from.value); }
    void setFrom(const QVariant &place) { assignPlace(m_clip.from.value, place); }
    QVariant to() const { return unguarded(m_clip.to.value); }
    void setTo(const QVariant &place) { assignPlace(m_clip.to.value, place); }
    QVariant fromOffset() const { return m_clip.fromOffset; }
    void setFromOffset(const QVariant &offset) { assignOffset("fromOffset", m_clip.fromOffset, offset); }
    QVariant toOffset() const { return m_clip.toOffset; }
    void setToOffset(const QVariant &offset) { assignOffset("toOffset", m_clip.toOffset, offset); }
    double arc() const { return m_clip.arc; }
    void setArc(double arc);
    double easeIn() const { return m_clip.easeIn; }
    void setEaseIn(double ms) { assignTime("easeIn", m_clip.easeIn, ms); }
    double easeOut() const { return m_clip.easeOut; }
    void setEaseOut(double ms) { assignTime("easeOut", m_clip.easeOut, ms); }
    QJSValue blendCurve() const { return m_blendCurve.source(); }
    void setBlendCurve(const QJSValue &curve) { assignCurve("blendCurve", m_blendCurve, curve); }
    bool tweenPosition() const { return m_clip.tweenPosition; }
    void setTweenPosition(bool on) { assign(m_clip.tweenPosition, on); }
    bool tweenRotation() const { return m_clip.tweenRotation; }
    void setTweenRotation(bool on) { assign(m_clip.tweenRotation, on); }
    bool tweenScale() const { return m_clip.tweenScale; }
    void setTweenScale(bool on) { assign(m_clip.tweenScale, on); }
    bool fromPrevious() const { return m_clip.fromPrevious; }
    void setFromPrevious(bool on) { assign(m_clip.fromPrevious, on); }
    bool hold() const { return m_clip.hold; }
    void setHold(bool on) { assign(m_clip.hold, on); }
    bool holdBefore() const { return m_clip.holdBefore; }
    void setHoldBefore(bool on) { assign(m_clip.holdBefore, on); }
    bool live() const { return m_clip.live; }
    void setLive(bool on) { assign(m_clip.live, on); }
    QJSValue path() const { return m_path->source(); }
    void setPath(const QJSValue &path);
    bool orient() const { return m_clip.orient; }
    void setOrient(bool on) { assign(m_clip.orient, on); }
    RotationDirection rotationDirection() const { return static_cast<RotationDirection>(m_clip.turning); }
    void setRotationDirection(RotationDirection direction);

private:
    void assignPlace(QVariant &field, const QVariant &place);
    void assignOffset(const char *name, QVector3D &field, const QVariant &offset);

    format::Clip m_clip;
    CurveProperty m_curve;
    CurveProperty m_blendCurve;
    Sparse<PathProperty> m_path;
};

} // namespace pirouette
