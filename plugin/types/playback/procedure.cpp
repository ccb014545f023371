#include "types/playback/procedure.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/properties/channel_table.h"
#include "types/bad_input.h"
#include "types/curve.h"

#include <QMetaMethod>
#include <QQmlEngine>
#include <QQmlProperty>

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
    if (value == m_tween.from || !TweenSettings::checkEnd(this, "from", value))
        return;
    m_tween.from = value;
    settingChanged(&Procedure::fromChanged);
}

void Procedure::setTo(const QVariant &to)
{
    const QVariant value = plainValue(to);
    const auto alive = watchDeletion();
    if (value == m_tween.to || !TweenSettings::checkEnd(this, "to", value))
        return;
    if (run())
        run()->catchUp();
    if (!alive)
        return;
    const QVariant previous = std::exchange(m_tween.to, value);
    if (m_follow && isComplete() && isIndependent() && value.isValid()) {
        if (previous.isValid())
            followTo();
        else
            showEnd();
        if (alive)
            emit toChanged();
    } else if (retarget()) {
        if (alive)
            settingChanged(&Procedure::toChanged);
    } else {
        m_tween.to = previous;
    }
}

void Procedure::setBy(const QVariant &by)
{
    const QVariant value = plainValue(by);
    const auto alive = watchDeletion();
    if (value == this->by() || !TweenSettings::checkEnd(this, "by", value))
        return;
    const QVariant previous = std::exchange(m_tween.rare.edit().by, value);
    if (!retarget())
        m_tween.rare.edit().by = previous;
    else if (alive)
        settingChanged(&Procedure::byChanged);
}

bool Procedure::retarget()
{
    if (!node() || !run()->isActive() || (hasOwnRun() && run()->hasJustStarted()))
        return true;
    const auto fresh = m_tween.build(this, run()->engine().channels(), {}, m_tween.from);
    if (fresh)
        run()->retarget(*node(), *fresh);
    return fresh != nullptr;
}

void Procedure::followTo()
{
    const auto alive = watchDeletion();
    stop();
    if (alive)
        contentChanged();
    if (alive)
        start();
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

void Procedure::setTarget(const QQmlProperty &property)
{
    m_tween.target = property.object();
    m_tween.property = nameOf(property);
    m_isValueSource = true;
}

void Procedure::componentComplete()
{
    const auto alive = watchDeletion();
    if (m_isValueSource && !m_follow)
        startByDefault();
    Playable::componentComplete();
    if (alive && m_follow && m_tween.to.isValid())
        showEnd();
}

double Procedure::eased()
{
    if (reading() && isWatched(Eased))
        return reading()->eased;
    const Nanos local = watchedMoment(Eased).local;
    return node() ? easedAt(*node(), local) : m_tween.curve.easing()(0);
}

QVariant Procedure::value()
{
    if (reading() && isWatched(Value))
        return reading()->value;
    const Moment moment = watchedMoment(Value);
    if (node())
        return valueAt(*node(), moment);
    if (m_tween.target && !m_tween.from.isValid() && !m_tween.property.isEmpty())
        return QQmlProperty::read(m_tween.target, m_tween.property);
    // Before any run it is what the start would show.
    TweenSettings bare;
    bare.to = m_tween.to;
    QString error;
    const auto ends = bare.bareEnds(m_tween.from, &error);
    return ends ? toVariant(mix(ends->from, ends->to, eased(), mixingOf(ends->kind)), ends->kind) : 0.0;
}

std::unique_ptr<Node> Procedure::build(Build &build)
{
    // A follower sets out from the present value, which without a target only the last run knows.
    QVariant start = m_tween.from;
    if (m_follow && node() && !build.handle)
        start = m_tween.hasTargets() ? QVariant() : valueAt(*node(), build.keep ? Moment() : run()->momentOf(*node()));
    auto built = m_tween.build(this, build.engine->channels(), settings().timing(), start);
    if (built && build.keep && node())
        inherit(*built, *node(), build.renews ? &build.leftovers : nullptr);
    return built;
}

void Procedure::lengthChanged()
{
    if (!node())
        valuesChanged();
}

void Procedure::valuesChanged()
{
    const auto alive = watchDeletion();
    if (isWatched(Value))
        emit valueChanged();
    if (alive && isWatched(Eased))
        emit easedChanged();
}

void Procedure::connectNotify(const QMetaMethod &signal)
{
    Playable::connectNotify(signal);
    if (signal == QMetaMethod::fromSignal(&Procedure::valueChanged))
        watch(Value);
    else if (signal == QMetaMethod::fromSignal(&Procedure::easedChanged))
        watch(Eased);
}

} // namespace pirouette
