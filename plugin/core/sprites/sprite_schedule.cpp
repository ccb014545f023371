#include "core/sprites/sprite_schedule.h"

namespace pirouette {

namespace {

/// How many of the first `count` indices have their time by `time`. The times rise with the index.
template <typename TimeOf>
int countDueBy(Nanos time, int count, const TimeOf &timeOf)
{
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (timeOf(middle) <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

} // namespace

Nanos SpriteSchedule::startOf(int index) const
{
    return count > 1 ? roundNanos(static_cast<double>(stagger) * index / (count - 1)) : 0;
}

Nanos SpriteSchedule::endOf(int index) const
{
    const double early = count > 1 ? (1 - shortestLife) * (count - 1 - index) / (count - 1) : 0;
    return startOf(index) + lifetime - roundNanos(static_cast<double>(lifetime) * early);
}

int SpriteSchedule::startedBy(Nanos time) const
{
    return countDueBy(time, count, [this](int index) { return startOf(index); });
}

int SpriteSchedule::endedBy(Nanos time) const
{
    return countDueBy(time, count, [this](int index) { return endOf(index); });
}

} // namespace pirouette
