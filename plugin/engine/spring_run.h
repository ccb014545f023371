#pragma once

#include "core/playhead.h"
#include "core/spring/spring_flight.h"
#include "core/spring/spring_tuning.h"
#include "engine/motion.h"
#include "engine/properties/channel.h"

#include <optional>

namespace pirouette {

/// A value, and perhaps a property, that a spring pulls toward a goal. Each change begins a new closed-form path from
/// the exact value and velocity of its moment. Wrap each change but `detach()` in a Motion::Call.
class PIROUETTE_EXPORT SpringRun final : public Motion, public Driver
{
public:
    /// Any of these may change the run, or detach it.
    class Listener
    {
    public:
        /// The value, the velocity or `isActive()` may have changed.
        virtual void springMoved() = 0;
        virtual void springEnded(bool settled) = 0;

    protected:
        ~Listener() = default;
    };

    SpringRun(std::shared_ptr<Engine> engine, Listener &listener, const SpringTuning &tuning);

    /// As last shown.
    const Numbers &value() const { return m_shown.value; }
    const Numbers &velocity() const { return m_shown.velocity; }
    /// What a launch at this moment would set out from.
    Numbers startingValue();

    /// Stops without a word, and tells the listener nothing more.
    void detach();
    /// Drives another property, or none. A run that is under way goes on there; at rest, the value is read from it,
    /// and the listener is not told.
    void setChannel(ChannelRef channel);
    void setTuning(const SpringTuning &tuning);
    void setMixing(Mixing mixing) { m_mixing = mixing; }
    /// Rests at a value. Not while active.
    void restAt(const Numbers &value);
    /// Sets off for `goal`. What is not given is the present value (the property's, at rest) or velocity.
    void launch(const Numbers &goal, std::optional<Numbers> value = {}, std::optional<Numbers> velocity = {});
    /// Settles at once.
    void finish() override;
    void halt() override;

private:
    void deliver() override;
    void sample() override;
    void paceChanged() override;
    void abandon() override { detach(); }

    void takenOver() override;

    Motion &motion() override { return *this; }
    Outlook outlook(const Claim &claim) override;
    bool claimLost(Claim &claim) override;
    void claimChanged(Claim &) override {}
    std::optional<SpringFlight::State> momentum(const Claim &claim) override;

    bool hasLostChannel() const { return m_claim.channel && m_claim.state != Claim::State::Driving; }
    SpringFlight::State present() const;
    void catchUp() { m_shown = present(); }
    /// Begins a path at the value and the velocity.
    void plan();
    void show(bool write);
    void stop();
    void end(bool settled, bool write);

    Listener *m_listener;
    SpringTuning m_tuning;
    Mixing m_mixing = Mixing::Linear;
    Claim m_claim;
    Numbers m_goal{0};
    SpringFlight::State m_shown;
    /// The size of the latest move.
    double m_move = 0;
    SpringFlight m_flight;
    /// The time along the path, and when it settles.
    Playhead m_elapsed;
    Nanos m_length = 0;
};

} // namespace pirouette
