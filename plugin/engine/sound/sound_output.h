#pragma once

#include "core/sound/mixer.h"

#include <functional>

namespace pirouette {

class Engine;

/// Where voices go: the Speaker, or a recording.
class PIROUETTE_EXPORT SoundOutput
{
public:
    using Edit = std::function<void(sound::Mixer &mixer, Nanos time)>;

    virtual ~SoundOutput() = default;

    /// Calls `apply` with the mixer, and with the time there that stands for an engine's clock time.
    virtual void edit(const Engine &engine, Nanos clockTime, const Edit &apply) = 0;
};

} // namespace pirouette
