#pragma once

#include "engine/properties/channel.h"

#include <vector>

namespace pirouette {

class Engine;
class StateBlend;

/// What the states of all machines make of one property. Each machine that drives it, or is blending away from it, has
/// a level above the property's rest value. A state's timeline writes its level, and never the property itself.
///
/// It holds a claim while it has a level, so older motions wait or end. A newer motion shows until a state next writes.
class StateMix final : public QObject, public Driver, public std::enable_shared_from_this<StateMix>
{
    Q_OBJECT

public:
    /// Null unless a machine has a level on the channel.
    static std::shared_ptr<StateMix> find(Engine &engine, const Channel &channel);
    /// Give a new one a level at once.
    static std::shared_ptr<StateMix> of(Engine &engine, const ChannelRef &channel);

    StateMix(Engine &engine, ChannelRef channel);

    /// The blend's level sets out from what it gives now, and its old timeline no longer counts.
    void freeze(const StateBlend &blend);
    /// The channel that the blend's timeline writes in place of the property.
    ChannelRef standInFor(StateBlend &blend);
    /// The blend has ended.
    void arrive(const StateBlend &blend) { levelOf(blend)->from.reset(); }
    /// Removes the level, and writes nothing.
    void leave(const StateBlend &blend);
    bool hasLevelOf(const StateBlend &blend) { return levelOf(blend) != m_levels.end(); }
    bool isDrivenBy(const StateBlend &blend) { return bool(levelOf(blend)->standIn); }

    /// As `Claim::take`.
    [[nodiscard]] std::shared_ptr<Motion> take();
    void show();
    void setRest(const PropertyValue &rest);

private slots:
    void propertyChanged();

private:
    struct Level {
        StateBlend *blend;
        /// Null while the state does not drive the property.
        ChannelRef standIn;
        /// Set while it blends.
        std::optional<PropertyValue> from;
    };
    using Levels = std::vector<Level>;

    Motion &motion() override;
    Outlook outlook(const Claim &claim) override;
    bool claimLost(Claim &) override { return false; }
    void claimChanged(Claim &) override {}

    /// The goal of a Behavior becomes the rest value, and its animation ends.
    void takeAssignment(const Claim &assignment);
    Levels::iterator levelOf(const StateBlend &blend);
    /// What would show without any state.
    PropertyValue beneath() const;
    /// What the levels before `end` give. With `exact`, timelines count at this very moment and not as last written.
    PropertyValue valueBelow(Levels::const_iterator end, bool exact) const;
    /// The same, but at the top it is what shows, whoever has written that.
    PropertyValue departureBelow(Levels::const_iterator end) const;

    Engine &m_engine;
    ChannelRef m_channel;
    Claim m_claim;
    /// In the order of their machines.
    Levels m_levels;
    PropertyValue m_rest;
    /// What the property had after the last write.
    PropertyValue m_written;
    /// Of an Item's geometry: its value at the last change signal.
    double m_heard;
    bool m_isVisibility;
    bool m_writing = false;
};

} // namespace pirouette
