#pragma once

#include "engine/sound/sound_output.h"

#include <map>
#include <mutex>

namespace pirouette {

/// The application's one mix for the sound device, whose thread takes the frames. Its time is that of the frames
/// taken, so it stands still while the device is closed. Safe on any thread.
class PIROUETTE_EXPORT Speaker final : public SoundOutput
{
public:
    static const std::shared_ptr<Speaker> &instance();

    void edit(const Engine &engine, Nanos clockTime, const Edit &apply) override;
    void forget(const Engine &engine);

    /// A factor on all that it plays, from 0 to 1. Recordings do not have it.
    void setGain(double gain);

    /// The next frames, as `sound::Mixer::mix` gives them.
    void take(std::span<float> out);
    /// Lets time pass while there is no device.
    void skip(Nanos span);
    /// True if there is nothing to play. The next voice then calls the module's `wake`.
    bool fallAsleep();
    bool hasSound() const;

private:
    Nanos timeFor(const Engine &engine, Nanos clockTime);

    mutable std::mutex m_mutex;
    sound::Mixer m_mixer;
    /// What to add to each engine's clock time.
    std::map<const Engine *, Nanos> m_shifts;
    std::int64_t m_nextFrame = 0;
    float m_gain = 1;
    float m_wantedGain = 1;
    bool m_isAwake = false;
};

} // namespace pirouette
