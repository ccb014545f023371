#pragma once

#include "engine/sound/sound_output.h"

namespace pirouette {

/// While one lives, the voices that begin on its thread go to it and not to the device, and each waits for its source.
/// Its time is their engine's clock time: what `advance()` has added up to. Of several, the newest gets the voices.
class PIROUETTE_EXPORT SoundRecording
{
public:
    SoundRecording();
    ~SoundRecording();
    SoundRecording(const SoundRecording &) = delete;
    SoundRecording &operator=(const SoundRecording &) = delete;

    /// Whether any voice has begun.
    bool hasSound() const;
    /// The frames of `sound::mixRate` from `from` up to `to`, left and right in turn. Spans that meet lose no frame.
    std::vector<float> mix(Nanos from, Nanos to) const;

    /// The outputs of those that live on this thread, oldest first.
    static const std::vector<std::shared_ptr<SoundOutput>> &outputs();

private:
    class Tape;

    std::shared_ptr<Tape> m_tape;
};

} // namespace pirouette
