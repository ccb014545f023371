#pragma once

#include "scene/logic/logic_part.h"
#include "types/curve_property.h"

namespace pirouette {

/// A way from one state of a MotionMachine to another.
class PIROUETTE_EXPORT MotionTransition : public pirouette::CausedPart
{
    Q_OBJECT
    QML_ELEMENT

    /// A state's name, or "*" for any other state, which is the default.
    Q_PROPERTY(QString from READ from WRITE setFrom NOTIFY changed FINAL)
    Q_PROPERTY(QString to READ to WRITE setTo NOTIFY changed FINAL)
    /// Milliseconds in the state, or "finished".
    Q_PROPERTY(QVariant after READ after WRITE setAfter NOTIFY changed FINAL)
    /// Of the blend. Default 0.
    Q_PROPERTY(double duration READ duration WRITE setDuration NOTIFY changed FINAL)
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY changed FINAL)

public:
    explicit MotionTransition(QObject *parent = nullptr) : CausedPart(parent, nullptr) {}

    QString from() const { return m_from; }
    void setFrom(const QString &name) { change(m_from, name); }
    QString to() const { return m_to; }
    void setTo(const QString &name) { change(m_to, name); }
    QVariant after() const { return m_after; }
    void setAfter(const QVariant &after);
    double duration() const { return m_duration; }
    void setDuration(double ms);
    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve);

    bool isUsable() const { return !m_afterRefused && CausedPart::isUsable(); }
    LiveTransition live() const;

private:
    QString m_from = QStringLiteral("*");
    QString m_to;
    QVariant m_after;
    bool m_afterRefused = false;
    double m_duration = 0;
    CurveProperty m_curve;
};

} // namespace pirouette
