// The half of Node that finds and passes events.

#include "engine/engine.h"
#include "engine/playback/run.h"

namespace pirouette {

Node::Event Node::next()
{
    Event first;
    if (branch && branch->entered.firstTime() < never) {
        Node &child = branch->entered.first();
        first = child.next();
        first.time = plan->timing.timeOf(loop, child.slot->localAt(first.time));
    }
    const Event own = ownNext();
    return own.time < never && (!first.node || (own.time - first.time) * direction < 0) ? own : first;
}

Node::Event Node::ownNext()
{
    using Kind = Event::Kind;
    const Timing &own = plan->timing;
    const bool forward = direction > 0;
    switch (stage) {
    case Stage::Outside:
        return {};
    case Stage::Delay:
        return forward ? Event{this, Kind::Begin, own.delay} : Event{this, Kind::Finish, 0};
    case Stage::Gap:
        return {this, Kind::LoopStart, forward ? own.loopStart(loop + 1) : own.loopEnd(loop - 1)};
    case Stage::Loop:
        break;
    }
    if (plan->cues && branch->cursor != (localDirection() > 0 ? plan->cues->size() : 0))
        return {this, Kind::Cue, own.timeOf(loop, nextCue().time)};
    if (!forward)
        return {this, Kind::LoopEnd, own.loopStart(loop)};
    const bool last = own.loops != Timing::endless && loop == own.loops - 1;
    return {this, last ? Kind::Finish : Kind::LoopEnd, own.loopEnd(loop)};
}

void Node::updateQueueOfParent()
{
    Branch &siblings = *parent->branch;
    if (stage == Stage::Outside)
        return siblings.entered.remove(*this);
    const Event event = next();
    // An endless backward child has no end of its own where it began.
    const bool isBack = wraps && direction > 0 && loop == 0 && event.node == this && event.kind == Event::Kind::LoopEnd;
    const Nanos local = event.node && !isBack ? slot->localAt(event.time) : never;
    const Nanos key = local < never ? local * parent->localDirection() : never;
    if (queueIndex == unlisted)
        siblings.entered.set(*this, key, siblings.entries++);
    else
        siblings.entered.move(*this, key);
}

void Node::requeue()
{
    for (Node *node = this; node->parent; node = node->parent)
        node->updateQueueOfParent();
}

const Cue &Node::nextCue() const
{
    return (*plan->cues)[localDirection() > 0 ? branch->cursor : branch->cursor - 1];
}

Node *Node::subjectOf(Event::Kind kind)
{
    if (kind != Event::Kind::Cue)
        return this;
    return nextCue().kind == Cue::Kind::Marker ? nullptr : branch->children[nextCue().index].get();
}

bool Node::opens(Event::Kind kind) const
{
    if (kind != Event::Kind::Cue)
        return kind == Event::Kind::Begin || kind == Event::Kind::LoopStart;
    return nextCue().kind == (localDirection() > 0 ? Cue::Kind::ChildStart : Cue::Kind::ChildEnd);
}

void Node::fire(Run &run, Event::Kind kind, Travel travel)
{
    switch (kind) {
    case Event::Kind::Begin:
        stage = Stage::Loop;
        loop = 0;
        placeCues(0);
        run.postBeginning(*this);
        break;
    case Event::Kind::Cue:
        passCue(run, travel);
        break;
    case Event::Kind::LoopEnd: {
        stage = direction < 0 && loop == 0 && !wraps ? Stage::Delay : Stage::Gap;
        const auto step = static_cast<std::uint32_t>(run.engine().stepCount());
        if (stage == Stage::Gap && travel == Travel::Playing && std::exchange(loopedInStep, step) != step)
            run.post(*this, NodeSignal::Looped);
        break;
    }
    case Event::Kind::LoopStart:
        startLoop(travel);
        break;
    case Event::Kind::Finish:
        leave(run, NodeSignal::Finished);
        break;
    }
    requeue();
}

void Node::startLoop(Travel travel)
{
    const Timing &own = plan->timing;
    loop += direction;
    // One whole pass holds every essential marker, so a skip needs only the last. Likewise if nothing takes any time.
    if ((travel == Travel::Skipping || (own.period() == 0 && !plan->cues)) && !own.isEndless())
        loop = direction > 0 ? own.loops - 1 : 0;
    stage = Stage::Loop;
    if (!plan->cues)
        return;
    const Nanos local = localDirection() > 0 ? 0 : own.length;
    placeCues(local);
    branch->turnedAt = own.pingPong && travel != Travel::Skipping ? local : never;
}

void Node::placeCues(Nanos local)
{
    if (!plan->cues)
        return;
    const Cues &cues = *plan->cues;
    const auto found = localDirection() > 0 ? std::ranges::lower_bound(cues, local, {}, &Cue::time)
                                            : std::ranges::upper_bound(cues, local, {}, &Cue::time);
    branch->cursor = static_cast<std::uint32_t>(found - cues.begin());
}

void Node::passCue(Run &run, Travel travel)
{
    const bool enters = opens(Event::Kind::Cue);
    Node *child = subjectOf(Event::Kind::Cue);
    const std::size_t index = localDirection() > 0 ? branch->cursor++ : --branch->cursor;
    if (!child)
        return passMarker(run, index, travel);
    const Nanos local = (*plan->cues)[index].time;
    if (!enters) {
        child->leave(run, NodeSignal::Finished);
    } else if (child->stage == Stage::Outside) {
        const bool backwards = child->slot->speed < 0;
        // `local` alone can't tell the two ends of a child of no length apart.
        const Nanos outset = backwards ? child->plan->timing.backwardStart() : 0;
        const Nanos time = localDirection() > 0 ? outset : child->slot->timeAt(local);
        child->muted = false;
        child->relocate(run, time, backwards ? -localDirection() : localDirection(), branch->turnedAt != local);
    }
    child->updateQueueOfParent();
}

void Node::passMarker(Run &run, std::size_t cueIndex, Travel travel)
{
    const Cues &cues = *plan->cues;
    const Cue &cue = cues[cueIndex];
    const auto index = static_cast<std::uint32_t>(cueIndex);
    if (branch->turnedAt == cue.time && index >= branch->firedBegin && index < branch->firedEnd)
        return;
    if (travel == Travel::Skipping) {
        if (!cue.essential || branch->skipped.contains(cueIndex))
            return;
        branch->skipped.insert(cueIndex);
    }
    const bool sameMoment = branch->firedBegin < branch->firedEnd && cues[branch->firedBegin].time == cue.time;
    branch->firedBegin = sameMoment ? std::min(branch->firedBegin, index) : index;
    branch->firedEnd = sameMoment ? std::max(branch->firedEnd, index + 1) : index + 1;
    run.postMarker(*this, cue.index, cue.pauses && travel == Travel::Playing);
}

void Node::relocate(Run &run, Nanos time, int heading, bool moved)
{
    if (run.isActive() && !running) {
        running = true;
        run.post(*this, NodeSignal::RunningChanged);
        run.post(*this, NodeSignal::Started);
    }
    const Timing own = timing();
    if (!moved && parent && plan->cues && branch->firedBegin < branch->firedEnd) {
        const Nanos fired = own.timeOf(loop, (*plan->cues)[branch->firedBegin].time);
        time = std::abs(time - fired) <= roundingSlack ? fired : time;
    }
    // With no length to tell the loops apart, a run that is only setting off has all of them ahead.
    const bool setsOff = own.length == 0 && heading > 0 && time == own.delay;
    direction = static_cast<std::int8_t>(heading);
    loop = setsOff ? 0 : own.locate(time).loop;
    stage = Stage::Loop;
    if (time < own.delay && !wraps) {
        stage = Stage::Delay;
    } else if (time > own.loopEnd(loop)) {
        stage = Stage::Gap;
        loop += heading > 0 ? 0 : 1;
    }
    if (stage != Stage::Delay)
        run.postBeginning(*this);
    if (!plan->cues)
        return;
    const Nanos local = std::max<Nanos>(0, own.localIn(loop, time));
    placeCues(local);
    branch->turnedAt = moved || stage == Stage::Delay ? never : local;
    if (moved)
        branch->firedEnd = branch->firedBegin;
    relocateChildren(run, local, moved);
}

void Node::relocateChildren(Run &run, Nanos local, bool moved)
{
    std::vector<Node *> inside;
    for (const auto &child : branch->children) {
        const Plan::Child &entry = *child->slot;
        const bool isEntered = child->stage != Stage::Outside;
        const bool covers =
            isEntered ? local >= entry.offset && local <= entry.end : local > entry.offset && local < entry.end;
        branch->entered.remove(*child);
        if (covers && stage == Stage::Loop && !child->muted)
            inside.push_back(child.get());
        else if (isEntered)
            child->leave(run, NodeSignal::Interrupted);
    }
    for (Node *child : inside) {
        child->relocate(run, child->slot->timeAt(local), child->slot->speed < 0 ? -localDirection() : localDirection(),
                        moved);
        child->updateQueueOfParent();
    }
}

void Node::leave(Run &run, NodeSignal ending)
{
    if (branch) {
        auto entries = branch->entered.entries();
        std::ranges::sort(entries, {}, [](const auto &entry) { return entry.order; });
        for (const auto &entry : entries) {
            entry.item->leave(run, ending);
            branch->entered.remove(*entry.item);
        }
    }
    stage = Stage::Outside;
    LeafStack::releaseAll(*this);
    if (ending == NodeSignal::Finished)
        glide.reset();
    if (!running)
        return;
    running = false;
    run.postLayerEnds(*this, ending);
    for (const NodeSignal signal : {NodeSignal::RunningChanged, ending, NodeSignal::Stopped})
        run.post(*this, signal);
}

std::optional<Nanos> Node::barrier()
{
    const Timing &own = plan->timing;
    if (stage == Stage::Delay && direction > 0)
        return own.delay;
    if (!plan->pauses)
        return std::nullopt;
    if (stage != Stage::Loop || !plan->children.empty()) {
        const Event event = next();
        return event.node ? std::optional(event.time) : std::nullopt;
    }
    // Looks past a few plain markers, so that they cost no evenness.
    constexpr int lookAhead = 16;
    const Cues &cues = *plan->cues;
    auto index = static_cast<std::ptrdiff_t>(branch->cursor) - (localDirection() > 0 ? 0 : 1);
    for (int seen = 0; index >= 0 && index < std::ssize(cues); ++seen, index += localDirection()) {
        const Cue &cue = cues[static_cast<std::size_t>(index)];
        if (cue.pauses || seen == lookAhead)
            return own.timeOf(loop, cue.time);
    }
    return direction > 0 ? own.loopEnd(loop) : own.loopStart(loop);
}

} // namespace pirouette
