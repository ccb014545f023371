#pragma once

#include "engine/adoption/tree_member.h"

namespace pirouette {

class Playable;

/// Starts a playable, which then plays by itself on the same clock. The duration is only what the settings promise: the
/// tree waits for a playable that takes longer, and goes on early after one that ends early.
class PlayableJob final : public TreeMember
{
public:
    /// Without a playable it takes no time.
    PlayableJob(Origin origin, Playable *playable);
    ~PlayableJob() override;

    int duration() const override { return m_duration; }
    bool holdsTree() const override;
    bool isUnfinished() const override { return m_playing; }
    bool isSpent() const override { return !m_playing && m_playedLoop == currentLoop(); }

private:
    static constexpr int noLoop = -2;

    void updateCurrentTime(int time) override;
    void updateState(State newState, State oldState) override;

    void play();
    /// Has the playable stop or complete, unless its run has ended.
    void end(bool (Playable::*how)());
    void runEnded();

    QPointer<Playable> m_playable;
    /// Ends the connections to the playable.
    std::unique_ptr<QObject> m_receiver;
    int m_duration = 0;
    int m_playedLoop = noLoop;
    bool m_playing = false;
};

} // namespace pirouette
