#pragma once

#include "core/playhead.h"
#include "engine/motion.h"
#include "visuals/sprites/sprite_throw.h"

namespace pirouette {

/// Plays an item's bursts on the engine's clock, and counts their arrivals. Its event is the next end of a sprite, but
/// comes at most once a step. Wrap each change but `detach()` in a Motion::Call.
class SpriteRun final : public Motion
{
public:
    /// Each call comes last in what the run does.
    class Listener
    {
    public:
        virtual ~Listener() = default;
        /// It must not emit.
        virtual void spritesMoved() = 0;
        /// Sprites may have ended. This may lead to anything.
        virtual void spritesCounted(int arrivals) = 0;
    };

    struct Burst {
        SpriteThrow sprites;
        /// On the run's playhead.
        Nanos start = 0;
        int ended = 0;
    };

    SpriteRun(std::shared_ptr<Engine> engine, Listener &listener) : Motion(std::move(engine)), m_listener(&listener) {}

    /// The listener is going.
    void detach();

    std::span<Burst> bursts() { return m_bursts; }
    /// The sprites that have not yet been counted as ended.
    int aliveCount() const { return m_alive; }
    /// Whether the bursts only wait for a step to end them, and so must not show.
    bool isCutShort() const;
    bool isPaused() const { return m_paused; }

    /// These two tell the listener of no count.
    void add(SpriteThrow sprites);
    void setPaused(bool paused);
    /// Adds arrivals to those of the bursts. They are told at once, unless some have been told in this step.
    void report(int arrivals);
    /// The same, but they wait for a step.
    void owe(int arrivals);

    /// Removes all sprites, which then never arrive.
    void halt() override;
    /// Ends all sprites, which arrive.
    void finish() override;

private:
    void deliver() override;
    void sample() override;
    void paceChanged() override;

    double rate() const { return m_paused ? 0 : groupRate(); }
    void countUpTo(Nanos position);
    void schedule();
    void tell();

    Listener *m_listener;
    std::vector<Burst> m_bursts;
    Playhead m_playhead;
    /// The position at which the next sprite ends.
    Nanos m_nextEnd = never;
    int m_alive = 0;
    std::int64_t m_owed = 0;
    /// The last step in which it has counted, and in which it has told of arrivals.
    std::optional<std::uint64_t> m_countedStep;
    std::optional<std::uint64_t> m_toldStep;
    bool m_paused = false;
};

} // namespace pirouette
