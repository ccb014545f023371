#pragma once

#include "types/animations/motion_animation.h"
#include "types/curve_property.h"

namespace pirouette {

/// A PropertyAnimation with Pirouette's curves, on Pirouette's clock.
class CurveAnimation : public pirouette::MotionAnimation
{
    Q_OBJECT
    QML_ELEMENT

    /// While it is unset, `easing` counts.
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY curveChanged FINAL)
    /// Default Srgb.
    Q_PROPERTY(ColorSpace colorSpace READ colorSpace WRITE setColorSpace NOTIFY colorSpaceChanged FINAL)

public:
    enum ColorSpace : int { Srgb, Oklab };
    Q_ENUM(ColorSpace)

    explicit CurveAnimation(QObject *parent = nullptr) : MotionAnimation(parent) {}

    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve);
    ColorSpace colorSpace() const { return m_colorSpace; }
    void setColorSpace(ColorSpace space);

signals:
    void curveChanged();
    void colorSpaceChanged();

private:
    PropertyJob *makeJob(TreeMember::Origin origin, std::span<PropertyJob::Goal> goals) const override;

    CurveProperty m_curve;
    ColorSpace m_colorSpace = Srgb;
};

} // namespace pirouette
