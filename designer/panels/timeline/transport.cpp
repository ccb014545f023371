#include "panels/timeline/transport.h"

#include "core/nanos.h"
#include "format/scene_links.h"
#include "panels/timeline/timeline_controller.h"

#include <limits>

namespace pirouette::designer {

Transport::Transport(TimelineController &controller) : QObject(&controller), m_controller(controller), m_clock(this)
{
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant &time) {
        if (playing())
            moveTo(time.toDouble());
    });
    connect(&m_clock, &QVariantAnimation::stateChanged, this, &Transport::playingChanged);
    connect(&m_clock, &QVariantAnimation::finished, this, [this] { moveTo(range().end); });
}

void Transport::seek(double time)
{
    if (!std::isfinite(time))
        return;
    m_clock.stop();
    moveTo(tidyTime(std::clamp(time, 0.0, maxMs / 2), m_controller.timeline().frameRate));
}

void Transport::setPlaying(bool playing)
{
    if (playing == this->playing())
        return;
    if (playing)
        runClock();
    else
        seek(nearestFrame(m_time, m_controller.timeline().frameRate));
}

void Transport::setLooping(bool looping)
{
    m_looping = looping;
    emit rangeChanged();
    if (playing())
        runClock();
}

TimeSpan Transport::range() const
{
    return m_looping && m_range ? *m_range : TimeSpan{0, m_length};
}

void Transport::setRange(std::optional<TimeSpan> range)
{
    m_range = range;
    setLooping(true);
}

void Transport::stepFrames(int frames)
{
    const int rate = m_controller.timeline().frameRate;
    // From between two frames, the first step is to the nearer edge.
    const double nearest = nearestFrame(m_time, rate);
    const bool onTheWay = !sameTime(nearest, m_time) && (nearest > m_time) == (frames > 0);
    seek(nearestFrame(nearest + (frames - (onTheWay ? (frames > 0 ? 1 : -1) : 0)) * 1000.0 / rate, rate));
}

void Transport::stepToPart(int direction)
{
    QList<double> times = partTimes(m_controller.timeline());
    if (direction < 0)
        std::ranges::reverse(times);
    const auto next = std::ranges::find_if(
        times, [&](double time) { return !sameTime(time, m_time) && (time > m_time) == (direction > 0); });
    if (next != times.end())
        seek(*next);
}

void Transport::refresh()
{
    const double length = format::lengthOf(m_controller.timeline());
    if (std::exchange(m_length, length) != length)
        setLooping(m_looping);
}

void Transport::reset()
{
    seek(0);
    m_range.reset();
    emit rangeChanged();
}

void Transport::moveTo(double time)
{
    if (std::exchange(m_time, time) != time)
        emit timeChanged();
}

void Transport::runClock()
{
    const TimeSpan span = range();
    const double from = m_time >= span.start && m_time < span.end - 1 ? m_time : span.start;
    const double duration = std::min<double>(span.end - span.start, std::numeric_limits<int>::max());
    m_clock.stop();
    if (duration < 1)
        return;
    m_clock.setStartValue(span.start);
    m_clock.setEndValue(span.start + duration);
    m_clock.setDuration(qRound(duration));
    m_clock.setLoopCount(m_looping ? -1 : 1);
    m_clock.start();
    m_clock.setCurrentTime(qRound(std::min(from - span.start, duration)));
}

} // namespace pirouette::designer
