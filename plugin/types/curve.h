#pragma once

#include "core/curves/easing.h"
#include "types/curve_property.h"
#include "types/qt_easing.h"

#include <QEasingCurve>
#include <QJSValue>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace pirouette {

/// A function of x in 0..1. Its shape is `func` if set, else `spec` if set, else `type`.
class PIROUETTE_EXPORT Curve : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Default `Curve.Linear`.
    Q_PROPERTY(Type type READ type WRITE setType NOTIFY typeChanged FINAL)
    /// `Curve.In` (default) is f(x), and `Curve.Out` is 1 - f(x). That is not Qt's "out".
    Q_PROPERTY(Direction direction READ direction WRITE setDirection NOTIFY directionChanged FINAL)
    /// A curve as text, such as "outBack" or "cubic-bezier(0.2, 0, 0, 1)". Empty by default.
    Q_PROPERTY(QString spec READ spec WRITE setSpec NOTIFY specChanged FINAL)
    /// A function of x, or undefined.
    Q_PROPERTY(QJSValue func READ func WRITE setFunc NOTIFY funcChanged FINAL)
    /// Why the last text given to `spec` was refused. Empty if it was not.
    Q_PROPERTY(QString errorString READ errorString NOTIFY errorStringChanged FINAL)
    /// The x of `value`. Default 0.
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged FINAL)
    /// `sample(progress)`.
    Q_PROPERTY(double value READ value NOTIFY valueChanged FINAL)
    /// The curve for the `easing` of Qt's own animations.
    Q_PROPERTY(QEasingCurve easing READ easing NOTIFY shapeChanged FINAL)

public:
    /// The values begin above those of QEasingCurve::Type, so that a curve property can take either.
    enum Type : int {
        Linear = 100,
        Quadratic,
        Cubic,
        Quartic,
        QuadraticDouble,
        CubicDouble,
        Sine,
        SineDouble,
        Elastic,
        ElasticDouble,
        Bounce,
        BounceDouble,
    };
    Q_ENUM(Type)

    enum Direction : int { In, Out };
    Q_ENUM(Direction)

    using QObject::QObject;

    static Easing preset(Type type, Direction direction);

    Type type() const { return m_type; }
    void setType(Type type);
    Direction direction() const { return m_direction; }
    void setDirection(Direction direction);
    QString spec() const { return m_spec; }
    void setSpec(const QString &spec);
    QJSValue func() const { return m_func.source(); }
    void setFunc(const QJSValue &func);
    QString errorString() const { return m_errorString; }
    double progress() const { return m_progress; }
    void setProgress(double progress);
    double value() const { return m_shape(m_progress); }
    QEasingCurve easing();

    const Easing &shape() const { return m_shape; }

    /// f(x), with x clamped to 0..1.
    Q_INVOKABLE double sample(double x) const;
    /// A new curve with this one's present shape and the other direction.
    Q_INVOKABLE pirouette::Curve *reversed() const;

signals:
    void typeChanged();
    void directionChanged();
    void specChanged();
    void funcChanged();
    void errorStringChanged();
    void progressChanged();
    void valueChanged();
    /// `sample()` now gives other values.
    void shapeChanged();

private:
    using Signal = void (Curve::*)();

    /// Works out the shape, then emits `cause` and what follows from it.
    void reshape(Signal cause);
    /// Returns false if a handler destroyed this curve.
    bool announce(Signal signal);

    Type m_type = Linear;
    Direction m_direction = In;
    QString m_spec;
    Easing m_specShape;
    CurveProperty m_func;
    QString m_errorString;
    double m_progress = 0;
    Easing m_shape;
    /// Made when it is first read.
    std::optional<QtEasing> m_qtEasing;
};

} // namespace pirouette
