#include "core/sound/samples.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

namespace pirouette::sound {

namespace {

constexpr std::size_t peakBlock = 32;

/// Where each channel stands, from three channels up: front Left, Right and Centre, the same in small letters for
/// those beside or behind the listener, and "-" for the bass, which stereo leaves out.
std::string_view placesOf(int channels, ChannelOrder order)
{
    constexpr std::array wave{"LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr"};
    constexpr std::array vorbis{"LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-"};
    return (order == ChannelOrder::Wave ? wave : vorbis).at(channels - 3);
}

/// Each channel's share of one side, where `front` and `back` are that side's letters. They add up to 1.
std::array<float, mostChannels> sharesOf(std::string_view places, char front, char back)
{
    std::array<float, mostChannels> shares{};
    float sum = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const bool halfPower = places[i] == back || places[i] == 'C' || places[i] == 'c';
        shares[i] = places[i] == front ? 1 : halfPower ? std::numbers::sqrt2_v<float> / 2 : 0;
        sum += shares[i];
    }
    for (float &share : shares)
        share /= sum;
    return shares;
}

std::int16_t toSixteenBits(float value)
{
    const float level = std::isnan(value) ? 0 : value * Samples::fullScale;
    return static_cast<std::int16_t>(std::lrint(std::clamp(level, -Samples::fullScale, Samples::fullScale - 1)));
}

} // namespace

void appendFrames(std::vector<std::int16_t> &kept, std::span<const float> frames, int channels, ChannelOrder order)
{
    if (channels <= 2) {
        std::ranges::transform(frames, std::back_inserter(kept), toSixteenBits);
        return;
    }
    const std::string_view places = placesOf(channels, order);
    const std::array sides{sharesOf(places, 'L', 'l'), sharesOf(places, 'R', 'r')};
    for (; frames.size() >= places.size(); frames = frames.subspan(places.size())) {
        for (const auto &shares : sides) {
            float sum = 0;
            for (std::size_t i = 0; i < places.size(); ++i)
                sum += shares[i] * frames[i];
            kept.push_back(toSixteenBits(sum));
        }
    }
}

Samples::Samples(std::vector<std::int16_t> values, int channels, int rate)
    : m_values(std::move(values)), m_channels(channels), m_rate(rate)
{
    for (std::size_t level = 0; sizeOf(level) >= peakBlock; ++level) {
        std::vector<Range> blocks(sizeOf(level) / peakBlock, {INT16_MAX, INT16_MIN});
        for (std::size_t i = 0; i < blocks.size(); ++i)
            widen(blocks[i], level, i * peakBlock, (i + 1) * peakBlock);
        m_levels.push_back(std::move(blocks));
    }
}

Peak Samples::peak(double from, double to) const
{
    const auto frames = static_cast<double>(frameCount());
    const double firstFrame = std::floor(from * m_rate / 1000);
    const double endFrame = std::max(std::ceil(to * m_rate / 1000), firstFrame + 1);
    if (!(from <= to && firstFrame < frames && endFrame > 0) || m_values.empty())
        return {};
    std::size_t first = static_cast<std::size_t>(std::max(firstFrame, 0.0)) * m_channels;
    std::size_t end = static_cast<std::size_t>(std::min(endFrame, frames)) * m_channels;

    // Each level gives the ragged ends, and leaves the whole blocks between them to the next.
    Range range{INT16_MAX, INT16_MIN};
    for (std::size_t level = 0; first < end; ++level) {
        const std::size_t firstBlock = (first + peakBlock - 1) / peakBlock;
        const std::size_t endBlock = end / peakBlock;
        widen(range, level, first, std::min(end, firstBlock * peakBlock));
        widen(range, level, std::max(first, endBlock * peakBlock), end);
        first = firstBlock;
        end = endBlock;
    }
    return {static_cast<float>(range.low) / fullScale, static_cast<float>(range.high) / fullScale};
}

std::size_t Samples::sizeOf(std::size_t level) const
{
    return level == 0 ? m_values.size() : m_levels[level - 1].size();
}

void Samples::widen(Range &range, std::size_t level, std::size_t first, std::size_t end) const
{
    for (std::size_t i = first; i < end; ++i) {
        const Range part = level == 0 ? Range{m_values[i], m_values[i]} : m_levels[level - 1][i];
        range = {std::min(range.low, part.low), std::max(range.high, part.high)};
    }
}

} // namespace pirouette::sound
