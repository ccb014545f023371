#pragma once

#include "core/curves/easing.h"
#include "core/export.h"

#include <QJSValue>

class QObject;

namespace pirouette {

/// What every property called `curve` or `…Curve` holds: a Curve, text, a function, `Easing.OutBack` or `Curve.Bounce`.
/// It is linear until assigned, and after `undefined`, `null` or empty text.
class PIROUETTE_EXPORT CurveProperty
{
public:
    /// On bad input it warns at `owner`, keeps the old curve and returns false. `name` must be a literal.
    bool assign(QObject *owner, const char *name, const QJSValue &value);

    /// What was assigned.
    QJSValue source() const { return m_source; }
    bool isSet() const { return !m_source.isUndefined() && !m_source.isNull(); }

    /// Of a Curve, its present shape; if it has been destroyed, the shape it had when it was assigned.
    Easing easing() const;

private:
    QJSValue m_source;
    Easing m_easing;
};

} // namespace pirouette
