#pragma once

#include "engine/properties/channel.h"

#include <array>
#include <optional>

class QQuickItem;

namespace pirouette {

class Engine;

/// Tells the changes of one item that are part of a motion, and so are smooth already, from the jumps.
class MoveWitness
{
public:
    /// While one exists, the engine is busy with a call that moves nothing by itself.
    class Aside
    {
    public:
        Aside();
        ~Aside();
        Aside(const Aside &) = delete;
        Aside &operator=(const Aside &) = delete;
    };

    /// Ask once for each change, from inside its signal. `property` is from `Route::X` to `Route::Scale`.
    bool isMotion(Engine &engine, QQuickItem &item, Route property);

private:
    /// The step on which a frame last moved each property, unless an event has moved it since.
    std::array<std::optional<std::uint32_t>, static_cast<std::size_t>(Route::Scale) + 1> m_sampledOn;
};

} // namespace pirouette
