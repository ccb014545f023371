#pragma once

#include "core/turning.h"
#include "engine/adoption/tree_member.h"
#include "engine/properties/channel.h"

#include <span>

namespace pirouette {

/// Moves properties as a job of Qt's PropertyAnimation does, with a claim on each. Jobs of one tree never take over
/// from each other.
class PropertyJob : public TreeMember, private Driver
{
public:
    struct Goal {
        ChannelRef channel;
        std::optional<Numbers> from;
        PropertyValue to;
        Mixing mixing = Mixing::Linear;
        Turning turning = Turning::Numerical;
    };

    PropertyJob(Origin origin, std::span<const Goal> goals);

    /// Writes each given `from`, unless a motion is driving that property.
    void showStart();
    bool hasLostAll() const override;

protected:
    struct Move {
        Claim claim;
        SpringFlight::State start;
        PropertyValue to;
        /// What the property held as this job was stopped, or as it was given a carried start.
        Numbers shown{0};
        Mixing mixing = Mixing::Linear;
        Turning turning = Turning::Numerical;
        bool hasFrom = false;
        /// Its start is what another motion had at the instant that this job was made.
        bool isCarried = false;
        bool released = false;
        /// The property holds its start, which need not be written.
        bool isAtStart = false;
    };

    /// Of a move at a time of the job, from 0 to its duration. A user's curve may delete the job.
    virtual SpringFlight::State stateAt(std::size_t index, double time) const = 0;
    /// The moves have new starts.
    virtual void startsChanged() {}
    virtual bool hasVelocity() const { return false; }
    /// Aims the lane at its one property. False unless it has just one, and drives that.
    bool aim(Lane &lane) const;

    std::span<Move> moves() const { return m_moves; }
    /// Reads where the properties are now.
    void readStarts();

private:
    void updateCurrentTime(int time) override;
    void updateState(State newState, State oldState) override;
    void topLevelAnimationLoopChanged() override;

    Motion &motion() override;
    Outlook outlook(const Claim &claim) override;
    bool claimLost(Claim &claim) override;
    void claimChanged(Claim &claim) override;
    void letGo(Claim &claim) override;
    std::optional<SpringFlight::State> momentum(const Claim &claim) override;
    bool isAssignment() const override { return origin().host == Host::Behavior; }

    std::size_t indexOf(const Claim &claim) const;
    double timePlus(double ms) const { return std::clamp<double>(currentLoopTime() + ms, 0, duration()); }
    bool isAtEnd() const { return duration() == 0 || currentLoopTime() == (origin().reversed ? 0 : duration()); }
    void takeProperties();
    void write(std::size_t index, double time);

    /// Most jobs have one move.
    Move m_only;
    std::unique_ptr<Move[]> m_several; // NOLINT(modernize-avoid-c-arrays)
    std::span<Move> m_moves;
    Nanos m_madeAt;
    /// The engine's time and its own, as it was stopped before its end.
    Nanos m_stoppedAt = never;
    double m_stoppedTime = 0;
    bool m_claiming = false;
    bool m_hasRead = false;
    bool m_readsAnew = false;
};

/// The delay before a PropertyJob, in a sequence of the two.
class LeadIn final : public TreeMember
{
public:
    LeadIn(PropertyJob &job, int ms) : TreeMember(job.origin()), m_job(job), m_duration(ms) {}

    int duration() const override { return m_duration; }

private:
    void updateCurrentTime(int time) override;

    PropertyJob &m_job;
    int m_duration;
    bool m_hasShown = false;
};

} // namespace pirouette
