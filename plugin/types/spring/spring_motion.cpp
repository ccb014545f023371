// The half of SpringMotion that moves. spring_motion_settings.cpp has the other.

#include "types/spring/spring_motion.h"

#include "types/bad_input.h"
#include "types/layout/qt_animation_probe.h"
#include "types/spring/wrapped_numbers.h"

namespace pirouette {
namespace {

/// Whatever a property of type real takes is a number, such as true or "12".
QVariant springValue(const QVariant &given)
{
    QVariant value = plainValue(unwrapped(given));
    bool isNumeric = false;
    const double number = value.toDouble(&isNumeric);
    return isNumeric ? number : value;
}

bool checkSpringNumbers(const QObject *object, const char *name, const Numbers &numbers)
{
    for (int i = 0; i < 4; ++i) {
        if (!checkRange(object, name, numbers[i], -SpringFlight::maxValue, SpringFlight::maxValue))
            return false;
    }
    return true;
}

} // namespace

SpringMotion::~SpringMotion()
{
    if (m_run)
        m_run->detach();
}

QVariant SpringMotion::declared(const QVariant &value, const QVariant &otherwise)
{
    if (value.isValid())
        return value;
    return otherwise.isValid() ? otherwise : 0.0;
}

void SpringMotion::settleKind(ValueKind kind)
{
    m_kind = isScalar(kind) ? ValueKind::Real : kind;
    if (m_run)
        m_run->setMixing(mixingOf(kind));
}

std::optional<Numbers> SpringMotion::accept(const char *name, const QVariant &given, std::optional<ValueKind> kind)
{
    const QVariant value = springValue(given);
    // Qt 6.12's PropertyAnimation writes `undefined` until its end, where it cannot mix a type.
    if (!value.isValid() && isQtAnimationWriting())
        return std::nullopt;
    const ValueKind wanted = kind.value_or(kindOf(value));
    const auto numbers = toNumbers(value, wanted);
    if (!numbers) {
        refuse(this, name, describe(value),
               wanted == ValueKind::Other ? QStringLiteral("a finite number, color, point, size or vector")
                                          : describe(wanted));
    }
    if (!numbers || !checkSpringNumbers(this, name, *numbers))
        return std::nullopt;
    if (!kind && m_run)
        settleKind(wanted);
    return numbers;
}

void SpringMotion::declare(QVariant Declared::*field, const char *name, const QVariant &given, Signal signal)
{
    const QVariant value = springValue(given);
    const bool good = value.typeId() == QMetaType::QVariantMap || accept(name, value, std::nullopt);
    if (good && std::exchange(m_declared.edit().*field, value) != value)
        (this->*signal)();
}

void SpringMotion::setTo(const QVariant &to)
{
    if (!m_run)
        return declare(&Declared::to, "to", to, &SpringMotion::toChanged);
    const auto goal = accept("to", to, m_kind);
    if (!goal || (m_aimed && m_to == *goal))
        return;
    call(
        [&](SpringRun *run) {
            m_to = *goal;
            m_aimed = true;
            run->launch(*goal);
        },
        &SpringMotion::toChanged);
}

void SpringMotion::setValue(const QVariant &value)
{
    if (!m_run)
        declare(&Declared::value, "value", value, &SpringMotion::valueChanged);
    else if (const auto numbers = accept("value", value, m_kind))
        call([&](SpringRun *run) { run->launch(Numbers(m_to), numbers); });
}

QVariant SpringMotion::velocity() const
{
    return m_run ? toVariant(m_run->velocity(), kindOfVelocity()) : declared(m_declared->velocity, {});
}

void SpringMotion::setVelocity(const QVariant &velocity)
{
    if (!m_run)
        declare(&Declared::velocity, "velocity", velocity, &SpringMotion::velocityChanged);
    else if (const auto numbers = accept("velocity", velocity, kindOfVelocity()))
        call([&](SpringRun *run) { run->launch(Numbers(m_to), {}, numbers); });
}

bool SpringMotion::fling(const QVariant &velocity)
{
    const auto push = m_run ? accept("the velocity of a fling", velocity, kindOfVelocity()) : std::nullopt;
    if (!push)
        return false;
    bool flung = false;
    call([&](SpringRun *run) {
        const DeletionWatch alive(m_watches);
        const Numbers place = run->startingValue() + *push * FlingLimits::glide;
        const auto goal = alive ? m_limits->restFor(this, place, kind()) : std::nullopt;
        if (!goal)
            return;
        flung = m_aimed = true;
        const bool goalChanged = std::exchange(m_to, *goal) != *goal;
        run->launch(*goal, {}, push);
        if (alive && goalChanged)
            emit toChanged();
    });
    return flung;
}

void SpringMotion::setTargetObject(QObject *target)
{
    if (m_target != target)
        drive(target, m_propertyName, &SpringMotion::targetChanged);
}

void SpringMotion::setPropertyName(const QString &name)
{
    if (m_propertyName != name)
        drive(m_target, name, &SpringMotion::propertyChanged);
}

void SpringMotion::drive(QObject *target, const QString &name, Signal signal)
{
    const auto channel = m_run ? findChannel(m_run->engine(), target, name) : ChannelRef();
    if (!channel)
        return;
    if (*channel)
        settleKind((*channel)->kind());
    const DeletionWatch alive(m_watches);
    call(
        [&, guarded = QPointer(target)](SpringRun *run) {
            m_target = guarded;
            m_propertyName = name;
            if (run)
                run->setChannel(*channel);
            if (run && alive)
                springMoved();
        },
        signal);
}

void SpringMotion::start()
{
    call([&](SpringRun *run) {
        if (run && !run->isActive())
            run->launch(Numbers(m_to));
    });
}

bool SpringMotion::stop()
{
    return endRun(&SpringRun::halt);
}

bool SpringMotion::complete()
{
    return endRun(&SpringRun::finish);
}

bool SpringMotion::endRun(void (SpringRun::*how)())
{
    bool wasRunning = false;
    call([&](SpringRun *run) {
        wasRunning = running();
        if (wasRunning)
            (run->*how)();
    });
    return wasRunning;
}

void SpringMotion::setTarget(const QQmlProperty &property)
{
    m_source = property;
}

std::optional<ChannelRef> SpringMotion::findChannel(Engine &engine, QObject *target, const QString &name) const
{
    const bool named = target && !name.isEmpty();
    if (!named && !m_source.object())
        return ChannelRef();
    QString error;
    ChannelRef channel =
        named ? engine.channels().find(*target, name, &error) : engine.channels().find(m_source, &error);
    if (!channel) {
        warn(this, error);
        return std::nullopt;
    }
    const ValueKind own = isScalar(channel->kind()) ? ValueKind::Real : channel->kind();
    // It keeps its goal when it is given another property.
    const bool hasGoal = m_kind && (m_aimed || running());
    if (own == ValueKind::Other || (hasGoal && own != m_kind)) {
        const QString any = QStringLiteral("a real or an int, or a color, point, size, rect, vector or quaternion");
        refuse(this, "property", u'"' + (named ? name : m_source.name()) + u'"',
               own == ValueKind::Other ? any : describe(kind()) + QLatin1String(", as to is"));
        return std::nullopt;
    }
    adviseOfAnchors(this, *channel);
    return channel;
}

void SpringMotion::componentComplete()
{
    const std::shared_ptr<Engine> engine = Engine::of(this);
    if (!engine)
        return;
    convertWrappedNumbers();
    const Declared given = *std::exchange(m_declared, {});
    const ChannelRef channel = findChannel(*engine, m_target, m_propertyName).value_or(ChannelRef());
    m_run = std::make_shared<SpringRun>(engine, static_cast<SpringRun::Listener &>(*this), m_tuning);
    m_run->setGroup(MotionGroup::paceOf(m_group, *engine));
    if (channel)
        settleKind(channel->kind());
    const auto to = given.to.isValid() ? accept("to", given.to, m_kind) : std::nullopt;
    const auto from = given.value.isValid() ? accept("value", given.value, m_kind) : std::nullopt;
    const auto push = given.velocity.isValid() ? accept("velocity", given.velocity, kindOfVelocity()) : std::nullopt;
    m_aimed = to.has_value();
    m_to = to.value_or(Numbers(0));
    m_announced = {from.value_or(m_to), push.value_or(Numbers(0))};
    call([&](SpringRun *run) {
        const DeletionWatch alive(m_watches);
        run->setChannel(channel);
        const Numbers goal = to.value_or(from.value_or(run->value()));
        const bool goalChanged = std::exchange(m_to, goal) != goal;
        if (from || m_announced.velocity != Numbers(0))
            run->launch(goal, from.value_or(goal), push);
        else
            run->restAt(goal);
        if (alive && goalChanged)
            emit toChanged();
    });
}

void SpringMotion::springMoved()
{
    const DeletionWatch alive(m_watches);
    if (std::exchange(m_announced.value, m_run->value()) != m_run->value())
        emit valueChanged();
    if (alive && std::exchange(m_announced.velocity, m_run->velocity()) != m_run->velocity())
        emit velocityChanged();
    if (alive && std::exchange(m_running, running()) != running())
        emit runningChanged();
}

void SpringMotion::springEnded(bool settled)
{
    if (settled)
        emit this->settled();
    else
        emit interrupted();
}

} // namespace pirouette
