#pragma once

#include "core/sprites/sprite_schedule.h"

namespace pirouette {

/// What sprites do beside flying. Each sprite gets its own share of these.
struct SpriteManner {
    /// How far it may be turned at first, either way, in turns.
    float tilt = 0;
    /// In turns a second: in the plane, and over about its upright axis.
    float spin = 0;
    float flip = 0;
    /// From 0 to 1: how much the flip narrows it, and how much it shrinks it.
    float narrowing = 0;
    float twinkle = 0;
    /// How far it swings from side to side, in its own sizes.
    float sway = 0;
    /// From 0 to 1: how much smaller it may be, and how much more or less drag it may have.
    float variety = 0;
    /// The share of its life in which it shrinks to nothing. Above 0.
    float ending = 0.2F;

    bool operator==(const SpriteManner &) const = default;
};

/// Where the pictures are on a sheet of square cells. A look is a run of cells in one row: the frames of half a flip.
struct SpriteGrid {
    int looks = 1;
    int frames = 1;

    /// As many as make the sheet about square.
    int looksInRow() const { return std::max(1, static_cast<int>(std::sqrt(static_cast<double>(looks) / frames))); }
    int columns() const { return looksInRow() * frames; }
    int rows() const { return (looks + looksInRow() - 1) / looksInRow(); }
    int columnOf(int look) const { return look % looksInRow() * frames; }
    int rowOf(int look) const { return look / looksInRow(); }

    bool operator==(const SpriteGrid &) const = default;
};

/// All that decides a burst. Lengths are in pixels, and rates are by the second.
struct SpriteRecipe {
    SpriteSchedule schedule;
    std::uint64_t seed = 0;
    /// Of the area round the origin in which sprites start.
    double width = 0;
    double height = 0;
    /// Of the fastest sprite.
    double speed = 0;
    /// In degrees: clockwise from straight up, and the whole width of the fan.
    double angle = 0;
    double spread = 0;
    double gravity = 0;
    double drag = 0;
    /// The side of the largest sprite's cell.
    double size = 0;
    SpriteManner manner;
    SpriteGrid grid;

    bool operator==(const SpriteRecipe &) const = default;
};

} // namespace pirouette
