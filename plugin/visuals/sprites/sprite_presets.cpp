#include "visuals/sprites/sprite_presets.h"

#include "visuals/sprites/sprite_artwork.h"

namespace pirouette {

const SpritePreset &spritePreset(int index)
{
    // count, speed, angle, spread, gravity, drag, lifetime, stagger, size
    static const std::array<SpritePreset, 3> presets{{
        {.settings = {150, 1400, 0, 80, 520, 3.2, 3200, 100, 20},
         .colors = {0xff4d6d, 0xff9f2e, 0xffd633, 0x2fd39a, 0x38a9ff, 0x9a6bff, 0xff7ac8},
         .manner = {.tilt = 0.5F, .spin = 0.7F, .flip = 2.2F, .narrowing = 0.85F, .sway = 0.7F, .variety = 0.4F},
         .shapes = 5,
         .frames = 8,
         .paint = paintConfetti},
        {.settings = {24, 1000, 0, 70, 1700, 0.5, 1300, 350, 36},
         .colors = {0xffc42e},
         .manner = {.tilt = 0.07F, .spin = 0.12F, .flip = 1.8F, .variety = 0.2F, .ending = 0.15F},
         .shapes = 1,
         .frames = 24,
         .paint = paintCoin},
        {.settings = {40, 520, 0, 360, 50, 4, 1200, 250, 44},
         .colors = {0xffc233, 0xffdd77, 0x8fd6ff, 0xffb347},
         .manner = {.tilt = 0.02F, .spin = 0.1F, .flip = 2, .twinkle = 0.45F, .variety = 0.55F, .ending = 0.5F},
         .shapes = 3,
         .frames = 1,
         .paint = paintSparkle},
    }};
    return presets.at(static_cast<std::size_t>(index));
}

} // namespace pirouette
