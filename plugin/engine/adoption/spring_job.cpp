#include "engine/adoption/spring_job.h"

#include "engine/adoption/adopted_tree.h"
#include "engine/frame_list.h"

namespace pirouette {
namespace {

/// A spring without damping swings for a day, as the sum of a sequence's durations must fit in an int.
constexpr double longestSwing = 24 * 60 * 60;
constexpr double oneMs = 0.001;

} // namespace

SpringJob::SpringJob(Origin origin, std::span<const Goal> goals, const SpringTuning &tuning)
    : PropertyJob(std::move(origin), goals), m_tuning(tuning)
{
    readStarts();
    m_duration = plan();
}

int SpringJob::plan()
{
    const Spring spring = m_tuning.spring();
    std::optional<double> seconds;
    m_flights.clear();
    for (const Move &move : moves()) {
        const SpringFlight &flight = m_flights.emplace_back(spring, move.start, move.to.numbers, move.mixing);
        if (const double reach = flight.reach(); reach > 0) {
            const double epsilon = m_tuning.epsilon().value_or(SpringFlight::usualEpsilon(reach));
            seconds = std::max(seconds.value_or(0), flight.settleTime(epsilon, oneMs));
        }
    }
    // With nowhere to go, or not yet, it takes as long as any move from rest does.
    if (!seconds)
        seconds = SpringPath(spring, {1, 0}).settleTime(SpringFlight::usualEpsilon(1), oneMs);
    return std::max(1, static_cast<int>(std::ceil(1000 * std::min(*seconds, longestSwing))));
}

void SpringJob::startsChanged()
{
    const bool isSame = !m_hasBegun && std::ranges::equal(moves(), m_flights, [](const Move &move, const auto &flight) {
        return move.start.value == flight.at(0).value && move.start.velocity == flight.at(0).velocity;
    });
    const int needed = isSame ? m_duration : plan();
    // Groups count their loops, and backward time, by the durations of their jobs. So only the first start may change
    // it.
    if (!std::exchange(m_hasBegun, true) && direction() == Forward && currentTime() == 0 &&
        std::exchange(m_duration, needed) != needed)
        tree().memberChanged();
}

bool SpringJob::fillLane(Lane &lane) const
{
    // The lane stays empty, but the frames fetch the object ahead.
    if (!lane.object)
        aim(lane);
    return false;
}

SpringFlight::State SpringJob::stateAt(std::size_t index, double time) const
{
    const double elapsed = origin().reversed ? m_duration - time : time;
    if (elapsed >= m_duration)
        return {moves()[index].to.numbers};
    return m_flights[static_cast<qsizetype>(index)].at(elapsed / 1000);
}

} // namespace pirouette
