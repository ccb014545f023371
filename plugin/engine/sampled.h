#pragma once

#include "core/export.h"
#include "engine/event_queue.h"

class QObject;

namespace pirouette {

/// What a lane has worked out for a Procedure's `eased` and `value`.
struct Reading {
    double eased;
    double value;
};

/// Whoever follows a motion's time or value.
class Watcher
{
public:
    /// Its time has changed. A lane passes on what it has worked out.
    virtual void shown(const Reading *reading) = 0;
    /// The object whose signals that emits. Without one it gets no lane, which may tell of the same time twice.
    virtual QObject *emitter() { return nullptr; }

protected:
    ~Watcher() = default;
};

/// Whatever has a lane in the FrameList.
class PIROUETTE_EXPORT Sampled
{
public:
    /// Writes the values for the engine's present time. Frames call it whenever the lane is empty or has run out.
    virtual void visit() = 0;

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
