#include "scene/logic/motion_machine.h"

#include "engine/alarm.h"
#include "engine/engine.h"
#include "engine/properties/naming.h"
#include "engine/states/state_blend.h"
#include "format/interaction.h"
#include "scene/logic/motion_transition.h"
#include "scene/logic/trigger_runner.h"
#include "types/motion_group.h"

#include <QQmlComponent>

#include <private/qqmlcomponentattached_p.h>

#include <atomic>

namespace pirouette {

namespace {

std::atomic<std::uint64_t> machinesMade{0};

} // namespace

MotionMachine::MotionMachine(QObject *parent) : QObject(parent), m_order(++machinesMade) {}

MotionMachine::~MotionMachine()
{
    if (m_alarm)
        m_alarm->cancel();
    if (m_blend)
        m_blend->detach();
    if (m_timeline && m_timeline->router() == m_blend)
        m_timeline->setRouter({});
}

void MotionMachine::setName(const QString &name)
{
    if (std::exchange(m_name, name) != name)
        emit nameChanged();
}

void MotionMachine::setInitial(const QString &name)
{
    if (std::exchange(m_initial, name) != name)
        emit initialChanged();
}

QString MotionMachine::state() const
{
    return m_state ? m_state->name() : QString();
}

MotionGroup *MotionMachine::group() const
{
    return m_group;
}

void MotionMachine::setGroup(MotionGroup *group)
{
    if (std::exchange(m_group, group) == group)
        return;
    const QPointer<MotionMachine> alive(this);
    for (const auto &motion : std::array<std::shared_ptr<Motion>, 2>{m_blend, m_alarm}) {
        if (motion && alive)
            motion->setGroup(MotionGroup::paceOf(m_group, motion->engine()));
    }
    if (alive)
        emit groupChanged();
}

void MotionMachine::send(const QString &name)
{
    const QPointer<MotionMachine> alive(this);
    wake();
    if (alive)
        m_runner->send(name);
}

void MotionMachine::goTo(const QString &state, double duration)
{
    if (!stateNamed(state))
        return warn(this, QStringLiteral("the machine has no state named \"%1\"").arg(state));
    const QPointer<MotionMachine> alive(this);
    if (!checkTime(this, "the duration", duration))
        return;
    adviseOfSeconds(this, "the duration", duration);
    wake();
    if (alive)
        m_runner->force(*this, state, duration);
}

void MotionMachine::setRunner(TriggerRunner *runner)
{
    m_runner = runner;
}

void MotionMachine::setContent(const QList<MotionState *> &states, const QList<LiveTransition> &transitions)
{
    m_givenStates = {states.begin(), states.end()};
    m_givenTransitions = transitions;
}

QList<MotionState *> MotionMachine::states() const
{
    QList<MotionState *> all = m_parts.all<MotionState>();
    std::ranges::copy_if(m_givenStates, std::back_inserter(all), [](MotionState *state) { return state != nullptr; });
    return all;
}

QList<LiveTransition> MotionMachine::transitions() const
{
    QSet<QString> names;
    for (const MotionState *state : m_parts.all<MotionState>()) {
        if (names.contains(state->name()))
            warn(state, QStringLiteral("the machine has another state named \"%1\"").arg(state->name()));
        names.insert(state->name());
    }
    QList<LiveTransition> all = m_givenTransitions;
    for (const MotionTransition *part : m_parts.all<MotionTransition>()) {
        const QString &named =
            part->from() != format::anyState && !names.contains(part->from()) ? part->from() : part->to();
        if (!names.contains(named))
            warn(part,
                 QStringLiteral("the machine has no state named \"%1\"").arg(named) + hintFor(named, names.values()));
        else if (part->isUsable())
            all.append(part->live());
    }
    return all;
}

MotionState *MotionMachine::stateNamed(const QString &name) const
{
    const QList<MotionState *> all = states();
    const auto found = std::ranges::find(all, name, &MotionState::name);
    return found == all.end() ? nullptr : *found;
}

void MotionMachine::pose(const QString &name, bool atEnd)
{
    MotionState *state = stateNamed(name.isEmpty() ? m_initial : name);
    if (!state && !m_initial.isEmpty())
        warn(this, QStringLiteral("the machine has no state named \"%1\", so it starts in its first").arg(m_initial));
    m_posedAtEnd = false;
    enter(state ? state : states().value(0), 0, {}, [&](TimelineDirector &timeline) {
        m_posedAtEnd = atEnd && timeline.loops() > 0;
        timeline.seek(m_posedAtEnd ? timeline.totalDuration() : 0);
    });
}

void MotionMachine::begin()
{
    const QPointer<MotionMachine> alive(this);
    const QPointer<MotionState> state = m_state;
    if (m_timeline && !m_posedAtEnd)
        m_timeline->restart();
    if (!alive || !state)
        return;
    startWaits();
    emit state->entered();
}

void MotionMachine::takeTransition(const LiveTransition &transition)
{
    const auto restart = [](TimelineDirector &timeline) { timeline.restart(); };
    if (!enter(stateNamed(transition.to), fromMs(transition.duration),
               transition.easing ? transition.easing() : Easing(), restart))
        return;
    startWaits();
    emit m_state->entered();
}

bool MotionMachine::enter(MotionState *state, Nanos duration, const Easing &easing,
                          const std::function<void(TimelineDirector &)> &show)
{
    const auto engine = Engine::of(this);
    if (!state || !engine)
        return false;
    if (!m_blend) {
        m_blend = std::make_shared<StateBlend>(
            engine, m_order, [this] { noteArrival(); },
            [this] {
                if (m_timeline && !m_timeline->isRunning() && m_timeline->router() == m_blend)
                    m_timeline->seek(m_timeline->time());
            });
        m_blend->setGroup(MotionGroup::paceOf(m_group, *engine));
    }
    if (m_alarm)
        m_alarm->cancel();
    m_waits.clear();
    const QPointer<MotionState> left = std::exchange(m_state, state);
    if (left)
        left->m_active = false;
    state->m_active = true;

    const QPointer<MotionMachine> alive(this);
    const QPointer<MotionState> entered(state);
    const auto isCurrent = [&] { return alive && entered && m_state == entered; };
    const auto blend = m_blend;
    blend->enter(duration, easing, [&] {
        if (alive)
            releaseTimeline();
        if (!isCurrent() || !entered->timeline())
            return;
        m_timeline = entered->timeline();
        connect(m_timeline, &Playable::stopped, this, &MotionMachine::noteArrival);
        const QPointer<TimelineDirector> timeline = m_timeline;
        timeline->stop();
        if (!isCurrent() || !timeline)
            return;
        timeline->setRouter(blend);
        show(*timeline);
    });
    if (isCurrent() && std::exchange(m_blending, blend->isActive()) != blend->isActive())
        emit blendingChanged();
    for (const QPointer<MotionState> &each : {left, entered}) {
        if (isCurrent() && each && left != entered)
            emit each->activeChanged();
    }
    if (isCurrent() && left != entered)
        emit stateChanged();
    return isCurrent();
}

void MotionMachine::releaseTimeline()
{
    const QPointer<TimelineDirector> timeline = std::exchange(m_timeline, nullptr);
    if (!timeline)
        return;
    timeline->disconnect(this);
    // Another machine's state may have taken it over since.
    const auto blend = m_blend;
    if (timeline->router() == blend)
        timeline->stop();
    if (timeline && timeline->router() == blend)
        timeline->setRouter({});
}

void MotionMachine::startWaits()
{
    m_waited = 0;
    m_waits = m_runner ? m_runner->waitsOf(*this) : QList<double>();
    if (m_waits.isEmpty())
        return;
    if (!m_alarm) {
        m_alarm = std::make_shared<Alarm>(Engine::of(this), [this] { endWait(); });
        m_alarm->setGroup(MotionGroup::paceOf(m_group, m_alarm->engine()));
    }
    m_alarm->set(fromMs(m_waits.last()));
}

void MotionMachine::endWait()
{
    m_waited = m_waits.takeLast();
    if (!m_waits.isEmpty())
        m_alarm->set(fromMs(m_waits.last()) - fromMs(m_waited));
    if (m_runner)
        m_runner->reconsider(*this);
}

void MotionMachine::noteArrival()
{
    const QPointer<MotionMachine> alive(this);
    if (m_blend && std::exchange(m_blending, m_blend->isActive()) != m_blend->isActive())
        emit blendingChanged();
    if (alive && m_runner)
        m_runner->reconsider(*this);
}

bool MotionMachine::hasWaitedFor(const LiveTransition &transition) const
{
    if (transition.after.typeId() == QMetaType::QString)
        return !m_blending && !(m_timeline && m_timeline->isRunning());
    return transition.after.toDouble() <= m_waited;
}

void MotionMachine::reset()
{
    if (m_alarm)
        m_alarm->cancel();
    if (m_blend)
        m_blend->detach();
    if (MotionState *state = std::exchange(m_state, nullptr))
        state->m_active = false;
    m_blending = false;
    const QPointer<MotionMachine> alive(this);
    releaseTimeline();
    if (alive)
        m_blend.reset();
}

bool MotionMachine::take(QObject &part)
{
    if (const auto *transition = qobject_cast<MotionTransition *>(&part))
        connect(transition, &LogicPart::changed, this, &MotionMachine::contentChanged);
    else if (const auto *state = qobject_cast<MotionState *>(&part))
        connect(state, &MotionState::nameChanged, this, &MotionMachine::contentChanged);
    connect(&part, &QObject::destroyed, this, &MotionMachine::contentChanged);
    return true;
}

void MotionMachine::contentChanged()
{
    if (m_complete && m_runner)
        m_runner->relink();
}

void MotionMachine::classBegin()
{
    m_complete = false;
    // Only then are the items and timelines of the same file complete too.
    connect(static_cast<QQmlComponentAttached *>(qmlAttachedPropertiesObject<QQmlComponent>(this)),
            &QQmlComponentAttached::completed, this, &MotionMachine::wake);
}

void MotionMachine::wake()
{
    if (!m_runner)
        m_runner = new TriggerRunner(this, [this] { return LiveLogic{.machines = {this}}; });
    if (m_complete)
        m_runner->start();
}

} // namespace pirouette
