#include "types/layout/qt_animation_probe.h"

#include <private/qabstractanimationjob_p.h>
#include <private/qanimationgroupjob_p.h>

namespace pirouette {
namespace probe {

// Nothing tells a property's listeners who wrote it, and Qt's timer has no accessor for the job that it is running.
// An explicit instantiation may name a private member, and the compiler still checks its name and type.
template <typename Tag, typename Tag::Member member>
struct Opening {
    friend constexpr typename Tag::Member memberOf(Tag) { return member; }
};

struct RunningJobs {
    using Member = QList<QAbstractAnimationJob *> QQmlAnimationTimer::*;
    friend constexpr Member memberOf(RunningJobs);
};
struct StartingJobs {
    using Member = QList<QAbstractAnimationJob *> QQmlAnimationTimer::*;
    friend constexpr Member memberOf(StartingJobs);
};
struct TickedIndex {
    using Member = int QQmlAnimationTimer::*;
    friend constexpr Member memberOf(TickedIndex);
};

template struct Opening<RunningJobs, &QQmlAnimationTimer::animations>;
template struct Opening<StartingJobs, &QQmlAnimationTimer::animationsToStart>;
template struct Opening<TickedIndex, &QQmlAnimationTimer::currentAnimationIdx>;

} // namespace probe

namespace {

bool isJobWriting(const QAbstractAnimationJob *job)
{
    // A job watches for its own deletion for just as long as it is calling out.
    if (!job || !job->m_selfDeletable.m_wasDeleted)
        return false;
    if (!job->isGroup())
        return job->duration() != 0;
    for (const QAbstractAnimationJob *child : *static_cast<const QAnimationGroupJob *>(job)->children()) {
        if (isJobWriting(child))
            return true;
    }
    return false;
}

} // namespace

bool isQtAnimationWriting()
{
    const QQmlAnimationTimer *timer = QQmlAnimationTimer::instance(false);
    if (!timer)
        return false;
    // An animation writes its `from` as it starts, before any tick.
    const auto &starting = timer->*memberOf(probe::StartingJobs());
    return isJobWriting((timer->*memberOf(probe::RunningJobs())).value(timer->*memberOf(probe::TickedIndex()))) ||
           isJobWriting(starting.value(starting.size() - 1));
}

} // namespace pirouette
