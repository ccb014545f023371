// The half of Procedure that builds and turns its runs. procedure_settings.cpp has the other.

#include "types/playback/procedure.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/properties/channel_table.h"
#include "types/bad_input.h"

#include <QMetaMethod>
#include <QQmlProperty>

namespace pirouette {

void Procedure::setTo(const QVariant &to)
{
    const QVariant value = plainValue(to);
    const auto alive = watchDeletion();
    if (value == m_tween.to || !GivenEnds::check(this, "to", value))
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
    if (value == this->by() || !GivenEnds::check(this, "by", value))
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
    const auto alive = watchDeletion();
    const Node *before = node();
    const bool isAnswered = askValues();
    if (!alive || !isAnswered || node() != before)
        return !alive || isAnswered;
    const auto fresh = m_tween.build({this, run()->engine().channels(), settings(), m_tween.from, subject(), this});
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
    bare.rare.edit().by = by();
    if (const auto &path = m_tween.rare->path.trail())
        return QPointF(path->at(0).x, path->at(0).y);
    QString error;
    const auto ends = bare.bareEnds(m_tween.from, &error);
    if (ends && !ends->keys.empty())
        return toVariant(ends->keys.front().value, ends->kind);
    return ends ? toVariant(mix(ends->from, ends->to, eased(), mixingOf(ends->kind)), ends->kind) : 0.0;
}

bool Procedure::askValues()
{
    if (std::exchange(m_isAsking, true)) {
        warn(this, QStringLiteral("a function among its values cannot start it or change its goal"));
        return false;
    }
    const auto alive = watchDeletion();
    const bool isAnswered = m_tween.ask(this, subject());
    if (alive)
        m_isAsking = false;
    return isAnswered;
}

std::unique_ptr<Node> Procedure::build(Build &build)
{
    // A follower sets out from the present value, which without a target only the last run knows.
    QVariant start = m_tween.from;
    if (m_follow && node() && !build.handle)
        start = m_tween.hasTargets() || subject().target
                    ? QVariant()
                    : valueAt(*node(), build.keep ? Moment() : run()->momentOf(*node()));
    auto built =
        m_tween.build({this, build.engine->channels(), settings(), start, subject(), build.handle ? nullptr : this});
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
