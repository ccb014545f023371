#include "editor/transport.h"

#include "core/nanos.h"

namespace pirouette::designer {

Transport::Transport(QObject *parent) : QObject(parent), m_clock(this)
{
    connect(&m_clock, &Procedure::valueChanged, this, [this] {
        if (m_playing)
            moveTo(m_clock.value().toDouble());
    });
    connect(&m_clock, &Procedure::looped, this, [this] {
        moveTo(range().start);
        emit looped();
    });
    connect(&m_clock, &Procedure::finished, this, [this] { seek(range().end); });
}

void Transport::seek(double time)
{
    if (!std::isfinite(time))
        return;
    const bool wasPlaying = std::exchange(m_playing, false);
    m_clock.stop();
    moveTo(tidyTime(std::clamp(time, 0.0, maxMs / 2), m_timeline.frameRate));
    if (wasPlaying)
        emit playingChanged();
}

void Transport::setPlaying(bool playing)
{
    if (playing == this->playing())
        return;
    if (playing)
        runClock();
    else
        seek(nearestFrame(m_time, m_timeline.frameRate));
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
    const int rate = m_timeline.frameRate;
    // From between two frames, the first step is to the nearer edge.
    const double nearest = nearestFrame(m_time, rate);
    const bool onTheWay = !sameTime(nearest, m_time) && (nearest > m_time) == (frames > 0);
    seek(nearestFrame(nearest + (frames - (onTheWay ? (frames > 0 ? 1 : -1) : 0)) * 1000.0 / rate, rate));
}

void Transport::stepToPart(int direction)
{
    QList<double> times = partTimes(m_timeline);
    if (direction < 0)
        std::ranges::reverse(times);
    const auto next = std::ranges::find_if(
        times, [&](double time) { return !sameTime(time, m_time) && (time > m_time) == (direction > 0); });
    if (next != times.end())
        seek(*next);
}

void Transport::setTimeline(const format::Timeline &timeline)
{
    m_timeline = timeline;
    const double length = format::lengthOf(timeline);
    if (std::exchange(m_length, length) != length)
        setLooping(m_looping);
}

void Transport::reset(double time)
{
    seek(time);
    m_range.reset();
    emit rangeChanged();
}

double Transport::settle()
{
    setPlaying(false);
    return m_time;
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
    stopClock();
    if (span.end - span.start < 1)
        return;
    m_clock.setFrom(span.start);
    m_clock.setTo(span.end);
    m_clock.setDuration(span.end - span.start);
    m_clock.setLoops(m_looping ? Playable::Infinite : 1);
    m_clock.restart();
    m_clock.seek(from - span.start);
    m_playing = true;
    moveTo(from);
    emit playingChanged();
}

void Transport::stopClock()
{
    if (!std::exchange(m_playing, false))
        return;
    m_clock.stop();
    emit playingChanged();
}

} // namespace pirouette::designer
