#include "types/playback/play_settings.h"

#include "engine/playback/run.h"
#include "types/bad_input.h"

#include <limits>

namespace pirouette {

bool PlaySettings::checkLoops(const QObject *owner, double loops)
{
    // Qt's animations take Animation.Infinite, and give it back as -1.
    const bool good = loops == infinite || loops == Timing::endless ||
                      (loops >= 1 && loops <= std::numeric_limits<int>::max() && loops == std::floor(loops));
    return good ||
           refuse(owner, "loops", numberText(loops), QStringLiteral("a whole number from 1, or Playable.Infinite"));
}

bool PlaySettings::checkSpeed(const QObject *owner, double speed)
{
    return checkRange(owner, "speed", speed, -maxSpeed, maxSpeed);
}

bool PlaySettings::checkLoopModeOfMany(const QObject *owner, LoopMode mode)
{
    return mode != LoopMode::Incremental ||
           refuse(owner, "loopMode", QStringLiteral("Playable.Incremental"),
                  QStringLiteral("Playable.Restart or Playable.PingPong, except on a Procedure"));
}

bool PlaySettings::checkLength(const QObject *owner, const Timing &timing)
{
    return timing.loops != Timing::endless || timing.length > 0 ||
           refuse(owner, "duration", QStringLiteral("0"), QStringLiteral("above 0 where loops is Playable.Infinite"));
}

Timing PlaySettings::timing(Nanos length) const
{
    return {fromMs(delay), length, fromMs(loopDelay), loops < 0 ? Timing::endless : loops,
            loopMode == LoopMode::PingPong};
}

std::shared_ptr<Run> PlaySettings::makeRun(const std::shared_ptr<Engine> &engine, std::unique_ptr<Node> root) const
{
    auto run = std::make_shared<Run>(engine, std::move(root));
    run->setName(name);
    run->setGroup(MotionGroup::paceOf(group, *engine));
    run->setSpeed(speed);
    return run;
}

} // namespace pirouette
