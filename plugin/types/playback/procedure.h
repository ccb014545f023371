#pragma once

#include "types/playback/playable.h"
#include "types/playback/tween_settings.h"

#include <QQmlPropertyValueSource>

namespace pirouette {

/// Moves a value, or properties of its targets, along a curve.
class PIROUETTE_EXPORT Procedure : public pirouette::Playable, public QQmlPropertyValueSource
{
    Q_OBJECT
    Q_INTERFACES(QQmlPropertyValueSource)
    QML_ELEMENT

    /// Of one loop, for each target. Default 250.
    Q_PROPERTY(double duration READ duration WRITE setDuration NOTIFY durationChanged FINAL)
    /// Default linear.
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY curveChanged FINAL)
    /// A value, or a map of property names to values. Unset: the property's value when the delay ends, or 0.
    Q_PROPERTY(QVariant from READ from WRITE setFrom RESET resetFrom NOTIFY fromChanged FINAL)
    /// Unset: where the property would be without this motion, or 1.
    Q_PROPERTY(QVariant to READ to WRITE setTo RESET resetTo NOTIFY toChanged FINAL)
    /// In place of `to`: the way to go.
    Q_PROPERTY(QVariant by READ by WRITE setBy RESET resetBy NOTIFY byChanged FINAL)
    Q_PROPERTY(QObject *target READ target WRITE setTargetObject NOTIFY targetChanged FINAL)
    /// An array or a list property.
    Q_PROPERTY(QJSValue targets READ targets WRITE setTargets NOTIFY targetsChanged FINAL)
    /// Such as "x" or "font.pixelSize".
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY propertyChanged FINAL)
    /// Milliseconds between one target's start and the next's. Default 0.
    Q_PROPERTY(double stagger READ stagger WRITE setStagger NOTIFY staggerChanged FINAL)
    /// Default First.
    Q_PROPERTY(StaggerFrom staggerFrom READ staggerFrom WRITE setStaggerFrom NOTIFY staggerFromChanged FINAL)
    /// Makes the targets a grid. Default 0: one row.
    Q_PROPERTY(int staggerColumns READ staggerColumns WRITE setStaggerColumns NOTIFY staggerColumnsChanged)
    /// In place of `staggerFrom`: the index of the target that sets off first. Default -1.
    Q_PROPERTY(int staggerOrigin READ staggerOrigin WRITE setStaggerOrigin NOTIFY staggerOriginChanged)
    /// Of keyframes, as shares of the duration. Unset, they are evenly spaced.
    Q_PROPERTY(QVariant times READ times WRITE setTimes NOTIFY timesChanged)
    /// Whether `by` lies on top of whatever else drives the property. Default false.
    Q_PROPERTY(bool additive READ additive WRITE setAdditive NOTIFY additiveChanged)
    /// Default Numerical.
    Q_PROPERTY(RotationDirection rotationDirection READ rotationDirection WRITE setRotationDirection NOTIFY
                   rotationDirectionChanged)
    /// A Path or SVG path text, for x and y.
    Q_PROPERTY(QJSValue path READ path WRITE setPath NOTIFY pathChanged)
    /// Whether `rotation` follows the path. Default false.
    Q_PROPERTY(bool orient READ orient WRITE setOrient NOTIFY orientChanged)
    /// Default Srgb.
    Q_PROPERTY(ColorSpace colorSpace READ colorSpace WRITE setColorSpace NOTIFY colorSpaceChanged FINAL)
    /// Whether each change of `to` starts a whole run from the present value. Default false.
    Q_PROPERTY(bool follow READ follow WRITE setFollow NOTIFY followChanged FINAL)
    /// The curve's output.
    Q_PROPERTY(double eased READ eased NOTIFY easedChanged FINAL)
    /// Of the first target's first property, where there are several.
    Q_PROPERTY(QVariant value READ value NOTIFY valueChanged FINAL)

public:
    enum StaggerFrom : int { First, Last, Center, Edges };
    Q_ENUM(StaggerFrom)
    enum ColorSpace : int { Srgb, Oklab };
    Q_ENUM(ColorSpace)
    enum RotationDirection : int { Numerical, Shortest, Clockwise, CounterClockwise };
    Q_ENUM(RotationDirection)

    explicit Procedure(QObject *parent = nullptr) : Playable(parent) {}

    double duration() const { return m_tween.duration; }
    void setDuration(double ms);
    QJSValue curve() const { return m_tween.curve.source(); }
    void setCurve(const QJSValue &curve);
    QVariant from() const { return m_tween.from; }
    void setFrom(const QVariant &from);
    void resetFrom() { setFrom({}); }
    QVariant to() const { return m_tween.to; }
    void setTo(const QVariant &to);
    void resetTo() { setTo({}); }
    QVariant by() const { return m_tween.rare->by; }
    void setBy(const QVariant &by);
    void resetBy() { setBy({}); }
    QObject *target() const { return m_tween.target; }
    void setTargetObject(QObject *target);
    QJSValue targets() const;
    void setTargets(const QJSValue &targets);
    QString propertyName() const { return m_tween.property; }
    void setPropertyName(const QString &name);
    double stagger() const { return m_tween.rare->stagger.ms; }
    void setStagger(double ms);
    StaggerFrom staggerFrom() const { return static_cast<StaggerFrom>(m_tween.rare->stagger.from); }
    void setStaggerFrom(StaggerFrom from);
    int staggerColumns() const { return m_tween.rare->stagger.columns; }
    void setStaggerColumns(int columns);
    int staggerOrigin() const { return m_tween.rare->stagger.origin; }
    void setStaggerOrigin(int index);
    QVariant times() const;
    void setTimes(const QVariant &times);
    bool additive() const { return m_tween.rare->additive; }
    void setAdditive(bool additive);
    RotationDirection rotationDirection() const { return static_cast<RotationDirection>(m_tween.rare->turning); }
    void setRotationDirection(RotationDirection direction);
    QJSValue path() const { return m_tween.rare->path.source(); }
    void setPath(const QJSValue &path);
    bool orient() const { return m_tween.rare->orient; }
    void setOrient(bool orient);
    ColorSpace colorSpace() const { return m_tween.rare->colours == Mixing::Oklab ? Oklab : Srgb; }
    void setColorSpace(ColorSpace space);
    bool follow() const { return m_follow; }
    void setFollow(bool follow);
    double eased();
    QVariant value();

    void setTarget(const QQmlProperty &property) override;

signals:
    void durationChanged();
    void curveChanged();
    void fromChanged();
    void toChanged();
    void byChanged();
    void targetChanged();
    void targetsChanged();
    void propertyChanged();
    void staggerChanged();
    void staggerFromChanged();
    void staggerColumnsChanged();
    void staggerOriginChanged();
    void timesChanged();
    void additiveChanged();
    void rotationDirectionChanged();
    void pathChanged();
    void orientChanged();
    void colorSpaceChanged();
    void followChanged();
    void easedChanged();
    void valueChanged();

private:
    Nanos length() const override { return m_tween.length(); }
    std::unique_ptr<Node> build(Build &build) override;
    bool askValues() override;
    bool loopsIncrementally() const override { return true; }
    void lengthChanged() override;
    void valuesChanged() override;
    void componentComplete() override;
    void connectNotify(const QMetaMethod &signal) override;

    /// Turns the run under way toward the present `to` or `by`. False for bad input.
    bool retarget();
    void followTo();

    TweenSettings m_tween;
    bool m_follow = false;
    bool m_isValueSource = false;
    bool m_isAsking = false;
};

} // namespace pirouette
