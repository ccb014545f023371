#pragma once

#include "core/playhead.h"
#include "core/spring/spring.h"
#include "engine/motion.h"
#include "engine/properties/channel.h"

#include <optional>

namespace pirouette {

/// A value, and perhaps a property, that a spring pulls toward a goal. Each change begins a new closed-form path from
/// the exact value and velocity of its moment. Wrap each change but `detach()` in a Motion::Call.
class PIROUETTE_EXPORT SpringRun final : public Motion, public Driver
{
public:
    /// No value, goal or velocity is further from 0, so that no path overflows.
    static constexpr double maxValue = 1e15;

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

    struct Settings {
        Spring spring;
        /// Unset, it is a thousandth of the move.
        std::optional<double> epsilon;
    };

    SpringRun(std::shared_ptr<Engine> engine, Listener &listener, const Settings &settings);

    /// As last shown.
    double value() const { return m_value; }
    double velocity() const { return m_velocity; }

    /// Stops without a word, and tells the listener nothing more.
    void detach();
    /// Drives another property, or none. A run that is under way goes on there; at rest, the value is read from it,
    /// and the listener is not told.
    void setChannel(ChannelRef channel);
    void setSettings(const Settings &settings);
    /// Rests at a value. Not while active.
    void restAt(double value);
    /// Sets off for `goal`. What is not given is the present value (the property's, at rest) or velocity.
    void launch(double goal, std::optional<double> value = {}, std::optional<double> velocity = {});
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

    bool hasLostChannel() const { return m_claim.channel && m_claim.state != Claim::State::Driving; }
    /// At the present time. Its offset is from 0, not from the goal.
    SpringState present() const;
    /// Brings the value and the velocity up to the present.
    void catchUp();
    /// Begins a path at the value and the velocity.
    void plan();
    void show(bool write);
    void stop();
    void end(bool settled, bool write);

    Listener *m_listener;
    Settings m_settings;
    Claim m_claim;
    double m_goal = 0;
    double m_value = 0;
    double m_velocity = 0;
    /// The size of the latest move.
    double m_move = 0;
    double m_origin = 0;
    SpringPath m_path;
    /// The time along the path, and when it settles.
    Playhead m_elapsed;
    Nanos m_length = 0;
};

} // namespace pirouette
