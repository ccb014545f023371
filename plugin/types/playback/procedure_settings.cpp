// The half of Procedure that keeps its settings.

#include "types/bad_input.h"
#include "types/curve.h"
#include "types/playback/procedure.h"

#include <QQmlEngine>

namespace pirouette {

void Procedure::setDuration(double ms)
{
    if (ms == duration() || !checkTime(this, "duration", ms))
        return;
    m_tween.duration = ms;
    settingChanged(&Procedure::durationChanged);
}

void Procedure::setCurve(const QJSValue &curve)
{
    if (!m_tween.curve.assign(this, "curve", curve))
        return;
    if (const auto *object = qobject_cast<Curve *>(curve.toQObject()))
        connect(object, &Curve::shapeChanged, this, &Playable::contentChanged, Qt::UniqueConnection);
    settingChanged(&Procedure::curveChanged);
}

void Procedure::setFrom(const QVariant &from)
{
    const QVariant value = plainValue(from);
    if (value == m_tween.from || !GivenEnds::check(this, "from", value))
        return;
    m_tween.from = value;
    settingChanged(&Procedure::fromChanged);
}

void Procedure::setTargetObject(QObject *target)
{
    if (target == m_tween.target)
        return;
    m_tween.target = target;
    settingChanged(&Procedure::targetChanged);
}

QJSValue Procedure::targets() const
{
    QQmlEngine *engine = qmlEngine(this);
    if (!engine)
        return {};
    QVariantList objects;
    for (const auto &target : m_tween.rare->targets.value_or(QList<QPointer<QObject>>()))
        objects.append(QVariant::fromValue(target.data()));
    return engine->toScriptValue(objects);
}

void Procedure::setTargets(const QJSValue &targets)
{
    auto objects = TweenSettings::readTargets(this, targets);
    if (!objects || objects == m_tween.rare->targets)
        return;
    m_tween.rare.edit().targets = std::move(objects);
    const auto alive = watchDeletion();
    // A Repeater makes its items after a sequence beside it has started.
    if (!isIndependent())
        renewFreshRun(true);
    if (alive)
        settingChanged(&Procedure::targetsChanged);
}

void Procedure::setPropertyName(const QString &name)
{
    if (std::exchange(m_tween.property, name) != name)
        settingChanged(&Procedure::propertyChanged);
}

void Procedure::setStagger(double ms)
{
    if (ms == stagger() || !checkTime(this, "stagger", ms))
        return;
    m_tween.rare.edit().stagger.ms = ms;
    settingChanged(&Procedure::staggerChanged);
}

void Procedure::setStaggerFrom(StaggerFrom from)
{
    if (from == staggerFrom() || !checkChoice(this, "staggerFrom", from))
        return;
    m_tween.rare.edit().stagger.from = static_cast<Stagger::From>(from);
    settingChanged(&Procedure::staggerFromChanged);
}

void Procedure::setStaggerColumns(int columns)
{
    if (columns == staggerColumns() || !checkRange(this, "staggerColumns", columns, 0, INT_MAX))
        return;
    m_tween.rare.edit().stagger.columns = columns;
    settingChanged(&Procedure::staggerColumnsChanged);
}

void Procedure::setStaggerOrigin(int index)
{
    if (index == staggerOrigin() || !checkRange(this, "staggerOrigin", index, -1, INT_MAX))
        return;
    m_tween.rare.edit().stagger.origin = index;
    settingChanged(&Procedure::staggerOriginChanged);
}

QVariant Procedure::times() const
{
    const QList<double> &times = m_tween.rare->times;
    return times.isEmpty() ? QVariant() : QVariantList(times.begin(), times.end());
}

void Procedure::setTimes(const QVariant &times)
{
    const auto shares = TweenSettings::readTimes(this, times);
    if (!shares || *shares == m_tween.rare->times)
        return;
    m_tween.rare.edit().times = *shares;
    settingChanged(&Procedure::timesChanged);
}

void Procedure::setAdditive(bool additive)
{
    if (std::exchange(m_tween.rare.edit().additive, additive) != additive)
        settingChanged(&Procedure::additiveChanged);
}

void Procedure::setRotationDirection(RotationDirection direction)
{
    if (direction == rotationDirection() || !checkChoice(this, "rotationDirection", direction))
        return;
    m_tween.rare.edit().turning = static_cast<Turning>(direction);
    settingChanged(&Procedure::rotationDirectionChanged);
}

void Procedure::setPath(const QJSValue &path)
{
    // A Path gets its shape as it is completed, which may be after a sequence beside it has started.
    const auto follow = [this] {
        const auto alive = watchDeletion();
        if (!isIndependent())
            renewFreshRun(true);
        if (alive)
            contentChanged();
    };
    if (m_tween.rare.edit().path.assign(this, path, follow))
        settingChanged(&Procedure::pathChanged);
}

void Procedure::setOrient(bool orient)
{
    if (std::exchange(m_tween.rare.edit().orient, orient) != orient)
        settingChanged(&Procedure::orientChanged);
}

void Procedure::setColorSpace(ColorSpace space)
{
    if (space == colorSpace() || !checkChoice(this, "colorSpace", space))
        return;
    m_tween.rare.edit().colours = space == Oklab ? Mixing::Oklab : Mixing::Srgb;
    settingChanged(&Procedure::colorSpaceChanged);
}

void Procedure::setFollow(bool follow)
{
    if (std::exchange(m_follow, follow) != follow)
        emit followChanged();
}

} // namespace pirouette
