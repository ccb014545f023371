#pragma once

#include "types/timeline/timeline_part.h"

namespace pirouette {

/// A value at a time, in a PropertyTrack.
class PIROUETTE_EXPORT KeyPoint : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ELEMENT

    /// Default 0.
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY changed FINAL)
    /// With a `valueKey`, its stand-in. Unset: the rest value.
    Q_PROPERTY(QVariant value READ value WRITE setValue NOTIFY changed FINAL)
    Q_PROPERTY(QString valueKey READ valueKey WRITE setValueKey NOTIFY changed FINAL)
    /// The curve that leads to this key. Default linear.
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY changed FINAL)

public:
    using TimelinePart::TimelinePart;

    format::Key key() const
    {
        return {.time = m_time, .value = {m_valueKey, {}, m_value}, .curve = {{}, m_curve.easing()}};
    }

    double time() const { return m_time; }
    void setTime(double ms) { assignTime("time", m_time, ms); }
    QVariant value() const { return unguarded(m_value); }
    void setValue(const QVariant &value);
    QString valueKey() const { return m_valueKey; }
    void setValueKey(const QString &key) { assign(m_valueKey, key); }
    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve) { assignCurve("curve", m_curve, curve); }

private:
    double m_time = 0;
    QVariant m_value;
    QString m_valueKey;
    CurveProperty m_curve;
};

} // namespace pirouette
