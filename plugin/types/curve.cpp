#include "types/curve.h"

#include "core/curves/curve_names.h"
#include "engine/properties/naming.h"
#include "format/curve_text.h"
#include "types/bad_input.h"

#include <QPointer>
#include <QQmlEngine>

namespace pirouette {

Easing Curve::preset(Type type, Direction direction)
{
    return curves::presetCurves()[2 * static_cast<std::size_t>(type - Linear) + (direction == Out ? 1 : 0)].easing;
}

void Curve::setType(Type type)
{
    if (type < Linear || type > BounceDouble) {
        refuse(this, "type", QString::number(type),
               QStringLiteral("from Curve.Linear to Curve.BounceDouble; Qt's curves go in spec, as in \"outBack\""));
    } else if (std::exchange(m_type, type) != type) {
        reshape(&Curve::typeChanged);
    }
}

void Curve::setDirection(Direction direction)
{
    if (direction != In && direction != Out)
        refuse(this, "direction", QString::number(direction), QStringLiteral("Curve.In or Curve.Out"));
    else if (std::exchange(m_direction, direction) != direction)
        reshape(&Curve::directionChanged);
}

void Curve::setSpec(const QString &spec)
{
    const QPointer<Curve> alive(this);
    QString error;
    const std::optional<format::CurveText> curve = format::readCurve(spec, &error);
    const bool errorChanged = std::exchange(m_errorString, error) != error;
    if (!curve) {
        warn(this, error);
    } else if (std::exchange(m_spec, spec) != spec) {
        m_specShape = curve->easing;
        reshape(&Curve::specChanged);
    }
    if (alive && errorChanged)
        emit errorStringChanged();
}

void Curve::setFunc(const QJSValue &func)
{
    if (func.isQObject() || !(func.isCallable() || func.isUndefined() || func.isNull()))
        refuse(this, "func", describeScript(func), QStringLiteral("a function of x, or undefined"));
    else if (!func.strictlyEquals(m_func.source()) && m_func.assign(this, "func", func))
        reshape(&Curve::funcChanged);
}

void Curve::setProgress(double progress)
{
    if (!checkFinite(this, "progress", progress) || std::exchange(m_progress, progress) == progress)
        return;
    if (announce(&Curve::progressChanged))
        emit valueChanged();
}

QEasingCurve Curve::easing()
{
    if (m_qtEasing)
        return m_qtEasing->curve();
    // Sampling a function may change or destroy this curve.
    const QPointer<Curve> alive(this);
    const Easing shape = m_shape;
    const QtEasing made(shape, this);
    if (alive && m_shape.isSameAs(shape))
        m_qtEasing = made;
    return made.curve();
}

double Curve::sample(double x) const
{
    if (std::isnan(x))
        refuse(this, "x", numberText(x), QStringLiteral("a number"));
    return m_shape(x);
}

Curve *Curve::reversed() const
{
    auto *other = new Curve;
    other->m_type = m_type;
    other->m_spec = m_spec;
    other->m_specShape = m_specShape;
    other->m_func = m_func;
    other->m_progress = m_progress;
    other->m_direction = m_direction == In ? Out : In;
    other->reshape(&Curve::directionChanged);
    QQmlEngine::setObjectOwnership(other, QQmlEngine::JavaScriptOwnership);
    return other;
}

void Curve::reshape(Signal cause)
{
    Easing shape = m_func.easing();
    if (!shape.runsUserCode() && m_spec.trimmed().isEmpty()) {
        shape = preset(m_type, m_direction);
    } else {
        if (!shape.runsUserCode())
            shape = m_specShape;
        if (m_direction == Out)
            shape = shape.reversed();
    }
    const bool changed = !shape.isSameAs(m_shape);
    if (changed) {
        m_shape = std::move(shape);
        m_qtEasing.reset();
    }
    if (announce(cause) && changed && announce(&Curve::shapeChanged))
        emit valueChanged();
}

bool Curve::announce(Signal signal)
{
    const QPointer<Curve> alive(this);
    (this->*signal)();
    return !alive.isNull();
}

} // namespace pirouette
