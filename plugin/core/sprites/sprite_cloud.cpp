#include "core/sprites/sprite_cloud.h"

#include "core/wheel/seeded_draws.h"

#include <cstring>
#include <numbers>

namespace pirouette {

namespace {

float spriteSeconds(Nanos time)
{
    return static_cast<float>(toMs(time) / 1000);
}

/// std::max would be a branch, which compilers keep for the sake of floating-point traps.
inline float positivePart(float value)
{
    return 0.5F * (value + std::abs(value));
}

/// For values from 0 up.
inline float fractionOf(float value)
{
    return value - static_cast<float>(static_cast<int>(value));
}

/// Two parabolas, within 0.06 of the sine of `turns`, from 0 up.
inline float roughSine(float turns)
{
    const float x = 0.5F - fractionOf(turns);
    return x * (8 - 16 * std::abs(x));
}

std::vector<std::array<SpritePoint, 4>> spriteCellsOf(const SpriteGrid &grid)
{
    const SpritePoint size{1 / static_cast<float>(grid.columns()), 1 / static_cast<float>(grid.rows())};
    std::vector<std::array<SpritePoint, 4>> cells;
    for (int look = 0; look < grid.looks; ++look) {
        for (int frame = 0; frame < grid.frames; ++frame) {
            const float u = static_cast<float>(grid.columnOf(look) + frame) * size.x;
            const float v = static_cast<float>(grid.rowOf(look)) * size.y;
            cells.push_back({{{u, v}, {u + size.x, v}, {u, v + size.y}, {u + size.x, v + size.y}}});
        }
    }
    return cells;
}

} // namespace

struct SpriteCloud::Shapes {
    std::array<std::array<SpritePoint, blockSize>, 4> corners;
    std::array<int, blockSize> cell;
};

SpriteCloud::SpriteCloud(const SpriteRecipe &recipe)
    : m_recipe(recipe),
      m_blocks(static_cast<std::size_t>((recipe.schedule.count + blockSize - 1) / blockSize)),
      m_cells(spriteCellsOf(recipe.grid))
{
    std::mt19937_64 bits(recipe.seed);
    const auto between = [&bits](double low, double high) {
        return static_cast<float>(low + (high - low) * unitFromBits(bits()));
    };
    const SpriteManner &manner = recipe.manner;
    const SpriteGrid &grid = recipe.grid;
    const auto firstLook = static_cast<int>(between(0, grid.looks));
    for (int index = 0; index < recipe.schedule.count; ++index) {
        Block &block = m_blocks[static_cast<std::size_t>(index / blockSize)];
        const auto i = static_cast<std::size_t>(index % blockSize);
        const Nanos start = recipe.schedule.startOf(index);
        block.start[i] = spriteSeconds(start);
        block.perLife[i] = 1 / spriteSeconds(recipe.schedule.endOf(index) - start);
        block.x[i] = between(-recipe.width / 2, recipe.width / 2);
        block.y[i] = between(-recipe.height / 2, recipe.height / 2);

        const double heading = (recipe.angle + recipe.spread * between(-0.5, 0.5)) * std::numbers::pi / 180;
        // The root fills the fan evenly.
        const double speed = recipe.speed * std::sqrt(between(0.04, 1));
        block.xSpeed[i] = static_cast<float>(speed * std::sin(heading));
        block.ySpeed[i] = static_cast<float>(-speed * std::cos(heading));
        block.drag[i] = static_cast<float>(recipe.drag) * between(1 - manner.variety / 2, 1 + manner.variety / 2);

        block.radius[i] = static_cast<float>(recipe.size / 2) * between(1 - manner.variety, 1);
        block.spin[i] = between(-manner.spin, manner.spin);
        // Upright is half a turn. Whole turns are added so that the angle stays above 0 all its life.
        block.tilt[i] =
            between(-manner.tilt, manner.tilt) + 0.5F + std::ceil(manner.tilt + manner.spin / block.perLife[i]);
        // The flip is in half turns, after which a sprite looks the same.
        block.phase[i] = between(0, 4);
        block.flip[i] = manner.flip * between(1, 2);

        // In turn, so that even a few sprites have all the colours.
        block.firstCell[i] = (firstLook + index) % grid.looks * grid.frames;
    }
}

SpriteCloud::Shapes SpriteCloud::shapesOf(const Block &block, float seconds, const SpritePlaces &places) const
{
    constexpr float growingRate = 1 / 0.08F;
    constexpr float freeShare = 0.4F;
    constexpr float shrinkingOnArrival = 0.4F;

    const SpriteManner manner = m_recipe.manner;
    const SpritePoint origin = places.origin;
    const SpritePoint target = places.target.value_or(origin);
    const float homing = places.target ? 1 : 0;
    const float endingRate = (1 - homing) / manner.ending;
    const auto gravity = static_cast<float>(m_recipe.gravity);
    const auto frames = static_cast<float>(m_recipe.grid.frames);

    // Short loops keep their constants in registers, and let the processor work on several sprites at once.
    Shapes shapes;
    Column age, life, flip, x, y, radius, width, sine, cosine;
    for (std::size_t i = 0; i < blockSize; ++i) {
        age[i] = seconds - block.start[i];
        life[i] = age[i] * block.perLife[i];
        flip[i] = block.phase[i] + block.flip[i] * age[i];
    }
    for (std::size_t i = 0; i < blockSize; ++i) {
        // A sprite with a target slows in its own flight, so that it hangs in the air before it is drawn in.
        const float t = age[i] * (1 - 0.5F * homing * life[i]);
        // Under a drag k it has gone v·(1 − e^−kt)/k + g·(kt − 1 + e^−kt)/k². With five terms of its series for e^kt,
        // k cancels out of the divisors, so a drag of 0 is no special case.
        const float kt = block.drag[i] * t;
        const float squared = kt * kt;
        const float last = squared * kt * (1 / 24.0F);
        const float series = (1 + kt * (1 / 2.0F)) + (squared * (1 / 6.0F) + last);
        const float damped = t / (1 + kt * series);
        const float coasted = damped * series;
        const float fallen = damped * t * ((1 / 2.0F + kt * (1 / 3.0F)) + (squared * (1 / 8.0F) + last));
        x[i] = origin.x + block.x[i] + block.xSpeed[i] * coasted;
        y[i] = origin.y + block.y[i] + block.ySpeed[i] * coasted + gravity * fallen;
    }
    for (std::size_t i = 0; i < blockSize; ++i) {
        const float young = positivePart(1 - age[i] * growingRate);
        const float old = positivePart(life[i] - (1 - manner.ending)) * endingRate;
        radius[i] = block.radius[i] * (1 - young * young) * (1 - old * old);
    }
    for (std::size_t i = 0; i < blockSize; ++i) {
        x[i] += 2 * manner.sway * radius[i] * roughSine(0.25F * flip[i]);
        const float fraction = fractionOf(flip[i]);
        shapes.cell[i] = block.firstCell[i] + static_cast<int>(frames * fraction);
        // From 0 when it faces the viewer to 1 when it is edge on.
        const float away = 1 - std::abs(2 * fraction - 1);
        radius[i] *= 1 - manner.twinkle * away;
        width[i] = 1 - manner.narrowing * away * away;
    }
    if (places.target) {
        for (std::size_t i = 0; i < blockSize; ++i) {
            const float drawn = positivePart(life[i] - freeShare) * (1 / (1 - freeShare));
            const float pull = drawn * drawn * (0.5F + 0.5F * drawn);
            x[i] += (target.x - x[i]) * pull;
            y[i] += (target.y - y[i]) * pull;
            radius[i] *= 1 - shrinkingOnArrival * pull;
        }
    }
    for (std::size_t i = 0; i < blockSize; ++i) {
        // Polynomials for half of the angle, which is then doubled. The length stays within 1%.
        const float turn = fractionOf(block.tilt[i] + block.spin[i] * age[i]) - 0.5F;
        const float halfCosine = 1 - 4 * turn * turn;
        const float halfSine = turn * (2 + 0.9F * halfCosine);
        sine[i] = 2 * radius[i] * halfSine * halfCosine;
        cosine[i] = radius[i] * (halfCosine * halfCosine - halfSine * halfSine);
    }
    for (std::size_t i = 0; i < blockSize; ++i) {
        const SpritePoint across{width[i] * cosine[i], width[i] * sine[i]};
        const SpritePoint top{x[i] + sine[i], y[i] - cosine[i]};
        const SpritePoint bottom{x[i] - sine[i], y[i] + cosine[i]};
        shapes.corners[0][i] = {top.x - across.x, top.y - across.y};
        shapes.corners[1][i] = {top.x + across.x, top.y + across.y};
        shapes.corners[2][i] = {bottom.x - across.x, bottom.y - across.y};
        shapes.corners[3][i] = {bottom.x + across.x, bottom.y + across.y};
    }
    return shapes;
}

std::size_t SpriteCloud::fill(Nanos time, const SpritePlaces &places, std::span<SpriteQuad> quads) const
{
    const auto first = static_cast<std::size_t>(m_recipe.schedule.endedBy(time));
    const auto end = std::min(static_cast<std::size_t>(m_recipe.schedule.startedBy(time)), first + quads.size());
    const float seconds = spriteSeconds(time);
    SpriteQuad *quad = quads.data();
    for (std::size_t base = first - first % blockSize; base < end; base += blockSize) {
        const Block &block = m_blocks[base / blockSize];
        const Shapes shapes = shapesOf(block, seconds, places);
        const std::size_t last = std::min<std::size_t>(blockSize, end - base);
        for (std::size_t i = std::max(base, first) - base; i < last; ++i, ++quad) {
            const auto &cell = m_cells[static_cast<std::size_t>(shapes.cell[i])];
            // GCC would assign each point as two floats, which is slower.
            for (std::size_t corner = 0; corner < 4; ++corner) {
                std::memcpy(&(*quad)[corner].place, &shapes.corners[corner][i], sizeof(SpritePoint));
                std::memcpy(&(*quad)[corner].onSheet, &cell[corner], sizeof(SpritePoint));
            }
        }
    }
    return end - first;
}

} // namespace pirouette
