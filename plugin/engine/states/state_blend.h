#pragma once

#include "engine/eased_run.h"
#include "engine/properties/channel.h"

#include <vector>

namespace pirouette {

class StateMix;

/// One machine's part in the properties that its states drive. A blend goes from the values that show as it begins to
/// the live values of the new state, or back to rest. It is inactive, and costs nothing, once that has arrived.
class StateBlend final : public EasedRun
{
public:
    /// Where two blends drive one property, the one of the higher `order` shows. `showAgain` has a timeline that
    /// stands still write its values anew.
    StateBlend(std::shared_ptr<Engine> engine, std::uint64_t order, std::function<void()> arrived,
               std::function<void()> showAgain);

    /// Leaves the present state. `switchTimelines` stops its timeline and starts the next, whose tracks are to write
    /// through `route`. It may run any handler.
    void enter(Nanos duration, Easing easing, const std::function<void()> &switchTimelines);
    ChannelRef route(const ChannelRef &channel);
    /// Has what the timeline works out from a rest value, such as an offset, follow that.
    void moveRest(const Channel &standIn, const PropertyValue &before, const PropertyValue &rest);

    std::uint64_t order() const { return m_order; }
    /// How far the blend has come, as last worked out.
    double weight() const { return m_weight; }

    void detach() override;
    /// A state that never arrived would hold up whatever comes after it.
    void halt() override { finish(); }

private:
    void show(double amount) override;
    void conclude(bool finished) override;

    std::vector<std::shared_ptr<StateMix>> m_mixes;
    std::function<void()> m_showAgain;
    std::uint64_t m_order;
    double m_weight = 1;
};

} // namespace pirouette
