#pragma once

#include "core/sound/mixer.h"

#include <complex>
#include <numbers>

namespace pirouette::test {

/// The amplitude of one frequency in one channel of a mix, from one term of its Fourier transform.
inline double amplitudeOf(std::span<const float> mix, int channel, double hertz)
{
    std::complex<double> sum;
    const std::size_t frames = mix.size() / 2;
    for (std::size_t i = 0; i < frames; ++i) {
        const double phase = 2 * std::numbers::pi * hertz * static_cast<double>(i) / sound::mixRate;
        sum += std::polar(1.0, phase) * static_cast<double>(mix[2 * i + channel]);
    }
    return 2 * std::abs(sum) / static_cast<double>(frames);
}

inline double loudestOf(std::span<const float> mix)
{
    float loudest = 0;
    for (const float sample : mix)
        loudest = std::max(loudest, std::abs(sample));
    return loudest;
}

} // namespace pirouette::test
