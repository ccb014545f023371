#pragma once

#include "core/export.h"
#include "engine/event_queue.h"

namespace pirouette {

/// What a lane has worked out for a Procedure's `eased` and `value`.
struct Reading {
    double eased;
    double value;
};

/// Whatever has a lane in the FrameList.
class PIROUETTE_EXPORT Sampled
{
public:
    /// Writes the values for the engine's present time. Frames call it whenever the lane is empty or has run out.
    virtual void visit() = 0;
    /// Takes the result of a lane that writes no property.
    virtual void report(const Reading &) {}

    /// Whether a visit is due at the end of the present call or step.
    bool isTouched() const { return m_touched; }

protected:
    ~Sampled() = default;

private:
    friend class Engine;
    friend class FrameList;

    std::uint32_t m_laneIndex = unlisted;
    std::uint32_t m_sleepIndex = unlisted;
    bool m_touched = false;
};

} // namespace pirouette
