#pragma once

#include "core/curves/easing.h"
#include "engine/adoption/property_job.h"
#include "engine/frame_list.h"

#include <QEasingCurve>

#include <variant>

namespace pirouette {

class CurveJob final : public PropertyJob
{
public:
    /// One of Qt's with settings of its own is left to Qt.
    using AnyCurve = std::variant<Easing, QEasingCurve>;

    CurveJob(Origin origin, std::span<const Goal> goals, int ms, AnyCurve curve)
        : PropertyJob(std::move(origin), goals), m_curve(std::move(curve)), m_duration(ms)
    {
    }

    int duration() const override { return m_duration; }

private:
    SpringFlight::State stateAt(std::size_t index, double time) const override
    {
        const Move &move = moves()[index];
        if (m_duration == 0)
            return {move.to.numbers};
        // A user's curve may delete this job.
        const auto [from, to, mixing, reversed] =
            std::tuple(move.start.value, move.to.numbers, move.mixing, origin().reversed);
        const Easing *own = std::get_if<Easing>(&m_curve);
        const double eased = own ? (*own)(time / m_duration) : std::get<1>(m_curve).valueForProgress(time / m_duration);
        return {mix(from, to, reversed ? 1 - eased : eased, mixing)};
    }

    bool fillLane(Lane &lane) const override
    {
        const Easing *curve = std::get_if<Easing>(&m_curve);
        if (!aim(lane) || !curve || curve->runsUserCode())
            return false;
        const Move &move = moves().front();
        lane.curve = *curve;
        lane.duration = m_duration;
        lane.mixing = move.mixing;
        lane.from = move.start.value;
        lane.to = move.to.numbers;
        return Lane::canHold(lane.from, lane.to);
    }

    AnyCurve m_curve;
    int m_duration;
};

} // namespace pirouette
