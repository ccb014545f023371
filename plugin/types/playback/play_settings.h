#pragma once

#include "core/timing.h"
#include "types/motion_group.h"

#include <QPointer>

namespace pirouette {

class Node;
class Run;

/// How a playable is played, whatever it holds. The checks warn at `owner`.
struct PlaySettings {
    enum class LoopMode : std::uint8_t { Restart, PingPong, Incremental };

    /// The value of `Animation.Infinite`.
    static constexpr int infinite = -2;
    static constexpr double maxSpeed = 1e6;

    double delay = 0;
    double loopDelay = 0;
    double speed = 1;
    int loops = 1;
    LoopMode loopMode = LoopMode::Restart;
    QString name;
    QPointer<MotionGroup> group;

    static bool checkLoops(const QObject *owner, double loops);
    static bool checkSpeed(const QObject *owner, double speed);
    /// Refuses what only a Procedure can do, for a sequence or a director.
    static bool checkLoopModeOfMany(const QObject *owner, LoopMode mode);
    /// Refuses endless loops of no length.
    static bool checkLength(const QObject *owner, const Timing &timing);

    Timing timing(Nanos length = 0) const;
    /// A run of `root` with this name, group and speed, not yet started.
    std::shared_ptr<Run> makeRun(const std::shared_ptr<Engine> &engine, std::unique_ptr<Node> root) const;
};

} // namespace pirouette
