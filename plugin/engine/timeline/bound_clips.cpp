#include "engine/timeline/bound_track.h"

#include <QQuickItem>
#include <QVarLengthArray>

namespace pirouette {
namespace {

class BoundClips final : public BoundTrack
{
public:
    BoundClips(const CompiledTimeline::Transform &transform, Rig rig, const RestPoses &rests)
        : m_transform(transform), m_rests(rests), m_rig(rig)
    {
        m_places.reserve(transform.places.size());
    }

    /// Takes the next place's value, where invalid is the rest pose.
    bool add(const QVariant &value, QString *error)
    {
        Place &place = m_places.emplace_back();
        if (QObject *object = objectOf(value)) {
            place.object = object;
            place.rig = rigOf(*object);
            if (place.rig != Rig::None && (place.rig == Rig::Node) == (m_rig == Rig::Node))
                return true;
            *error = QStringLiteral("%1 cannot be a place for %2").arg(describe(*object), describe(*target()));
            return false;
        }
        if (!value.isValid() || isObject(value))
            return true;
        const auto pose = poseOfLiteral(value, m_rig, error);
        place.seen = place.atStart = pose.value_or(openPose());
        return pose.has_value();
    }

    void readPlaces() override
    {
        m_rest = {Numbers(0), Numbers(0), Numbers(0)};
        for (const Binding &binding : bindings)
            binding.part->put(m_rest, binding.rest.numbers);
        ++m_frame;
        for (Place &place : m_places)
            place.atStart = see(place);
    }

    void render(const Pass &pass, Nanos time) override
    {
        Pose pose = m_rest;
        ++m_frame;
        for (const PoseChannel channel : {PosePosition, PoseRotation, PoseScale}) {
            if (!m_transform.stacks[channel].isEmpty())
                pose[channel] = blend(channel, time);
        }
        std::size_t first = 0;
        if (QQuickItem *item = bindings[0].channel->itemOfX();
            item && pass.mayWrite(*bindings[0].channel) && pass.mayWrite(*bindings[1].channel)) {
            first = 2;
            if (isFinite(pose[PosePosition]))
                item->setPosition({pose[PosePosition].x, pose[PosePosition].y});
        }
        for (const Binding &binding : std::span(bindings).subspan(first)) {
            if (pass.mayWrite(*binding.channel))
                binding.channel->write(binding.part->take(pose));
        }
    }

private:
    struct Place {
        QPointer<QObject> object;
        Rig rig = Rig::None;
        std::uint32_t seenInFrame = 0;
        Pose seen = openPose();
        Pose atStart = openPose();
    };

    /// Reads a place at most once a frame. One that is destroyed stays where it was last seen.
    const Pose &see(Place &place)
    {
        if (place.object && target() && std::exchange(place.seenInFrame, m_frame) != m_frame) {
            place.seen = poseOfPlace(*place.object, place.rig, *target(), m_rests);
            if (m_rig != Rig::Node)
                place.seen[PoseRotation].x = nearestTurn(place.seen[PoseRotation].x, m_rest[PoseRotation].x);
        }
        return place.seen;
    }

    Mixing mixingOf(PoseChannel channel) const
    {
        return m_rig == Rig::Node && channel == PoseRotation ? Mixing::Slerp : Mixing::Linear;
    }

    const CompiledTimeline::Clip &clipAt(PoseChannel channel, int level) const
    {
        return m_transform.clips[static_cast<std::size_t>(m_transform.stacks[channel].at(level).id)];
    }

    Numbers placeValue(PoseChannel channel, const CompiledTimeline::Clip &clip, int index)
    {
        Place &place = m_places[static_cast<std::size_t>(index)];
        return filled((clip.live ? see(place) : place.atStart)[channel], m_rest[channel]);
    }

    /// A clip's value when its curve gives `eased`, and it sets out from `origin` before its offset.
    Numbers along(PoseChannel channel, const CompiledTimeline::Clip &clip, const Numbers &origin, double eased)
    {
        const Numbers goal = placeValue(channel, clip, clip.to);
        if (channel != PosePosition)
            return mix(origin, goal, eased, mixingOf(channel));
        const Numbers from = origin + clip.fromOffset;
        const Numbers to = goal + clip.toOffset;
        const Numbers straight = mix(from, to, eased, Mixing::Linear);
        return clip.arc == 0 ? straight : straight + arcOffset(from, to, eased, clip.arc, m_rig == Rig::Node);
    }

    Numbers clipValue(PoseChannel channel, int level, Nanos time)
    {
        // Where the previous clip ends depends on where it began only if its curve does not end at 1.
        int first = level;
        while (first > 0 && clipAt(channel, first).fromPrevious &&
               (first == level || clipAt(channel, first).curve(1) != 1))
            --first;
        Numbers value = placeValue(channel, clipAt(channel, first), clipAt(channel, first).from);
        for (; first < level; ++first)
            value = along(channel, clipAt(channel, first), value, clipAt(channel, first).curve(1));
        const ClipSpan &span = m_transform.stacks[channel].at(level);
        const CompiledTimeline::Clip &clip = clipAt(channel, level);
        return along(channel, clip, value, clip.curve(shareOf(time - span.start, span.duration)));
    }

    Numbers blend(PoseChannel channel, Nanos time)
    {
        const ClipStack &stack = m_transform.stacks[channel];
        QVarLengthArray<std::pair<int, double>, 16> layers;
        for (int level = stack.topAt(time); level != ClipStack::none; level = stack.below(level, time)) {
            layers.append({level, stack.presence(level, time)});
            if (layers.last().second == 1)
                break;
        }
        Numbers value = m_rest[channel];
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
            value = mix(value, clipValue(channel, layer->first, time), layer->second, mixingOf(channel));
        return value;
    }

    const CompiledTimeline::Transform &m_transform;
    const RestPoses &m_rests;
    std::vector<Place> m_places;
    Pose m_rest{};
    std::uint32_t m_frame = 0;
    Rig m_rig;
};

} // namespace

std::unique_ptr<BoundTrack> bindClips(const CompiledTimeline::Transform &transform, QObject &target,
                                      BoundTrack::Context &context)
{
    const Rig rig = rigOf(target);
    if (rig == Rig::None) {
        context.error =
            QStringLiteral("the target of a TransformTrack cannot be %1: it must be an Item or a Qt Quick 3D node")
                .arg(describe(target));
        return nullptr;
    }
    auto bound = std::make_unique<BoundClips>(transform, rig, *context.rests);
    for (const PosePart &part : partsOf(rig)) {
        if (transform.stacks[part.channel].isEmpty())
            continue;
        BoundTrack::Binding &binding = bound->bindings.emplace_back();
        binding.part = &part;
        binding.channel = context.channels.find(target, QString::fromLatin1(part.name), &context.error);
        if (!binding.channel)
            return nullptr;
    }
    if (bound->bindings.empty())
        return nullptr;
    for (const format::Operand &place : transform.places) {
        if (!bound->add(context.references.resolve(place), &context.error))
            return nullptr;
    }
    return bound;
}

} // namespace pirouette
