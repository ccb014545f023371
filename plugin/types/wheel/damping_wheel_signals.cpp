#include "types/wheel/damping_wheel.h"

#include "engine/engine.h"

#include <QMetaMethod>

// How a DampingWheel tells what has happened. Any handler may start, stop or destroy it.
namespace pirouette {

namespace {

/// A write of `angle` that crosses more boundaries than this reports only the last of them.
constexpr std::int64_t mostBoundariesPerWrite = 1'000'000;

} // namespace

bool DampingWheel::wantsEveryBoundary() const
{
    static const QMetaMethod signal = QMetaMethod::fromSignal(&DampingWheel::segmentPassed);
    return isSignalConnected(signal);
}

void DampingWheel::spinEntered(int index)
{
    m_queued.append([this, index] { emit segmentPassed(index); });
    queueTick();
    publish();
}

void DampingWheel::spinEnded(bool landed)
{
    const int index = landed ? currentIndex() : -1;
    const QVariantMap winner = index < 0 ? QVariantMap() : setup().snapshot->entry(index);
    if (const auto ended = std::exchange(m_drawEnded, {})) {
        m_heldEntries = landed ? setup().snapshot : nullptr;
        ended(landed);
    }
    m_queued.append([this, landed, index, winner] {
        const QPointer<DampingWheel> alive(this);
        if (landed)
            emit this->landed(index, winner);
        else
            emit cancelled();
        if (alive && !running()) {
            m_spinSetup.reset();
            publish();
        }
    });
    publish();
}

void DampingWheel::announceBoundaries(double from, double to)
{
    const Setup now = setup();
    const WheelSegments &segments = now.snapshot->segments;
    if (!m_complete || segments.count() == 0 || m_motion->reducedMotion())
        return;
    const std::int64_t last = segments.ordinalAt(now.pointerAngle - to);
    const std::int64_t crossed = last - segments.ordinalAt(now.pointerAngle - from);
    if (crossed == 0)
        return;
    for (auto left = wantsEveryBoundary() ? std::min(std::abs(crossed), mostBoundariesPerWrite) : 0; left-- > 0;) {
        const int index = segments.indexOfOrdinal(crossed > 0 ? last - left : last + left);
        m_queued.append([this, index] { emit segmentPassed(index); });
    }
    queueTick();
}

void DampingWheel::queueTick()
{
    // No steps run while a hand turns the wheel, so the wall clock stands in for them.
    const Engine &engine = m_motion->engine();
    const bool stepPassed =
        m_tickStep != engine.stepCount() || (engine.mode() != Engine::Mode::Manual && !engine.isTimerRunning() &&
                                             m_sinceTick.nsecsElapsed() >= engine.step());
    if (!stepPassed)
        return;
    m_tickStep = engine.stepCount();
    m_sinceTick.start();
    m_queued.append([this] { emit ticked(); });
}

bool DampingWheel::publish()
{
    const QPointer<DampingWheel> alive(this);
    const auto tell = [&](auto &published, const auto &value, void (DampingWheel::*signal)()) {
        if (published != value) {
            published = value;
            (this->*signal)();
        }
        return !alive.isNull();
    };
    return tell(m_published.snapshot, setup().snapshot, &DampingWheel::entriesChanged) &&
           tell(m_published.count, count(), &DampingWheel::countChanged) &&
           tell(m_published.plan, std::array{accelerationTime(), cruiseTime(), decelerationTime(), crawlTime()},
                &DampingWheel::planChanged) &&
           tell(m_published.targetIndex, targetIndex(), &DampingWheel::targetIndexChanged) &&
           tell(m_published.angle, angle(), &DampingWheel::angleChanged) &&
           tell(m_published.velocity, velocity(), &DampingWheel::velocityChanged) &&
           tell(m_published.currentIndex, currentIndex(), &DampingWheel::currentIndexChanged) &&
           tell(m_published.phase, phase(), &DampingWheel::phaseChanged) &&
           tell(m_published.awaitingResult, awaitingResult(), &DampingWheel::awaitingResultChanged) &&
           tell(m_published.running, running(), &DampingWheel::runningChanged) &&
           tell(m_published.paused, paused(), &DampingWheel::pausedChanged) && emitQueued();
}

bool DampingWheel::emitQueued()
{
    const QPointer<DampingWheel> alive(this);
    while (alive && !m_queued.isEmpty())
        m_queued.takeFirst()();
    return !alive.isNull();
}

} // namespace pirouette
