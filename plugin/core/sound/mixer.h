#pragma once

#include "core/nanos.h"
#include "core/sound/samples.h"

#include <atomic>
#include <memory>
#include <optional>

namespace pirouette::sound {

/// The mix has this many frames a second, each a left and a right sample from -1 to 1.
constexpr int mixRate = 48'000;
constexpr int mixChannels = 2;
/// When one more begins, the voice that is nearest its end gives way.
constexpr std::size_t mostVoices = 64;
/// A sound that is cut, or entered in its middle, fades over this many milliseconds, so that it does not click.
constexpr double declickMs = 5;

/// Times are milliseconds of the clip, which pass `rate` times as fast as the clock's.
struct VoiceSettings {
    /// Where in the clip it begins.
    double offset = 0;
    /// By default what the trim leaves of the sound, or endless for a loop.
    std::optional<double> length;
    /// How much of the sound's start is left out, in each lap of a loop too.
    double trim = 0;
    /// A factor on the samples.
    double volume = 1;
    /// Linear, from the clip's start and to its end, wherever the voice begins.
    double fadeIn = 0;
    double fadeOut = 0;
    bool loop = false;
    /// It changes the pitch too. At 0 the voice holds its place in silence.
    double rate = 1;
};

/// Samples that another thread may still be decoding.
struct Supply {
    /// Set last. After that nothing changes.
    std::atomic<bool> isSettled = false;
    /// Empty if they could not be had.
    std::optional<Samples> samples;
};

using VoiceId = std::uint64_t;

/// The first frame of the mix that is not before `time`, and the time of a frame.
PIROUETTE_EXPORT std::int64_t frameAt(Nanos time);
PIROUETTE_EXPORT Nanos timeOfFrame(std::int64_t frame);

/// Voices on one line of time. Changes are made in the order of their times, and any span can be mixed.
class PIROUETTE_EXPORT Mixer
{
public:
    /// A family is the voices that share a pace, which is a factor on their rates.
    using Family = const void *;

    VoiceId play(Nanos time, std::shared_ptr<const Supply> supply, const VoiceSettings &settings,
                 Family family = nullptr, double pace = 1);
    /// Each of these does nothing to a voice that has ended.
    void stop(Nanos time, VoiceId id);
    void setVolume(Nanos time, VoiceId id, double volume);
    void setRate(Nanos time, VoiceId id, double rate);
    void setPace(Nanos time, Family family, double pace);
    void stopFamily(Nanos time, Family family);

    /// Fills `out` with frames from `firstFrame` on, times `gain`. A sum beyond ±1 is clipped.
    void mix(std::int64_t firstFrame, std::span<float> out, float gain = 1);
    /// Frees what has ended by `time`, which can then no longer be mixed.
    void forget(Nanos time);
    /// Whether any voice that is not forgotten has sounded or is to sound.
    bool hasSound() const;

private:
    /// A voice for as long as its settings stay the same.
    struct Stretch {
        VoiceId id = 0;
        Family family = nullptr;
        std::shared_ptr<const Supply> supply;
        VoiceSettings settings;
        double pace = 1;
        Nanos begin = 0;
        Nanos cut = never;
        /// Where its fade against a click begins; at the very start of a sound it needs none.
        Nanos entry = -never;

        double speed() const { return settings.rate * pace; }
        double placeAt(Nanos time) const { return settings.offset + toMs(time - begin) * speed(); }
        /// In the clip's time. Infinite while the samples are not there.
        double clipLength() const;
        Nanos end() const;
        void addTo(std::int64_t firstFrame, std::span<float> out);
    };

    template <typename Filter, typename Change>
    void change(Nanos time, Filter wanted, Change apply);
    void cut(Stretch stretch, Nanos time);
    void retire(Nanos time);

    /// The last stretch of each voice that may still be changed, and all the others.
    std::vector<Stretch> m_open;
    std::vector<Stretch> m_closed;
    VoiceId m_lastId = 0;
};

} // namespace pirouette::sound
