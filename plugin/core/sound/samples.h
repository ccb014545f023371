#pragma once

#include "core/export.h"

#include <cstdint>
#include <span>
#include <vector>

namespace pirouette::sound {

constexpr int mostChannels = 8;

/// Formats differ in where they put the centre and the bass of surround sound.
enum class ChannelOrder : std::uint8_t { Wave, Vorbis };

/// The lowest and the highest sample of a span, from -1 to 1.
struct Peak {
    float low = 0;
    float high = 0;
};

/// Turns frames of 1 to `mostChannels` channels into what Samples holds, and appends them to `kept`: 16 bits, and at
/// most two channels. What is beyond ±1 is clipped, and what is no number is silence.
PIROUETTE_EXPORT void appendFrames(std::vector<std::int16_t> &kept, std::span<const float> frames, int channels,
                                   ChannelOrder order = ChannelOrder::Wave);

/// A whole sound in memory. It never changes, so any thread may read it.
class PIROUETTE_EXPORT Samples
{
public:
    /// `values` has whole frames of 1 or 2 `channels`, and `rate` is in frames a second.
    Samples(std::vector<std::int16_t> values, int channels, int rate);

    int rate() const { return m_rate; }
    int channels() const { return m_channels; }
    std::int64_t frameCount() const { return std::ssize(m_values) / m_channels; }
    /// In milliseconds.
    double duration() const { return static_cast<double>(frameCount()) * 1000 / m_rate; }
    float at(std::int64_t frame, int channel) const
    {
        return static_cast<float>(m_values[frame * m_channels + channel]) / fullScale;
    }

    /// Over all channels, for the frames that the span in milliseconds touches; zeros outside the sound. The cost
    /// hardly depends on the span, so ask once for each column of a waveform.
    Peak peak(double from, double to) const;

    static constexpr float fullScale = 32768;

private:
    struct Range {
        std::int16_t low;
        std::int16_t high;
    };

    std::size_t sizeOf(std::size_t level) const;
    void widen(Range &range, std::size_t level, std::size_t first, std::size_t end) const;

    std::vector<std::int16_t> m_values;
    /// Each has the range of every whole block of the level below it. The values are level 0.
    std::vector<std::vector<Range>> m_levels;
    int m_channels;
    int m_rate;
};

} // namespace pirouette::sound
