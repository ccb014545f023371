#include "core/timing.h"

#include "core/playhead.h"

namespace pirouette {

Nanos Timing::total() const
{
    if (loops == endless || length >= never || (loops > 1 && period() > never / loops))
        return never;
    return loopEnd(loops - 1);
}

Timing::Location Timing::locate(Nanos time) const
{
    const Nanos elapsed = time - delay;
    if (elapsed < 0 && !wraps)
        return {};
    std::int64_t loop = 0;
    if (period() == 0)
        loop = loops - 1;
    else if (elapsed > 0)
        loop = (elapsed - 1) / period();
    else if (wraps)
        loop = elapsed / period() - 1;
    if (loops != endless)
        loop = length == 0 && time >= total() ? loops - 1 : std::min<std::int64_t>(loop, loops - 1);
    return {loop, localIn(loop, time)};
}

Nanos Timing::localIn(std::int64_t loop, Nanos time) const
{
    const Nanos local = std::clamp<Nanos>(time - loopStart(loop), 0, length);
    if (!isMirrored(loop))
        return local;
    // Coming back all the way also undoes what takes no time at the start.
    return local == length ? before : length - local;
}

Nanos Timing::timeOf(std::int64_t loop, Nanos local) const
{
    return std::min(never, loopStart(loop) + (isMirrored(loop) ? length - local : local));
}

double Timing::progressAt(Nanos local) const
{
    return shareOf(local, length);
}

Nanos Timing::timeOfProgress(Nanos time, double progress) const
{
    const std::int64_t loop = std::max<std::int64_t>(0, locate(time).loop);
    // The boundary itself would show the end of the loop before.
    const Nanos earliest = loopStart(loop) + (loop > 0 ? 1 : 0);
    return std::max(earliest, timeOf(loop, scaled(length, std::clamp(progress, 0.0, 1.0))));
}

} // namespace pirouette
