#include "engine/engine.h"

#include "engine/real_clock.h"
#include "engine/sound/voice.h"

#include <QQmlEngine>
#include <QQmlInfo>

namespace pirouette {
namespace {

/// The queue time of an event that waits for the next step.
constexpr Nanos postponedTime = never - 1;

/// Handlers that keep causing events within an instant are cut off here until the next step, so that a step always
/// ends.
constexpr std::uint8_t longestChain = 64;

/// Calls inside handlers inside calls. The stack has room for this many.
constexpr int deepestCall = 256;

/// Ties an Engine to the life of its QML engine, whose child it is.
class EngineHolder : public QObject
{
public:
    static constexpr const char *propertyName = "_pirouetteEngine";

    explicit EngineHolder(QQmlEngine &qmlEngine) : QObject(&qmlEngine)
    {
        qmlEngine.setProperty(propertyName, QVariant::fromValue<QObject *>(this));
    }

    ~EngineHolder() override
    {
        engine->shutDown();
        if (lastUsed == this)
            lastUsed = nullptr;
    }

    const std::shared_ptr<Engine> engine = std::make_shared<Engine>();
    /// Every start looks the engine up, and nearly every program has just one.
    static inline thread_local EngineHolder *lastUsed = nullptr;
};

} // namespace

std::shared_ptr<Engine> Engine::of(QQmlEngine &qmlEngine)
{
    EngineHolder *&holder = EngineHolder::lastUsed;
    if (!holder || holder->parent() != &qmlEngine)
        holder = static_cast<EngineHolder *>(qmlEngine.property(EngineHolder::propertyName).value<QObject *>());
    if (!holder)
        holder = new EngineHolder(qmlEngine);
    return holder->engine;
}

QQmlEngine *qmlEngineAbove(const QObject *object)
{
    while (object && !qmlEngine(object))
        object = object->parent();
    return object ? qmlEngine(object) : nullptr;
}

std::shared_ptr<Engine> Engine::of(const QObject *object)
{
    QQmlEngine *owner = qmlEngineAbove(object);
    return owner ? of(*owner) : nullptr;
}

Engine::Engine() : m_clock(std::make_unique<RealClock>(*this))
{
    m_motionTime.set(0, 0, 1);
}

Engine::~Engine() = default;

Nanos Engine::stepEnd() const
{
    return std::max(m_now, m_motionTime.positionAt(m_stepTime));
}

Nanos Engine::clockNow() const
{
    return m_delivery.underWay && m_motionTime.rate() > 0 ? m_motionTime.timeAt(m_now) : m_clockTime;
}

bool Engine::isTimerRunning() const
{
    return m_clock->isStepping();
}

void Engine::setMode(Mode mode)
{
    enter();
    m_mode = mode;
    leave();
}

void Engine::setPace(const Pace &pace)
{
    enter();
    const Nanos clockTime = clockNow();
    if (m_delivery.underWay && m_motionTime.rate() > 0) {
        m_motionTime.set(clockTime, m_now, pace.rate());
    } else {
        // A pause must not hold back the signals of what a frame has already shown.
        const Nanos shown = m_now;
        while (m_queue.firstTime() < shown)
            deliver(m_queue.first());
        m_now = shown;
        m_motionTime.set(m_clockTime, m_now, pace.rate());
    }
    m_pace = pace;
    paceVoices(*this, clockTime);
    leave();
}

void Engine::setReducedMotion(bool reduced)
{
    changePace([](const Motion &) { return true; }, [&] { m_reducedMotion = reduced; });
}

void Engine::setGroupPace(Pace &group, const Pace &pace)
{
    changePace([&group](const Motion &motion) { return motion.m_group.get() == &group; }, [&] { group = pace; });
}

void Engine::changePace(const Filter &affected, const std::function<void()> &change)
{
    enter();
    // What is already due happened under the old pace.
    const auto isLate = [&](const Motion &motion) { return affected(motion) && isOverdue(motion); };
    while (std::ranges::any_of(m_active, [&](const Motion *motion) { return isLate(*motion); }))
        forEachActive(isLate, nullptr);
    change();
    forEachActive(affected, &Motion::paceChanged);
    leave();
}

void Engine::stopAll()
{
    forEachActive([](const Motion &) { return true; }, &Motion::halt);
}

void Engine::announceEnding() const
{
    if (m_depth == 0 && onSettled)
        onSettled();
}

void Engine::shutDown()
{
    onSettled = nullptr;
    m_mode = Mode::Manual;
    while (!m_active.empty()) {
        const auto motion = m_active.back()->weak_from_this().lock();
        deactivate(*motion);
        motion->abandon();
    }
    endVoices(*this);
    updateClock();
}

void Engine::forEachActive(const Filter &wanted, void (Motion::*action)())
{
    std::vector<Motion *> motions;
    std::ranges::copy_if(m_active, std::back_inserter(motions), [&](const Motion *motion) { return wanted(*motion); });
    forEach(motions, action);
}

bool Engine::forEach(const std::vector<Motion *> &motions, void (Motion::*action)())
{
    std::vector<std::shared_ptr<Motion>> held;
    std::ranges::transform(motions, std::back_inserter(held),
                           [](Motion *motion) { return motion->shared_from_this(); });
    std::ranges::sort(held, {}, [](const auto &motion) { return motion->m_order; });
    held.erase(std::unique(held.begin(), held.end()), held.end());
    bool found = false;
    enter();
    for (const auto &motion : held) {
        const Motion::Call call(*motion);
        found = found || motion->isActive();
        if (action && motion->isActive())
            ((*motion).*action)();
    }
    leave();
    return found;
}

void Engine::advance(Nanos span)
{
    const auto alive = shared_from_this();
    m_stepTime = m_clockTime;
    const Nanos end = m_clockTime + span;
    do {
        // Steps in which nothing happens are only counted.
        if (m_frames.isEmpty() && m_postponed.empty()) {
            const Nanos quietUntil = std::min(end, m_motionTime.timeAt(m_queue.firstTime()));
            const Nanos quietSteps = std::max<Nanos>(0, (quietUntil - m_stepTime) / m_step - 1);
            m_stepCount += static_cast<std::uint64_t>(quietSteps);
            m_stepTime += quietSteps * m_step;
        }
        runStep(std::min(end, m_stepTime + m_step));
    } while (m_stepTime < end);
}

void Engine::runStep(Nanos clockTime)
{
    ++m_depth;
    ++m_stepCount;
    const Nanos previous = m_motionTime.positionAt(m_stepTime);
    m_stepTime = clockTime;
    for (const auto &weak : m_postponed) {
        const auto motion = weak.lock();
        if (motion && m_queue.timeOf(*motion) == postponedTime) {
            motion->m_chain = 0;
            m_queue.move(*motion, std::max(previous, motion->m_calledAt));
        }
    }
    m_postponed.clear();

    while (m_motionTime.rate() > 0 && m_queue.firstTime() <= m_motionTime.positionAt(clockTime))
        deliver(m_queue.first());

    moveClockTo(clockTime);
    // In Smooth mode the frames do the sampling, and a step costs only what its events cost.
    if (m_mode != Mode::Smooth || m_motionTime.rate() == 0)
        m_frames.sample(m_now);
    leave();
}

void Engine::runFrame(Nanos clockTime)
{
    const auto alive = shared_from_this();
    ++m_depth;
    moveClockTo(clockTime);
    m_frames.sample(m_now);
    leave();
}

void Engine::moveClockTo(Nanos clockTime)
{
    m_clockTime = std::max(m_clockTime, clockTime);
    m_now = m_motionTime.positionAt(m_clockTime);
}

void Engine::deliver(Motion &motion)
{
    const auto alive = motion.shared_from_this();
    m_now = m_queue.timeOf(motion);
    m_queue.remove(motion);
    const bool chained = m_now >= motion.m_calledAt && m_now - motion.m_calledAt <= instant;
    const Delivery outer =
        std::exchange(m_delivery, {true, motion.m_dueOnStep, chained ? motion.m_chain : std::uint8_t{0}});
    motion.deliver();
    m_delivery = outer;
    // Its values now stand at the event's time, which may be earlier than the last frame.
    if (m_mode == Mode::Smooth && m_frames.holds(motion))
        motion.touch();
}

void Engine::touch(Motion &motion, Sampled &part)
{
    if (!std::exchange(part.m_touched, true))
        m_touched.emplace_back(motion.weak_from_this(), &part);
}

void Engine::sampleTouched()
{
    // Sampling may touch more.
    for (std::size_t i = 0; i < m_touched.size(); ++i) {
        if (const auto motion = m_touched[i].first.lock()) {
            Sampled &part = *m_touched[i].second;
            part.m_touched = false;
            if (motion->isActive())
                part.visit();
        }
    }
    m_touched.clear();
}

void Engine::enter()
{
    if (m_depth++ == 0 && m_mode == Mode::Smooth)
        moveClockTo(m_clock->timeWithoutFrames());
}

bool Engine::isOverdue(const Motion &motion) const
{
    return !m_delivery.underWay && m_motionTime.rate() > 0 && !motion.m_dueOnStep && m_queue.timeOf(motion) <= m_now;
}

bool Engine::admitsCall(const QObject *caller)
{
    // Until the circle has unwound, each of its handlers could set it off again.
    m_circling = m_circling && m_depth > (m_delivery.underWay ? 1 : 0);
    if (m_depth > deepestCall && !std::exchange(m_circling, true))
        qmlWarning(caller) << "handlers set each other off without end, so this call does nothing";
    return !m_circling;
}

void Engine::beginCall(Motion &motion)
{
    enter();
    if (!m_delivery.underWay) {
        for (const Nanos present = m_now; isOverdue(motion); m_now = present)
            deliver(motion);
    } else if (m_mode == Mode::Smooth) {
        motion.touch();
    }
    motion.m_calledAt = m_now;
    motion.m_chain = m_delivery.underWay ? static_cast<std::uint8_t>(std::min<int>(m_delivery.chain + 1, 255)) : 0;
}

void Engine::leave()
{
    if (m_depth == 1)
        sampleTouched();
    if (--m_depth > 0)
        return;
    m_circling = false;
    updateClock();
    if (onSettled)
        onSettled();
}

void Engine::updateClock()
{
    const bool moving = m_mode != Mode::Manual && m_motionTime.rate() > 0;
    const bool sampling = moving && !m_frames.isEmpty();
    m_clock->run(sampling || (moving && !m_queue.isEmpty()), sampling && m_mode == Mode::Smooth);
}

void Engine::activate(Motion &motion)
{
    motion.m_order = m_nextOrder++;
    if (motion.isActive())
        return;
    motion.m_activeIndex = static_cast<std::uint32_t>(m_active.size());
    m_active.push_back(&motion);
}

void Engine::deactivate(Motion &motion)
{
    m_queue.remove(motion);
    m_frames.remove(motion);
    unlist(motion);
}

void Engine::unlist(Motion &motion)
{
    if (!motion.isActive())
        return;
    Motion *last = m_active.back();
    last->m_activeIndex = motion.m_activeIndex;
    m_active[last->m_activeIndex] = last;
    m_active.pop_back();
    motion.m_activeIndex = unlisted;
}

void Engine::schedule(Motion &motion, Nanos time, bool onStep)
{
    motion.m_dueOnStep = onStep;
    if (time >= never) {
        m_queue.remove(motion);
    } else if (m_delivery.underWay && time <= m_now + instant &&
               ((onStep && m_delivery.dueOnStep) || (motion.m_calledAt == m_now && motion.m_chain > longestChain))) {
        m_queue.set(motion, postponedTime, motion.m_order);
        m_postponed.push_back(motion.weak_from_this());
    } else {
        m_queue.set(motion, std::max(time, m_now), motion.m_order);
    }
    // A destroyed target can make an event due outside any call.
    if (m_depth == 0)
        updateClock();
}

} // namespace pirouette
