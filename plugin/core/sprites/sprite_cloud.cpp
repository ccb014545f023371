#include "core/sprites/sprite_cloud.h"

#include "core/wheel/seeded_draws.h"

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
inline float wholePart(float value)
{
    return static_cast<float>(static_cast<int>(value));
}

/// Two parabolas, within 0.06 of the sine of `turns`, from 0 up.
inline float roughSine(float turns)
{
    const float x = 0.5F - (turns - wholePart(turns));
    return x * (8 - 16 * std::abs(x));
}

/// The same within 0.002.
inline float fineSine(float turns)
{
    const float rough = roughSine(turns);
    return rough * (0.775F + 0.225F * std::abs(rough));
}

} // namespace

/// Each sprite's centre, the halves of its two sides, and its cell's left edge.
struct SpriteCloud::Shapes {
    Column x, y, acrossX, acrossY, downX, downY, u;
};

SpriteCloud::SpriteCloud(const SpriteRecipe &recipe)
    : m_recipe(recipe), m_blocks(static_cast<std::size_t>((recipe.schedule.count + blockSize - 1) / blockSize))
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
        // Whole turns are added so that the angle stays above 0 all its life.
        block.tilt[i] = between(-manner.tilt, manner.tilt) + std::ceil(manner.tilt + manner.spin / block.perLife[i]);
        block.phase[i] = between(0, 2);
        block.flip[i] = manner.flip * between(0.5, 1);

        // In turn, so that even a few sprites have all the colours.
        const int look = (firstLook + index) % grid.looks;
        block.u[i] = static_cast<float>(grid.columnOf(look)) / static_cast<float>(grid.columns());
        block.v[i] = static_cast<float>(grid.rowOf(look)) / static_cast<float>(grid.rows());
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
    const float cellWidth = 1 / static_cast<float>(m_recipe.grid.columns());

    Shapes shapes;
    for (std::size_t i = 0; i < blockSize; ++i) {
        const float age = seconds - block.start[i];
        const float life = age * block.perLife[i];

        // A sprite with a target slows in its own flight, so that it hangs in the air before it is drawn in.
        const float t = age * (1 - 0.5F * homing * life);
        // Under a drag k it has gone v·(1 − e^−kt)/k + g·(kt − 1 + e^−kt)/k². With five terms of its series for e^kt,
        // k cancels out of the divisors, so a drag of 0 is no special case.
        const float kt = block.drag[i] * t;
        const float series = 1 + kt * (1 / 2.0F + kt * (1 / 6.0F + kt * (1 / 24.0F)));
        const float damped = t / (1 + kt * series);
        const float coasted = damped * series;
        const float fallen = damped * t * (1 / 2.0F + kt * (1 / 3.0F + kt * (1 / 8.0F + kt * (1 / 24.0F))));

        const float flip = block.phase[i] + block.flip[i] * age;
        const float sway = 2 * manner.sway * block.radius[i] * roughSine(0.5F * flip) * (age / (age + 0.5F));
        const float x = origin.x + block.x[i] + block.xSpeed[i] * coasted + sway;
        const float y = origin.y + block.y[i] + block.ySpeed[i] * coasted + gravity * fallen;
        const float drawn = positivePart(life - freeShare) * (homing / (1 - freeShare));
        const float pull = drawn * drawn * (0.5F + 0.5F * drawn);
        shapes.x[i] = x + (target.x - x) * pull;
        shapes.y[i] = y + (target.y - y) * pull;

        const float young = positivePart(1 - age * growingRate);
        const float old = positivePart(life - (1 - manner.ending)) * endingRate;
        const float facing = roughSine(flip + 0.25F);
        const float radius = block.radius[i] * (1 - young * young) * (1 - old * old) * (1 - shrinkingOnArrival * pull) *
                             (1 - manner.twinkle * (0.5F - 0.5F * facing));
        const float across = radius * (1 - manner.narrowing * (1 - facing));
        const float turn = block.tilt[i] + block.spin[i] * age;
        const float sine = fineSine(turn);
        const float cosine = fineSine(turn + 0.25F);
        shapes.acrossX[i] = across * cosine;
        shapes.acrossY[i] = across * sine;
        shapes.downX[i] = -radius * sine;
        shapes.downY[i] = radius * cosine;
        shapes.u[i] = block.u[i] + cellWidth * wholePart(frames * (2 * flip - wholePart(2 * flip)));
    }
    return shapes;
}

std::size_t SpriteCloud::fill(Nanos time, const SpritePlaces &places, std::span<SpriteQuad> quads) const
{
    const auto first = static_cast<std::size_t>(m_recipe.schedule.endedBy(time));
    const auto end = std::min(static_cast<std::size_t>(m_recipe.schedule.startedBy(time)), first + quads.size());
    const float seconds = spriteSeconds(time);
    const float cellWidth = 1 / static_cast<float>(m_recipe.grid.columns());
    const float cellHeight = 1 / static_cast<float>(m_recipe.grid.rows());
    SpriteQuad *quad = quads.data();
    for (std::size_t base = first - first % blockSize; base < end; base += blockSize) {
        const Block &block = m_blocks[base / blockSize];
        const Shapes shapes = shapesOf(block, seconds, places);
        const std::size_t last = std::min<std::size_t>(blockSize, end - base);
        for (std::size_t i = std::max(base, first) - base; i < last; ++i, ++quad) {
            const float topX = shapes.x[i] - shapes.downX[i];
            const float topY = shapes.y[i] - shapes.downY[i];
            const float bottomX = shapes.x[i] + shapes.downX[i];
            const float bottomY = shapes.y[i] + shapes.downY[i];
            const float u = shapes.u[i];
            const float v = block.v[i];
            (*quad)[0] = {topX - shapes.acrossX[i], topY - shapes.acrossY[i], u, v};
            (*quad)[1] = {topX + shapes.acrossX[i], topY + shapes.acrossY[i], u + cellWidth, v};
            (*quad)[2] = {bottomX - shapes.acrossX[i], bottomY - shapes.acrossY[i], u, v + cellHeight};
            (*quad)[3] = {bottomX + shapes.acrossX[i], bottomY + shapes.acrossY[i], u + cellWidth, v + cellHeight};
        }
    }
    return end - first;
}

} // namespace pirouette
