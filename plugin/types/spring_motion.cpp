#include "types/spring_motion.h"

#include "engine/engine.h"
#include "types/bad_input.h"

namespace pirouette {

namespace {

bool checkSpringValue(const QObject *object, const char *name, double value)
{
    return checkRange(object, name, value, -SpringRun::maxValue, SpringRun::maxValue);
}

} // namespace

SpringMotion::~SpringMotion()
{
    if (m_run)
        m_run->detach();
}

template <typename Change>
void SpringMotion::call(const Change &change, Signal signal)
{
    const QPointer<SpringMotion> alive(this);
    const std::shared_ptr<SpringRun> run = m_run;
    if (run && !run->engine().admitsCall(this))
        return;
    std::optional<Motion::Call> call;
    if (run)
        call.emplace(*run);
    if (alive)
        change(run.get());
    if (alive && signal)
        (this->*signal)();
}

void SpringMotion::setTo(double to)
{
    if (!checkSpringValue(this, "to", to) || (m_aimed && m_to == to))
        return;
    call(
        [&](SpringRun *run) {
            m_to = to;
            m_aimed = true;
            if (run)
                run->launch(to);
        },
        &SpringMotion::toChanged);
}

void SpringMotion::retune(const std::function<void()> &change, Signal signal)
{
    call(
        [&](SpringRun *run) {
            change();
            if (run)
                run->setSettings(m_settings);
        },
        signal);
}

void SpringMotion::setStiffness(double stiffness)
{
    if (checkRange(this, "stiffness", stiffness, Spring::smallest, Spring::largest))
        tune(m_settings.spring.stiffness, stiffness, &SpringMotion::stiffnessChanged);
}

void SpringMotion::setDamping(double damping)
{
    if (checkRange(this, "damping", damping, 0, Spring::largest))
        tune(m_settings.spring.damping, damping, &SpringMotion::dampingChanged);
}

void SpringMotion::setMass(double mass)
{
    if (checkRange(this, "mass", mass, Spring::smallest, Spring::largest))
        tune(m_settings.spring.mass, mass, &SpringMotion::massChanged);
}

void SpringMotion::setEpsilon(double epsilon)
{
    if (checkPositive(this, "epsilon", epsilon))
        tune(m_settings.epsilon, {epsilon}, &SpringMotion::epsilonChanged);
}

void SpringMotion::setValue(double value)
{
    if (!checkSpringValue(this, "value", value))
        return;
    if (m_run)
        call([&](SpringRun *run) { run->launch(to(), value); });
    else if (std::exchange(m_value, value) != value)
        emit valueChanged();
}

void SpringMotion::setVelocity(double velocity)
{
    if (!checkSpringValue(this, "velocity", velocity))
        return;
    if (m_run)
        call([&](SpringRun *run) { run->launch(to(), {}, velocity); });
    else if (std::exchange(m_velocity, velocity) != velocity)
        emit velocityChanged();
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
    const QPointer<SpringMotion> alive(this);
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

void SpringMotion::setGroup(MotionGroup *group)
{
    if (m_group == group)
        return;
    m_group = group;
    call(
        [&](SpringRun *run) {
            if (run)
                run->setGroup(MotionGroup::paceOf(m_group, run->engine()));
        },
        &SpringMotion::groupChanged);
}

void SpringMotion::start()
{
    call([&](SpringRun *run) {
        if (run && !run->isActive())
            run->launch(to());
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
    if (!isScalar(channel->kind())) {
        refuse(this, "property", u'"' + (named ? name : m_source.name()) + u'"',
               QStringLiteral("a real or an int; use one spring for each number, or bind to value"));
        return std::nullopt;
    }
    return channel;
}

void SpringMotion::componentComplete()
{
    const std::shared_ptr<Engine> engine = Engine::of(this);
    if (!engine)
        return;
    const std::optional<double> from = m_value;
    const double push = m_velocity;
    m_value = value();
    m_run = std::make_shared<SpringRun>(engine, static_cast<SpringRun::Listener &>(*this), m_settings);
    m_run->setGroup(MotionGroup::paceOf(m_group, *engine));
    call([&](SpringRun *run) {
        const QPointer<SpringMotion> alive(this);
        run->setChannel(findChannel(*engine, m_target, m_propertyName).value_or(ChannelRef()));
        const double goal = m_aimed ? m_to : from.value_or(run->value());
        const bool goalChanged = std::exchange(m_to, goal) != goal;
        if (from || push != 0)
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
    if (std::exchange(m_value, value()) != value())
        emit valueChanged();
    if (alive && std::exchange(m_velocity, velocity()) != velocity())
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
