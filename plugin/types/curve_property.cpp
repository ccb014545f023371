#include "types/curve_property.h"

#include "core/curves/curve_names.h"
#include "engine/properties/naming.h"
#include "format/curve_text.h"
#include "types/bad_input.h"
#include "types/curve.h"

#include <QPointer>

namespace pirouette {

namespace {

/// Calls a function of x, and warns the first time that it gives no number.
struct ScriptCurve {
    double operator()(double x)
    {
        const QJSValue result = function.call({x});
        if (result.isNumber() && std::isfinite(result.toNumber()))
            return result.toNumber();
        // A function is no longer callable once its engine has gone.
        if (function.isCallable() && !std::exchange(warned, true)) {
            warn(owner, QStringLiteral("%1 %2 %3 for x = %4: it must return a finite number, and is linear where it "
                                       "does not")
                            .arg(QLatin1String(name), QLatin1String(result.isError() ? "threw" : "returned"),
                                 result.toString(), numberText(x)));
        }
        return x;
    }

    QJSValue function;
    QPointer<QObject> owner;
    const char *name;
    bool warned = false;
};

std::optional<Easing> easingOfEnumValue(double number)
{
    if (number != std::floor(number) || number < 0 || number > int{Curve::BounceDouble})
        return std::nullopt;
    const auto index = static_cast<std::size_t>(number);
    if (index < curves::qtCurves().size())
        return curves::qtCurves()[index].easing;
    if (index >= Curve::Linear)
        return Curve::preset(static_cast<Curve::Type>(index), Curve::In);
    return std::nullopt;
}

} // namespace

bool CurveProperty::assign(QObject *owner, const char *name, const QJSValue &value)
{
    std::optional<Easing> easing;
    if (value.isString()) {
        QString error;
        std::optional<format::CurveText> curve = format::readCurve(value.toString(), &error);
        if (!curve) {
            warn(owner, error);
            return false;
        }
        easing = std::move(curve->easing);
    } else if (value.isNumber()) {
        easing = easingOfEnumValue(value.toNumber());
        if (value.toNumber() == int{Curve::In} || value.toNumber() == int{Curve::Out})
            adviseOfDirection(owner);
    } else if (value.isUndefined() || value.isNull()) {
        easing = Easing();
    } else if (const auto *curve = qobject_cast<const Curve *>(value.toQObject())) {
        easing = curve->shape();
    } else if (value.isCallable() && !value.isQObject()) {
        easing = Easing(ScriptCurve{value, owner, name});
    }
    if (!easing) {
        return refuse(owner, name, describeScript(value),
                      QStringLiteral("a Curve, text such as \"outCubic\", a function, one of the 41 values from "
                                     "Easing.Linear to Easing.OutInBounce, or a Curve.Type"));
    }
    m_source = value;
    m_easing = std::move(*easing);
    return true;
}

Easing CurveProperty::easing() const
{
    const auto *curve = qobject_cast<const Curve *>(m_source.toQObject());
    return curve ? curve->shape() : m_easing;
}

} // namespace pirouette
