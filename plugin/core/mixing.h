#pragma once

#include "core/export.h"

#include <glm/vec4.hpp>

#include <cstdint>

namespace pirouette {

/// Any value that can be mixed, as up to four numbers; the rest are 0. A colour is straight sRGB and alpha in 0..1,
/// and a quaternion is (x, y, z, scalar).
using Numbers = glm::dvec4;

enum class Mixing : std::uint8_t { Linear, Srgb, Oklab, Slerp };

/// Exactly `to` where `amount` is 1.
inline double mix(double from, double to, double amount)
{
    return amount == 1 ? to : from + (to - from) * amount;
}

/// Exactly `from` at 0 and `to` at 1; other amounts may overshoot. Colours mix premultiplied, so that a transparent
/// end lends no tint.
PIROUETTE_EXPORT Numbers mix(const Numbers &from, const Numbers &to, double amount, Mixing mixing);

/// `from` moved by `by`: a sum, or for quaternions a further rotation.
PIROUETTE_EXPORT Numbers movedBy(const Numbers &from, const Numbers &by, Mixing mixing);

PIROUETTE_EXPORT bool isFinite(const Numbers &numbers);

} // namespace pirouette
