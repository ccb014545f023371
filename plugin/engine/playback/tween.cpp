#include "engine/playback/tween.h"

#include "core/playhead.h"
#include "engine/playback/node.h"

#include <QHash>

namespace pirouette {
namespace {

const Tween::Ends &endsOf(const Output &output)
{
    return output.node->plan->tween.ends[output.part];
}

/// The value that the property has without this tween.
Numbers originOf(const Output &output)
{
    return output.rest ? output.rest->value.numbers : output.found;
}

Numbers valueOfKey(const Output &output, const Tween::Keyframe &key)
{
    return key.isRelative ? movedBy(originOf(output), key.value, mixingOf(endsOf(output).kind)) : key.value;
}

Numbers placeOnPath(const Trail &path, Tween::Ends::Along along, double share)
{
    if (along == Tween::Ends::Along::Angle)
        return {path.angleAt(share), 0, 0, 0};
    const Trail::Point point = path.at(share);
    if (along == Tween::Ends::Along::Point)
        return {point.x, point.y, 0, 0};
    return {along == Tween::Ends::Along::X ? point.x : point.y, 0, 0, 0};
}

Numbers goalOf(const Output &output)
{
    const Tween::Ends &ends = endsOf(output);
    if (ends.goal == Tween::Ends::Goal::Rest)
        return output.rest ? output.rest->value.numbers : startOf(output);
    return ends.goal == Tween::Ends::Goal::Relative ? movedBy(startOf(output), ends.to, mixingOf(ends.kind)) : ends.to;
}

Numbers turnedStartOf(const Output &output)
{
    Numbers start = startOf(output);
    if (const Tween::Ends &ends = endsOf(output); ends.turning != Turning::Numerical && ends.isPlain())
        start.x = turnedStart(start.x, goalOf(output).x, ends.turning);
    return start;
}

/// Narrows a segment of the whole duration to the two keyframes around `local`.
void chooseKeys(Segment &segment, const Output &output, Nanos local)
{
    const Tween::Ends &ends = endsOf(output);
    const auto timeOf = [&segment](const Tween::Keyframe &key) {
        return segment.begin + scaled(segment.duration, key.share);
    };
    const auto next = std::ranges::upper_bound(ends.keys.begin() + 1, ends.keys.end() - 1, local, {}, timeOf);
    segment.steady = {timeOf(*std::prev(next)), timeOf(*next)};
    segment.from = valueOfKey(output, *std::prev(next));
    segment.to = valueOfKey(output, *next);
    segment.from.x = turnedStart(segment.from.x, segment.to.x, ends.turning);
    segment.begin = segment.steady.begin;
    segment.duration = segment.steady.end - segment.steady.begin;
}

/// In the first loop, and without what hides a jump.
Segment bareSegment(Outputs outputs, Nanos local)
{
    const Output &first = *outputs.front();
    const Tween &tween = first.node->plan->tween;
    const Nanos begin = tween.stagger.offsetOf(static_cast<int>(first.leaf));
    Segment segment{packed(outputs, turnedStartOf),
                    packed(outputs, goalOf),
                    &tween.curve,
                    begin,
                    tween.duration,
                    mixingOf(endsOf(first).kind, tween.colours),
                    {begin, begin + tween.duration}};
    const bool isKeyed = outputs.size() == 1 && !endsOf(first).keys.empty();
    if (isKeyed)
        chooseKeys(segment, first, local);
    const SpanIndex::Span span = segment.steady;
    if (local < span.begin || local > span.end)
        segment.steady = local < span.begin ? SpanIndex::Span{-never, span.begin} : SpanIndex::Span{span.end, never};
    if (isKeyed || std::ranges::all_of(outputs, [](const Output *output) { return endsOf(*output).isPlain(); }))
        return segment;

    const auto valueOf = [local, share = shareOf(local - begin, tween.duration)](Output &output) {
        // A user's curve may give the node another plan.
        const std::shared_ptr<const Plan> plan = output.node->plan;
        if (const auto along = endsOf(output).along; along != Tween::Ends::Along::Nothing)
            return placeOnPath(*plan->tween.path, along, plan->tween.curve(share));
        Output *const one = &output;
        return bareSegment({&one, 1}, local).at(local);
    };
    const bool moves = local >= span.begin && local <= span.end;
    return Segment::constant(packed(outputs, valueOf), moves ? SpanIndex::Span{local, local} : segment.steady);
}

/// How far the loops before `loop` have moved the outputs on.
Numbers incrementOf(Outputs outputs, std::int64_t loop, Mixing mixing)
{
    const Nanos length = outputs.front()->node->plan->timing.length;
    const Numbers last = bareSegment(outputs, length).at(length);
    const Numbers first = packed(outputs, turnedStartOf);
    if (mixing == Mixing::Slerp) {
        const Numbers turn = movedBy(first * Numbers(-1, -1, -1, 1), last, mixing);
        return mix(Numbers(0, 0, 0, 1), turn, static_cast<double>(loop), mixing);
    }
    const auto counts = [](const Output &output) { return Numbers(endsOf(output).along != Tween::Ends::Along::Angle); };
    return (last - first) * packed(outputs, counts) * static_cast<double>(loop);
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
    const Tween::Ends &ends = endsOf(output);
    if (ends.hasFrom)
        return ends.goal == Tween::Ends::Goal::Rest;
    return output.node->plan->comesBack || (!ends.keys.empty() && ends.keys.back().isOrigin(ends.kind));
}

Numbers startOf(const Output &output)
{
    const Tween::Ends &ends = endsOf(output);
    if (!ends.keys.empty())
        return valueOfKey(output, ends.keys.front());
    if (ends.along != Tween::Ends::Along::Nothing)
        return placeOnPath(*output.node->plan->tween.path, ends.along, 0);
    return ends.hasFrom ? ends.from : originOf(output);
}

Segment tweenSegment(Outputs outputs, const Moment &moment)
{
    const Node &node = *outputs.front()->node;
    const Nanos local = moment.local;
    const Mixing mixing = mixingOf(endsOf(*outputs.front()).kind);
    const bool isMovedOn = node.plan->tween.isIncremental && moment.loop != 0;
    const Numbers increment = isMovedOn ? incrementOf(outputs, moment.loop, mixing) : Numbers(0);
    Segment segment = bareSegment(outputs, local);
    if (isMovedOn) {
        segment.from = movedBy(segment.from, increment, mixing);
        segment.to = movedBy(segment.to, increment, mixing);
    }

    // A shake that sets off away from its rest closes that gap during its first loop.
    const Numbers gap = packed(outputs, [](const Output &output) { return output.rest ? output.found : Numbers(0); });
    const bool glides = node.glide && node.glide->at.loop == moment.loop;
    if (!glides && (moment.loop != 0 || gap == Numbers(0)))
        return segment;
    const Tween &tween = node.plan->tween;
    const Nanos begin = tween.stagger.offsetOf(static_cast<int>(outputs.front()->leaf));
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
    const Output &first = node.outputs.front();
    Segment span{.begin = tween.stagger.offsetOf(static_cast<int>(first.leaf)), .duration = tween.duration};
    if (!endsOf(first).keys.empty())
        chooseKeys(span, first, local);
    return tween.curve(shareOf(local - span.begin, span.duration));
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
    // Targets that had the same ends may each get their own.
    plan.tween.ends.clear();
    std::vector<const Output *> matches(node.outputs.size());
    node.matchOutputs(fresh,
                      [&](const Output &own, const Output &other) { matches[&own - node.outputs.data()] = &other; });
    QHash<std::pair<std::uint32_t, qint64>, std::uint32_t> parts;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        Output &own = node.outputs[i];
        const Output *other = matches[i];
        const std::pair pairing(own.part, other ? qint64{other->part} : -1);
        if (!parts.contains(pairing)) {
            parts.insert(pairing, static_cast<std::uint32_t>(plan.tween.ends.size()));
            Tween::Ends &ends = plan.tween.ends.emplace_back(endsOf(own));
            if (other && endsOf(*other).goal != Tween::Ends::Goal::Rest && ends.along == Tween::Ends::Along::Nothing) {
                // A first keyframe stays as the start.
                ends.from = ends.keys.empty() ? ends.from : startOf(own);
                ends.to = endsOf(*other).to;
                ends.goal = endsOf(*other).goal;
                ends.keys = endsOf(*other).keys;
                ends.turning = endsOf(*other).turning;
            }
        }
        own.part = parts.value(pairing);
    }
    node.plan = Plan::share(std::move(plan));
    node.glide.reset();
    for (std::size_t i = 0; i < glide.jumps.size(); ++i) {
        glide.jumps[i] -= valueOf(node.outputs[i], moment);
        if (endsOf(node.outputs[i]).turning != Turning::Numerical)
            glide.jumps[i].x = std::remainder(glide.jumps[i].x, 360);
    }
    if (moving)
        node.glide = std::make_unique<Glide>(std::move(glide));
}

} // namespace pirouette
