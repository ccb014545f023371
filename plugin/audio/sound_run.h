#pragma once

#include "core/playhead.h"
#include "engine/motion.h"
#include "engine/sound/voice.h"

#include <functional>

namespace pirouette {

/// The playing of a MotionSound, on the engine's clock and at its group's pace. It is active until the sound has ended
/// by that clock, whatever the device does. It moves nothing, so reduced motion does not change it.
class SoundRun final : public Motion
{
public:
    using Motion::Motion;

    /// Starts from the beginning. Call it inside a `Call`.
    void play(const SoundSource &source, double volume, bool loop);
    /// Its source has become Ready or an Error.
    void sourceSettled();
    void setVolume(double volume) { m_voice.setVolume(volume); }
    /// Silences it, and calls nothing.
    void cancel();

    void halt() override;

    /// Told whether it has reached its end.
    std::function<void(bool finished)> onEnded;

private:
    void deliver() override;
    void sample() override {}
    void paceChanged() override;
    void abandon() override { m_voice = {}; }
    void announceEnd(bool finished) const;

    SoundSource m_source;
    Voice m_voice;
    Playhead m_position;
    bool m_loop = false;
};

} // namespace pirouette
