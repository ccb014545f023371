#pragma once

#include <cstdint>
#include <random>

namespace pirouette {

/// Turns 64 random bits into a uniform number in [0, 1).
constexpr double unitFromBits(std::uint64_t bits)
{
    return static_cast<double>(bits >> 11) * 0x1p-53;
}

/// Draws that are the same on every platform: the standard fixes the generator's output, but not its distributions'.
/// Winners and resting places have a stream each, so that scatter never changes who wins.
class SeededDraws
{
public:
    explicit SeededDraws(std::uint64_t seed) : m_winners(seed), m_places(~seed) {}

    double winner() { return unitFromBits(m_winners()); }
    double place() { return unitFromBits(m_places()); }

private:
    std::mt19937_64 m_winners;
    std::mt19937_64 m_places;
};

} // namespace pirouette
