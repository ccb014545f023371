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

void Procedure::changed(void (Procedure::*signal)())
{
    const auto alive = watchLife();
    contentChanged();
    if (alive)
        emit(this->*signal)();
}

void Procedure::setDuration(double ms)
{
    if (ms == duration() || !checkTime(this, "duration", ms))
        return;
    m_tween.duration = ms;
    changed(&Procedure::durationChanged);
}

void Procedure::setCurve(const QJSValue &curve)
{
    if (!m_tween.curve.assign(this, "curve", curve))
        return;
    if (const auto *object = qobject_cast<Curve *>(curve.toQObject()))
        connect(object, &Curve::shapeChanged, this, &Playable::contentChanged, Qt::UniqueConnection);
    changed(&Procedure::curveChanged);
}

void Procedure::setFrom(const QVariant &from)
{
    const QVariant value = plainValue(from);
    if (value == m_tween.from || !TweenSettings::checkEnd(this, "from", value))
        return;
    m_tween.from = value;
    changed(&Procedure::fromChanged);
}

void Procedure::setTo(const QVariant &to)
{
    const QVariant value = plainValue(to);
    const auto alive = watchLife();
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
            changed(&Procedure::toChanged);
    } else {
        m_tween.to = previous;
    }
}

void Procedure::setBy(const QVariant &by)
{
    const QVariant value = plainValue(by);
    const auto alive = watchLife();
    if (value == this->by() || !TweenSettings::checkEnd(this, "by", value))
        return;
    const QVariant previous = std::exchange(m_tween.rare.edit().by, value);
    if (!retarget())
        m_tween.rare.edit().by = previous;
    else if (alive)
        changed(&Procedure::byChanged);
}

bool Procedure::retarget()
{
    if (!playback() || !run()->isActive() || run()->hasJustStarted())
        return true;
    const auto strands = m_tween.strands(this, run()->engine().channels(), m_tween.from);
    if (strands.empty())
        return false;
    const auto alive = watchLife();
    const auto running = run()->shared();
    running->settle();
    if (alive && run() == running.get()) {
        tween()->retarget(strands, running->timeOf(*tween()));
        running->refresh();
    }
    return true;
}

void Procedure::followTo()
{
    const auto alive = watchLife();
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
    changed(&Procedure::targetChanged);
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
    changed(&Procedure::targetsChanged);
}

void Procedure::setPropertyName(const QString &name)
{
    if (std::exchange(m_tween.property, name) != name)
        changed(&Procedure::propertyChanged);
}

void Procedure::setStagger(double ms)
{
    if (ms == stagger() || !checkTime(this, "stagger", ms))
        return;
    m_tween.rare.edit().stagger = ms;
    changed(&Procedure::staggerChanged);
}

void Procedure::setStaggerFrom(StaggerFrom from)
{
    if (from == staggerFrom() || !checkChoice(this, "staggerFrom", from))
        return;
    m_tween.rare.edit().staggerFrom = static_cast<TweenSettings::StaggerFrom>(from);
    changed(&Procedure::staggerFromChanged);
}

void Procedure::setColorSpace(ColorSpace space)
{
    if (space == colorSpace() || !checkChoice(this, "colorSpace", space))
        return;
    m_tween.rare.edit().colours = space == Oklab ? Mixing::Oklab : Mixing::Srgb;
    changed(&Procedure::colorSpaceChanged);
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
    const auto alive = watchLife();
    if (m_isValueSource && !m_follow)
        startByDefault();
    Playable::componentComplete();
    if (alive && m_follow && m_tween.to.isValid())
        showEnd();
}

double Procedure::eased()
{
    const Nanos local = watchedLocal();
    return tween() ? tween()->easedAt(local) : m_tween.curve.easing()(0);
}

QVariant Procedure::value()
{
    const Nanos local = watchedLocal();
    if (tween())
        return tween()->valueAt(run()->timeOf(*tween()), local);
    if (m_tween.target && !m_tween.from.isValid() && !m_tween.property.isEmpty())
        return QQmlProperty::read(m_tween.target, m_tween.property);
    // Before any run it is what the start would show.
    TweenSettings ends;
    ends.to = m_tween.to;
    QString error;
    const auto strand = ends.bareStrand(m_tween.from, &error);
    if (!strand)
        return 0.0;
    return toVariant(mix(strand->from, strand->to, eased(), mixingOf(strand->kind)), strand->kind);
}

std::unique_ptr<Playback> Procedure::build(Build &build)
{
    // A follower sets out from the present value, which without a target only the last run knows.
    QVariant start = m_tween.from;
    if (m_follow && tween() && !build.handle) {
        start = {};
        if (!m_tween.hasTargets() && !build.keep)
            start = tween()->valueAt(run()->timeOf(*tween()), run()->localOf(*tween()));
        else if (!m_tween.hasTargets())
            start = tween()->valueAt(0, Timing::before);
    }
    auto built = m_tween.build(this, build.engine->channels(), settings().timing(), start);
    if (built && build.keep && tween())
        built->inherit(*tween());
    return built;
}

void Procedure::lengthChanged()
{
    if (!playback())
        valuesChanged();
}

void Procedure::valuesChanged()
{
    const auto alive = watchLife();
    emit valueChanged();
    if (alive)
        emit easedChanged();
}

void Procedure::connectNotify(const QMetaMethod &signal)
{
    Playable::connectNotify(signal);
    if (signal == QMetaMethod::fromSignal(&Procedure::valueChanged) ||
        signal == QMetaMethod::fromSignal(&Procedure::easedChanged))
        watch();
}

} // namespace pirouette
