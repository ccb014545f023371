#pragma once

#include "core/sprites/sprite_recipe.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace pirouette {

/// It has no defaults, so that arrays of them cost nothing to make.
struct SpritePoint {
    float x;
    float y;

    bool operator==(const SpritePoint &) const = default;
};

struct SpriteCorner {
    SpritePoint place;
    /// From 0 to 1.
    SpritePoint onSheet;
};

/// A rectangle: top left, top right, bottom left, bottom right.
using SpriteQuad = std::array<SpriteCorner, 4>;

/// Where a burst is, at one time.
struct SpritePlaces {
    SpritePoint origin{};
    std::optional<SpritePoint> target;

    bool operator==(const SpritePlaces &) const = default;
};

/// The sprites of one burst. What chance gives each is drawn once; after that each is a closed form of time.
class PIROUETTE_EXPORT SpriteCloud
{
public:
    explicit SpriteCloud(const SpriteRecipe &recipe);

    const SpriteRecipe &recipe() const { return m_recipe; }
    /// Writes the sprites that are in the air at `time`, oldest first, as far as there is room. Returns how many.
    std::size_t fill(Nanos time, const SpritePlaces &places, std::span<SpriteQuad> quads) const;

private:
    static constexpr int blockSize = 16;
    using Column = std::array<float, blockSize>;

    /// Loops over a block have a fixed length, no branch and no call, so that compilers vectorise them.
    struct Block {
        Column start, perLife, x, y, xSpeed, ySpeed, drag, radius, tilt, spin, phase, flip;
        std::array<int, blockSize> firstCell;
    };
    struct Shapes;

    Shapes shapesOf(const Block &block, float seconds, const SpritePlaces &places) const;

    SpriteRecipe m_recipe;
    std::vector<Block> m_blocks;
    /// The corners of each look's frames on the sheet.
    std::vector<std::array<SpritePoint, 4>> m_cells;
};

} // namespace pirouette
