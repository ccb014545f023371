#include "engine/playback/tween.h"

#include "engine/playback/node.h"

namespace pirouette {
namespace {

const Tween::Ends &endsOf(const Output &output)
{
    return output.node->plan->tween.ends[output.part];
}

Numbers goalOf(const Output &output)
{
    const Tween::Ends &ends = endsOf(output);
    if (ends.goal == Tween::Ends::Goal::Rest)
        return output.rest ? output.rest->value.numbers : startOf(output);
    return ends.goal == Tween::Ends::Goal::Relative ? movedBy(startOf(output), ends.to, mixingOf(ends.kind)) : ends.to;
}

/// It fades toward both ends of the loop, so that a run that turns round also ends exactly.
double glideShare(const Glide &glide, Nanos local, Nanos length)
{
    const Nanos peak = glide.at.local;
    return local >= peak ? 1 - shareOf(local - peak, length - peak) : shareOf(local, peak);
}

Numbers valueOf(Output &output, const Moment &moment)
{
    Output *const one = &output;
    return tweenSegment({&one, 1}, moment).at(moment.local);
}

} // namespace

bool hasFrom(const Output &output)
{
    return !output.node->branch && endsOf(output).hasFrom;
}

bool needsRest(const Output &output)
{
    if (output.node->branch)
        return true;
    return endsOf(output).hasFrom ? endsOf(output).goal == Tween::Ends::Goal::Rest : output.node->plan->comesBack;
}

Numbers startOf(const Output &output)
{
    if (endsOf(output).hasFrom)
        return endsOf(output).from;
    return output.rest ? output.rest->value.numbers : output.found;
}

Segment tweenSegment(Outputs outputs, const Moment &moment)
{
    const Node &node = *outputs.front()->node;
    const Tween &tween = node.plan->tween;
    const Nanos local = moment.local;
    const Nanos begin = tween.stagger.offsetOf(static_cast<int>(outputs.front()->leaf));
    const Nanos end = begin + tween.duration;
    Segment segment{packed(outputs, startOf),
                    packed(outputs, goalOf),
                    &tween.curve,
                    begin,
                    tween.duration,
                    mixingOf(endsOf(*outputs.front()).kind, tween.colours),
                    {begin, end}};
    if (local < begin || local > end)
        segment.steady = local < begin ? SpanIndex::Span{-never, begin} : SpanIndex::Span{end, never};

    // A shake that sets off away from its rest closes that gap during its first loop.
    const Numbers gap = packed(outputs, [](const Output &output) { return output.rest ? output.found : Numbers(0); });
    const bool glides = node.glide && node.glide->at.loop == moment.loop;
    if (!glides && (moment.loop != 0 || gap == Numbers(0)))
        return segment;
    Numbers offset = moment.loop == 0 ? gap * (1 - shareOf(local - begin, tween.duration)) : Numbers(0);
    if (glides) {
        const auto jumpOf = [&node](const Output &output) { return node.glide->jumps[&output - node.outputs.data()]; };
        offset += packed(outputs, jumpOf) * glideShare(*node.glide, local, node.plan->timing.length);
    }
    return Segment::constant(segment.at(local) + offset, {local, local});
}

double easedAt(const Node &node, Nanos local)
{
    const Tween &tween = node.plan->tween;
    return tween.curve(
        shareOf(local - tween.stagger.offsetOf(static_cast<int>(node.outputs.front().leaf)), tween.duration));
}

QVariant valueAt(Node &node, const Moment &moment)
{
    Output &output = node.outputs.front();
    const ValueKind kind = endsOf(output).kind;
    const bool isKnown = endsOf(output).hasFrom || output.state != Output::State::Unread;
    return toVariant(isKnown ? valueOf(output, moment) : output.channel->read().numbers, kind);
}

void retarget(Node &node, const Node &fresh, const Moment &moment)
{
    const bool moving = node.claiming && moment.local >= 0 && moment.local < node.plan->timing.length;
    Glide glide{{}, {moment.loop, moment.local}};
    for (std::size_t i = 0; moving && i < node.outputs.size(); ++i)
        glide.jumps.push_back(valueOf(node.outputs[i], moment));

    Plan plan = *node.plan;
    node.matchOutputs(fresh, [&plan](const Output &own, const Output &other) {
        if (endsOf(other).goal != Tween::Ends::Goal::Rest) {
            plan.tween.ends[own.part].to = endsOf(other).to;
            plan.tween.ends[own.part].goal = endsOf(other).goal;
        }
    });
    node.plan = Plan::share(std::move(plan));
    node.glide.reset();
    for (std::size_t i = 0; i < glide.jumps.size(); ++i)
        glide.jumps[i] -= valueOf(node.outputs[i], moment);
    if (moving)
        node.glide = std::make_unique<Glide>(std::move(glide));
}

} // namespace pirouette
