#include "engine/timeline/bound_track.h"
#include "engine/timeline/rig.h"

namespace pirouette {
namespace {

class BoundKeys final : public BoundTrack
{
public:
    explicit BoundKeys(const CompiledTimeline::Track &track) : m_track(track) { m_numbers.reserve(track.keys.size()); }

    /// Takes the next key's value, where invalid is the rest value. False if the property cannot hold it.
    bool add(const QVariant &value, const Channel &channel)
    {
        if (channel.kind() == ValueKind::Other) {
            m_others.push_back(value);
            const QMetaType type = channel.metaType();
            return !value.isValid() || isObject(value) || type == QMetaType::fromType<QVariant>() ||
                   value.canConvert(type);
        }
        const auto numbers = toNumbers(value, channel.kind());
        m_numbers.push_back(numbers.value_or(Numbers(NAN)));
        return numbers || !value.isValid();
    }

    Segment segmentAt(Outputs outputs, Nanos local) override
    {
        const Output &output = *outputs.front();
        const std::vector<CompiledTimeline::Keyframe> &keys = m_track.keys;
        const std::size_t next = reached(local);
        if (m_numbers.empty())
            return {};
        if (next == 0)
            return Segment::constant(numbersOf(0, output), {-never, keys.front().time});
        const Nanos begin = keys[next - 1].time;
        // A key has its own value at its time, whatever the next curve begins with.
        if (next == keys.size() || local == begin)
            return Segment::constant(numbersOf(next - 1, output), {begin, next == keys.size() ? never : begin});
        return {numbersOf(next - 1, output), numbersOf(next, output),          &keys[next].curve,       begin,
                keys[next].time - begin,     mixingOf(output.channel->kind()), {begin, keys[next].time}};
    }

    QVariant otherAt(const Output &output, Nanos local) const override
    {
        const QVariant &value = m_others[std::max<std::size_t>(1, reached(local)) - 1];
        return value.isValid() ? unguarded(value) : output.base().other;
    }

    SpanIndex::Span movingSpan() const override { return {m_track.keys.front().time, m_track.keys.back().time}; }
    bool endsAtRest(const Output &) const override { return !m_numbers.empty() && std::isnan(m_numbers.back().x); }

    bool isAdditive() const override { return m_track.additive; }

    const PosePart *posePartOf(const Output &output) const override
    {
        return m_numbers.empty() ? nullptr : findPart(rigOf(*output.channel->object()), m_track.property);
    }

private:
    /// How many keys lie at or before `time`.
    std::size_t reached(Nanos time) const
    {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(m_track.keys, time, {}, &CompiledTimeline::Keyframe::time) - m_track.keys.begin());
    }

    Numbers numbersOf(std::size_t key, const Output &output) const
    {
        return std::isnan(m_numbers[key].x) ? output.base().numbers : m_numbers[key];
    }

    const CompiledTimeline::Track &m_track;
    /// One of these has a value for each key.
    std::vector<Numbers> m_numbers;
    std::vector<QVariant> m_others;
};

} // namespace

std::unique_ptr<BoundTrack> bindKeys(const CompiledTimeline::Track &track, QObject &target, TrackBinding &binding)
{
    const Output *output = track.keys.empty() ? nullptr : binding.addOutput(target, track.property, track.additive);
    if (!output)
        return nullptr;
    auto bound = std::make_unique<BoundKeys>(track);
    for (const CompiledTimeline::Keyframe &key : track.keys) {
        const QVariant value = binding.references.resolve(key.value);
        if (!bound->add(value, *output->channel)) {
            binding.error = QStringLiteral("the key of \"%1\" at %2 ms cannot be %3: it must be %4")
                                .arg(track.property, QString::number(toMs(key.time)), describe(value),
                                     describe(output->channel->kind()));
            return nullptr;
        }
    }
    return bound;
}

} // namespace pirouette
