#pragma once

#include "core/export.h"
#include "core/mixing.h"

#include <array>
#include <cmath>

namespace pirouette {

enum PoseChannel : std::uint8_t { PosePosition, PoseRotation, PoseScale };

/// Of an Item: (x, y), (rotation, xRotation, yRotation) and (scale, xScale, yScale).
/// Of a 3D node: its position, its rotation as a quaternion, and its scale.
/// A number that is NaN is left open, to be taken from another pose.
using Pose = std::array<Numbers, 3>;

inline Pose openPose()
{
    return {Numbers(NAN), Numbers(NAN), Numbers(NAN)};
}

/// `numbers`, with what it leaves open taken from `others`.
inline Numbers filled(Numbers numbers, const Numbers &others)
{
    for (int i = 0; i < 4; ++i)
        numbers[i] = std::isnan(numbers[i]) ? others[i] : numbers[i];
    return numbers;
}

inline Pose filled(const Pose &pose, const Pose &others)
{
    return {filled(pose[0], others[0]), filled(pose[1], others[1]), filled(pose[2], others[2])};
}

/// The angle that equals `degrees`, give or take whole turns, and is nearest to `reference`.
inline double nearestTurn(double degrees, double reference)
{
    return degrees - 360 * std::trunc((degrees - reference + std::copysign(180 - 1e-9, degrees - reference)) / 360);
}

/// How far a parabola lies off the straight way from `from` to `to`, at `amount` of that way. Its height is `arc` times
/// the distance, to the left of travel as seen on the screen.
PIROUETTE_EXPORT Numbers arcOffset(const Numbers &from, const Numbers &to, double amount, double arc, bool yIsUp);

} // namespace pirouette
