#pragma once

#include "core/sound/mixer.h"
#include "engine/sound/sound_source.h"

namespace pirouette {

class Engine;
class SoundOutput;

using sound::VoiceSettings;

/// One playing of a sound. It follows the engine's `timeScale` and `paused` by itself; a group's pace is for its owner
/// to put in the rate. Each change takes place at the engine's `now()`, and destroying it silences it.
class PIROUETTE_EXPORT Voice
{
public:
    /// Silent.
    Voice() = default;
    Voice(Voice &&other) noexcept = default;
    Voice &operator=(Voice &&other) noexcept;
    ~Voice();

    void setVolume(double volume);
    /// At 0 it holds its place in silence.
    void setRate(double rate);
    /// Lets it play to its end with no owner. Use it for a clip that has ended by the engine's clock, as the device
    /// may be a little behind.
    void release() { m_output.reset(); }

private:
    friend PIROUETTE_EXPORT Voice playSound(Engine &, const SoundSource &, const VoiceSettings &);

    template <typename Change>
    void change(Change apply);
    void stop();

    std::weak_ptr<SoundOutput> m_output;
    std::weak_ptr<Engine> m_engine;
    sound::VoiceId m_id = 0;
};

/// Begins at the engine's `now()`, on the device or in the newest SoundRecording. A source that is still loading joins
/// in when it is ready, and one that has failed is silent.
[[nodiscard]] PIROUETTE_EXPORT Voice playSound(Engine &engine, const SoundSource &source,
                                               const VoiceSettings &settings = {});
/// The same with no owner, so that such sounds may overlap. Nothing can stop it, so it must not loop.
PIROUETTE_EXPORT void fireSound(Engine &engine, const SoundSource &source, const VoiceSettings &settings = {});

/// For the engine: its pace has changed at that clock time; it is shutting down.
void paceVoices(const Engine &engine, Nanos clockTime);
void endVoices(const Engine &engine);

} // namespace pirouette
