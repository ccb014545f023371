#include "engine/playback/plan.h"

#include "core/playhead.h"
#include "engine/timeline/compiled_timeline.h"

#include <QHashFunctions>

#include <array>

namespace pirouette {
namespace {

bool endsWhereItBegan(const Plan &plan)
{
    const Easing &curve = plan.tween.curve;
    const bool turns = plan.timing.isMirrored(plan.timing.loops - 1);
    if (plan.tween.ends.empty() || plan.timing.isEndless())
        return false;
    return curve.runsUserCode() ? turns : std::abs(curve(turns ? 0 : 1)) < 1e-9;
}

std::shared_ptr<const Cues> cuesOf(const Plan &plan)
{
    std::shared_ptr<const Cues> markers = plan.timeline ? plan.timeline->cues : nullptr;
    if (plan.children.empty())
        return markers;
    Cues cues = markers ? *markers : Cues();
    int index = 0;
    for (const Plan::Child &child : plan.children) {
        cues.push_back({.time = child.offset, .kind = Cue::Kind::ChildStart, .index = index});
        cues.push_back({.time = child.end, .kind = Cue::Kind::ChildEnd, .index = index++});
    }
    std::ranges::stable_sort(cues, {}, [](const Cue &cue) { return std::pair(cue.time, cue.kind); });
    return std::make_shared<const Cues>(std::move(cues));
}

} // namespace

Plan::Child::Child(std::shared_ptr<const Plan> child, Nanos at, double pace)
    : plan(std::move(child)), speed(pace), offset(at), begin(at), end(endOf(at, plan->timing.total(), pace))
{
    // Played backwards, a child has its delay last.
    if (speed > 0)
        begin = localAt(plan->timing.delay);
}

Nanos Plan::Child::endOf(Nanos offset, Nanos total, double speed)
{
    return total >= never ? never : std::min(never, offset + divided(total, std::abs(speed)));
}

Nanos Plan::Child::timeAt(Nanos local) const
{
    if (speed < 0 && local >= end)
        return Timing::before;
    const Nanos total = plan->timing.total();
    const Nanos elapsed = local >= end ? total : std::clamp<Nanos>(scaled(local - offset, std::abs(speed)), 0, total);
    return speed < 0 ? plan->timing.backwardStart() - elapsed : elapsed;
}

Nanos Plan::Child::localAt(Nanos time) const
{
    const Nanos elapsed = speed < 0 ? plan->timing.backwardStart() - time : time;
    return std::clamp(offset + divided(elapsed, std::abs(speed)), offset, end);
}

std::shared_ptr<const Plan> Plan::share(Plan settings)
{
    Timing &timing = settings.timing;
    std::size_t hash = qHashMulti(0, timing.length, timing.delay, settings.timeline.get());
    for (const Tween::Ends &ends : settings.tween.ends)
        hash = qHashMulti(hash, ends.from.x, ends.to.x);
    for (const Child &child : settings.children) {
        timing.length = std::max(timing.length, child.end);
        hash = qHashMulti(hash, child.plan.get());
    }
    // Equal plans come close together, from the delegates of one component, so the recent ones are enough.
    static thread_local std::array<std::weak_ptr<const Plan>, 251> recent;
    std::weak_ptr<const Plan> &entry = recent[hash % recent.size()];
    if (auto known = entry.lock(); known && known->timing == timing && known->tween == settings.tween &&
                                   known->children == settings.children && known->timeline == settings.timeline)
        return known;

    settings.cues = cuesOf(settings);
    settings.pauses = (settings.cues && std::ranges::any_of(*settings.cues, &Cue::pauses)) ||
                      std::ranges::any_of(settings.children, [](const Child &child) { return child.plan->pauses; });
    settings.hasSound = (settings.timeline && !settings.timeline->sounds.empty()) ||
                        std::ranges::any_of(settings.children, [](const Child &child) { return child.plan->hasSound; });
    settings.comesBack = endsWhereItBegan(settings);
    auto plan = std::make_shared<const Plan>(std::move(settings));
    entry = plan;
    return plan;
}

} // namespace pirouette
