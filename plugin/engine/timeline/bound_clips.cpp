#include "engine/timeline/bound_track.h"
#include "engine/timeline/rig.h"

#include <QVarLengthArray>

#include <glm/trigonometric.hpp>

namespace pirouette {
namespace {

/// The rest pose of an object in the run of `node`. What the run does not move is left open.
std::optional<Pose> restPoseIn(Node &node, MovedObjects &moved, const QObject &object)
{
    if (node.parent)
        return restPoseIn(*node.parent, moved, object);
    if (moved.empty()) {
        node.forEach([&moved](const Node &one) {
            for (std::size_t i = 0; one.branch && i < one.outputs.size(); ++i)
                moved.emplace_back(one.outputs[i].channel->object(), &one.outputs[i]);
        });
        std::ranges::stable_sort(moved, {}, &MovedObjects::value_type::first);
    }
    std::optional<Pose> pose;
    // An additive track's own rest is 0, so it tells only what lies beneath it, where no other track does.
    for (const bool additive : {false, true}) {
        for (const auto &[key, output] :
             std::ranges::equal_range(moved, &object, {}, &MovedObjects::value_type::first)) {
            const BoundTrack *track = output->node->trackOf(*output);
            const Channel *beneath = output->channel->beneath();
            const bool tells = track->isAdditive() == additive && (additive ? beneath != nullptr : bool(output->rest));
            const PosePart *part = tells && output->channel->object() ? track->posePartOf(*output) : nullptr;
            if (part && !pose)
                pose = openPose();
            if (part && std::isnan(part->take(*pose).x))
                part->put(*pose, additive ? beneath->read().numbers : output->rest->value.numbers);
        }
    }
    return pose;
}

class BoundClips final : public BoundTrack
{
public:
    /// Its outputs are those that the node gets next.
    BoundClips(const CompiledTimeline::Track &track, Rig rig, Node &node)
        : m_transform(*track.transform),
          m_node(node),
          m_first(node.outputs.size()),
          m_rig(rig),
          m_additive(track.additive)
    {
        m_places.reserve(m_transform.places.size());
    }

    /// Takes the next place's value, where invalid is the rest pose.
    bool add(const QVariant &value, TrackBinding &binding)
    {
        Place &place = m_places.emplace_back();
        if (QObject *object = objectOf(value)) {
            if (m_additive) {
                binding.error =
                    QStringLiteral(
                        "%1 cannot be a place on an additive track: it must be an amount, such as { rotation: 5 }")
                        .arg(describe(*object));
                return false;
            }
            place.object = object;
            place.rig = rigOf(*object);
            m_moved = binding.moved = binding.moved ? binding.moved : std::make_shared<MovedObjects>();
            if (place.rig != Rig::None && (place.rig == Rig::Node) == (m_rig == Rig::Node))
                return true;
            binding.error = QStringLiteral("%1 cannot be a place for %2").arg(describe(*object), describe(*target()));
            return false;
        }
        place.isRest = !value.isValid() || isObject(value);
        const auto pose = place.isRest ? openPose() : poseOfLiteral(value, m_rig, &binding.error);
        place.pose = pose.value_or(openPose());
        return pose.has_value();
    }

    void readPlaces() override
    {
        Evaluation evaluation = begin();
        for (Place &place : m_places)
            see(place, evaluation);
    }

    Segment segmentAt(Outputs outputs, Nanos local) override
    {
        Evaluation evaluation = begin();
        const ClipStack &stack = m_transform.stacks[outputs.front()->group];
        const int top = stack.topAt(local);
        const SpanIndex::Span steady = stack.steadyAround(local);
        // Most of the time, one clip goes straight from one pose to another.
        const bool isStraight = top != ClipStack::none && steady.begin != steady.end && local < stack.at(top).end() &&
                                clipAt(stack, top).arc == 0 && !clipAt(stack, top).path && !clipAt(stack, top).orient;
        Pose from = evaluation.rest;
        Pose to = evaluation.rest;
        int done = -1;
        for (const Output *output : outputs) {
            const PoseChannel channel = posePartOf(*output)->channel;
            if (std::exchange(done, channel) == channel)
                continue;
            if (isStraight)
                std::tie(from[channel], to[channel]) =
                    endsOf(channel, clipAt(stack, top), originOf(channel, stack, top, evaluation), evaluation);
            else
                from[channel] = blend(channel, stack, local, evaluation);
        }
        const auto taken = [&](const Pose &pose) {
            return packed(outputs, [&](const Output &output) { return posePartOf(output)->take(pose); });
        };
        const bool moves = evaluation.isLive || (!isStraight && top != ClipStack::none && local < stack.at(top).end());
        const SpanIndex::Span span = moves ? SpanIndex::Span{local, local} : steady;
        if (!isStraight)
            return Segment::constant(taken(from), span);
        return {taken(from),
                taken(to),
                &clipAt(stack, top).curve,
                stack.at(top).start,
                stack.at(top).duration,
                mixingOf(posePartOf(*outputs.front())->channel),
                span};
    }

    SpanIndex::Span movingSpan() const override
    {
        const bool waits =
            std::ranges::any_of(m_transform.stacks, [](const ClipStack &stack) { return stack.at(0).holdBefore; });
        return {m_moved && waits ? 0 : m_transform.begin, m_moved ? never : m_transform.end};
    }

    bool endsAtRest(const Output &output) const override
    {
        const ClipStack &stack = m_transform.stacks[output.group];
        const int last = stack.topAt(never);
        return last == ClipStack::none || clipAt(stack, last).to < 0 || m_places[clipAt(stack, last).to].isRest;
    }

    bool isAdditive() const override { return m_additive; }
    const PosePart *posePartOf(const Output &output) const override { return &partsOf(m_rig)[output.part]; }

private:
    struct Place {
        Pose pose = openPose();
        QPointer<QObject> object;
        std::uint32_t seenIn = 0;
        Rig rig = Rig::None;
        bool isRest = false;
    };

    struct Evaluation {
        Pose rest;
        std::uint32_t number;
        /// Whether it has read a place that can move.
        bool isLive = false;
    };

    /// Null once it is destroyed.
    QObject *target() const { return m_node.outputs[m_first].channel->object(); }

    Evaluation begin()
    {
        Evaluation evaluation{{Numbers(0), Numbers(0), Numbers(0)}, ++m_evaluations};
        for (const Output &output : std::span(m_node.outputs).subspan(m_first)) {
            if (output.leaf != m_node.outputs[m_first].leaf)
                break;
            if (output.rest)
                posePartOf(output)->put(evaluation.rest, output.rest->value.numbers);
        }
        return evaluation;
    }

    /// Reads a place at most once in an evaluation. One that is destroyed stays where it was last seen.
    void see(Place &place, Evaluation &evaluation)
    {
        if (!place.object || !target() || std::exchange(place.seenIn, evaluation.number) == evaluation.number)
            return;
        evaluation.isLive = true;
        place.pose = poseOfPlace(*place.object, place.rig, *target(),
                                 [this](const QObject &object) { return restPoseIn(m_node, *m_moved, object); });
        if (m_rig != Rig::Node)
            place.pose[PoseRotation].x = nearestTurn(place.pose[PoseRotation].x, evaluation.rest[PoseRotation].x);
    }

    bool isAngles(PoseChannel channel) const { return channel == PoseRotation && m_rig != Rig::Node; }

    Mixing mixingOf(PoseChannel channel) const
    {
        return m_rig == Rig::Node && channel == PoseRotation ? Mixing::Slerp : Mixing::Linear;
    }

    const CompiledTimeline::Clip &clipAt(const ClipStack &stack, int level) const
    {
        return m_transform.clips[static_cast<std::size_t>(stack.at(level).id)];
    }

    Numbers placeValue(PoseChannel channel, const CompiledTimeline::Clip &clip, int index, Evaluation &evaluation)
    {
        if (index < 0)
            return evaluation.rest[channel];
        Place &place = m_places[static_cast<std::size_t>(index)];
        if (clip.live)
            see(place, evaluation);
        return filled(place.pose[channel], evaluation.rest[channel]);
    }

    /// `origin` is where the clip sets out, before its offset.
    std::pair<Numbers, Numbers> endsOf(PoseChannel channel, const CompiledTimeline::Clip &clip, const Numbers &origin,
                                       Evaluation &evaluation)
    {
        const Numbers goal = placeValue(channel, clip, clip.to, evaluation);
        if (channel == PosePosition)
            return {origin + clip.fromOffset, goal + clip.toOffset};
        Numbers start = origin;
        for (int i = 0; isAngles(channel) && i < 3; ++i)
            start[i] = turnedStart(start[i], goal[i], clip.turning);
        return {start, goal};
    }

    /// Where a clip that faces along its way is heading, in degrees.
    double headingOf(const CompiledTimeline::Clip &clip, double eased, Evaluation &evaluation)
    {
        const ClipStack &stack = m_transform.stacks[m_transform.stackOf[PosePosition]];
        int level = 0;
        while (&clipAt(stack, level) != &clip)
            ++level;
        const auto [from, to] =
            endsOf(PosePosition, clip, originOf(PosePosition, stack, level, evaluation), evaluation);
        if (clip.path)
            return clip.path->angleBetween(from, to, eased);
        // A parabola's chord is parallel to its tangent halfway.
        const auto bend = [&](double amount) { return arcOffset(from, to, amount, clip.arc, false); };
        const Numbers way = to - from + bend(eased + 0.5) - bend(eased - 0.5);
        return glm::degrees(std::atan2(way.y, way.x));
    }

    /// A clip's value when its curve gives `eased`.
    Numbers along(PoseChannel channel, const CompiledTimeline::Clip &clip, const Numbers &origin, double eased,
                  Evaluation &evaluation)
    {
        const auto [from, to] = endsOf(channel, clip, origin, evaluation);
        Numbers value = mix(from, to, eased, mixingOf(channel));
        if (channel == PosePosition && clip.path)
            value = Numbers(clip.path->between(from, to, eased), value.z, 0);
        else if (channel == PosePosition && clip.arc != 0)
            value += arcOffset(from, to, eased, clip.arc, m_rig == Rig::Node);
        else if (isAngles(channel) && clip.orient)
            value.x += headingOf(clip, eased, evaluation);
        return value;
    }

    Numbers originOf(PoseChannel channel, const ClipStack &stack, int level, Evaluation &evaluation)
    {
        // Where the previous clip ends depends on where it began only if its curve does not end at 1.
        int first = level;
        while (first > 0 && clipAt(stack, first).fromPrevious && (first == level || clipAt(stack, first).curve(1) != 1))
            --first;
        Numbers value = placeValue(channel, clipAt(stack, first), clipAt(stack, first).from, evaluation);
        for (; first < level; ++first)
            value = along(channel, clipAt(stack, first), value, clipAt(stack, first).curve(1), evaluation);
        return value;
    }

    Numbers blend(PoseChannel channel, const ClipStack &stack, Nanos time, Evaluation &evaluation)
    {
        QVarLengthArray<std::pair<int, double>, 16> present;
        for (int level = stack.topAt(time); level != ClipStack::none; level = stack.below(level, time)) {
            present.append({level, stack.presence(level, time)});
            if (present.last().second == 1)
                break;
        }
        Numbers value = evaluation.rest[channel];
        if (const int next = stack.waitingAt(time);
            next != ClipStack::none && (present.isEmpty() || present.last().second != 1)) {
            const CompiledTimeline::Clip &clip = clipAt(stack, next);
            value = along(channel, clip, originOf(channel, stack, next, evaluation), clip.curve(0), evaluation);
        }
        for (auto entry = present.rbegin(); entry != present.rend(); ++entry) {
            const auto [level, presence] = *entry;
            const CompiledTimeline::Clip &clip = clipAt(stack, level);
            const double eased = clip.curve(shareOf(time - stack.at(level).start, stack.at(level).duration));
            Numbers own = along(channel, clip, originOf(channel, stack, level, evaluation), eased, evaluation);
            // Its whole turns are not meant, and would spin the target in a crossfade.
            if (isAngles(channel) && presence < 1 && (clip.orient || clip.turning != Turning::Numerical))
                own.x = nearestTurn(own.x, value.x);
            value = mix(value, own, presence, mixingOf(channel));
        }
        return value;
    }

    const CompiledTimeline::Transform &m_transform;
    Node &m_node;
    /// Null unless a place is an object.
    std::shared_ptr<MovedObjects> m_moved;
    std::vector<Place> m_places;
    std::size_t m_first;
    std::uint32_t m_evaluations = 0;
    Rig m_rig;
    bool m_additive;
};

} // namespace

std::unique_ptr<BoundTrack> bindClips(const CompiledTimeline::Track &track, QObject &target, TrackBinding &binding)
{
    const CompiledTimeline::Transform &transform = *track.transform;
    const Rig rig = rigOf(target);
    if (rig == Rig::None) {
        binding.error =
            QStringLiteral("the target of a TransformTrack cannot be %1: it must be an Item or a Qt Quick 3D node")
                .arg(describe(target));
        return nullptr;
    }
    if (transform.stacks.empty())
        return nullptr;
    auto bound = std::make_unique<BoundClips>(track, rig, binding.node);
    for (const PosePart &part : partsOf(rig)) {
        // A node's rotation is a quaternion, which cannot be added to.
        if (transform.stackOf[part.channel] < 0 || (track.additive && rig == Rig::Node && part.channel == PoseRotation))
            continue;
        Output *output = binding.addOutput(target, QString::fromLatin1(part.name), track.additive);
        if (!output)
            return nullptr;
        output->part = static_cast<std::uint32_t>(&part - partsOf(rig).data());
        output->group = static_cast<std::uint8_t>(transform.stackOf[part.channel]);
    }
    for (const format::Operand &place : transform.places) {
        if (!bound->add(binding.references.resolve(place), binding))
            return nullptr;
    }
    return bound;
}

} // namespace pirouette
