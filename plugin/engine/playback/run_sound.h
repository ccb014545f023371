#pragma once

#include "engine/alarm.h"
#include "engine/sound/voice.h"
#include "engine/timeline/compiled_timeline.h"

namespace pirouette {

class Node;
class Run;

/// Plays the sound clips of a run's timelines. The run is the clock: this only looks where that stands, and never holds
/// it up. It calls no handler.
class RunSound
{
public:
    explicit RunSound(Run &run);
    ~RunSound();
    RunSound(const RunSound &) = delete;
    RunSound &operator=(const RunSound &) = delete;

    /// Makes what sounds agree with the run, which moves at `pace`. Call it whenever that may have changed.
    void follow(double pace);
    /// With `ringsOut`, a sound that has an end of its own goes on to that.
    void end(bool ringsOut);

private:
    struct Sounding {
        const Node *node;
        const CompiledTimeline::Sound *clip;
        /// Its place in the clip, by the engine's time.
        Playhead playhead;
        Voice voice;
    };

    /// The one that is at this place already, or a new one.
    Sounding soundingAt(const Node &node, const CompiledTimeline::Sound &clip, Nanos offset, double rate);
    void dropAll(bool ringsOut);

    Run &m_run;
    std::vector<Sounding> m_sounding;
    /// For the next clip's start.
    std::shared_ptr<Alarm> m_alarm;
    double m_pace = 0;
    std::uint32_t m_revision = 0;
};

} // namespace pirouette
