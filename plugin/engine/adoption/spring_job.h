#pragma once

#include "core/spring/spring_tuning.h"
#include "engine/adoption/property_job.h"

namespace pirouette {

/// Qt's containers need a duration, so it has one: the time that its springs take to settle. In a reversed Transition
/// it is a spring like any other, and not a film of one that runs backwards.
class SpringJob final : public PropertyJob
{
public:
    SpringJob(Origin origin, std::span<const Goal> goals, const SpringTuning &tuning);

    int duration() const override { return m_duration; }

private:
    SpringFlight::State stateAt(std::size_t index, double time) const override;
    void startsChanged() override;
    bool hasVelocity() const override { return true; }
    bool fillLane(Lane &lane) const override;
    /// Makes the flights, and returns how long they take.
    int plan();

    SpringTuning m_tuning;
    QVarLengthArray<SpringFlight, 1> m_flights;
    int m_duration = 0;
    bool m_hasBegun = false;
};

} // namespace pirouette
