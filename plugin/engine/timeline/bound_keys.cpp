#include "engine/frame_list.h"
#include "engine/timeline/bound_track.h"

namespace pirouette {
namespace {

class BoundKeys final : public BoundTrack
{
public:
    explicit BoundKeys(const std::vector<CompiledTimeline::Key> &keys) : m_keys(keys)
    {
        m_numbers.reserve(keys.size());
    }

    /// Takes the next key's value, where invalid is the rest value. False if the property cannot hold it.
    bool add(const QVariant &value)
    {
        if (channel().kind() == ValueKind::Other) {
            m_others.push_back(value);
            const QMetaType type = channel().metaType();
            return !value.isValid() || isObject(value) || type == QMetaType::fromType<QVariant>() ||
                   value.canConvert(type);
        }
        const auto numbers = toNumbers(value, channel().kind());
        m_numbers.push_back(numbers.value_or(Numbers(NAN)));
        return numbers || !value.isValid();
    }

    void render(const Pass &pass, Nanos time) override
    {
        if (channel().kind() != ValueKind::Other) {
            const Numbers value = numbersAt(time);
            if (pass.mayWrite(channel()))
                channel().write(value);
        } else if (pass.mayWrite(channel())) {
            const QVariant &value = m_others[std::max<std::size_t>(1, reached(time)) - 1];
            channel().write(value.isValid() ? PropertyValue{.other = unguarded(value)} : bindings.front().rest);
        }
    }

    bool findLane(Nanos time, Nanos length, Lane &lane) const override
    {
        if (channel().kind() != ValueKind::Real)
            return false;
        const std::size_t next = reached(time);
        const bool isAfterLast = next == m_keys.size();
        lane.channel = &channel();
        lane.begin = next == 0 ? 0 : m_keys[next - 1].time;
        lane.end = isAfterLast ? length : m_keys[next].time;
        lane.from = numbersOf(next == 0 ? 0 : next - 1).x;
        if (!isAfterLast) {
            lane.delta = numbersOf(next).x - lane.from;
            lane.curve = m_keys[next].curve;
        }
        return true;
    }

private:
    Channel &channel() const { return *bindings.front().channel; }

    /// How many keys lie at or before `time`.
    std::size_t reached(Nanos time) const
    {
        return static_cast<std::size_t>(std::ranges::upper_bound(m_keys, time, {}, &CompiledTimeline::Key::time) -
                                        m_keys.begin());
    }

    const Numbers &numbersOf(std::size_t key) const
    {
        return std::isnan(m_numbers[key].x) ? bindings.front().rest.numbers : m_numbers[key];
    }

    Numbers numbersAt(Nanos time) const
    {
        const std::size_t next = reached(time);
        if (next == 0 || next == m_keys.size())
            return numbersOf(next == 0 ? 0 : next - 1);
        const Nanos begin = m_keys[next - 1].time;
        // A key has its own value at its time, whatever the next curve begins with.
        const double eased = time == begin ? 0 : m_keys[next].curve(shareOf(time - begin, m_keys[next].time - begin));
        return mix(numbersOf(next - 1), numbersOf(next), eased, mixingOf(channel().kind()));
    }

    const std::vector<CompiledTimeline::Key> &m_keys;
    /// One of these has a value for each key.
    std::vector<Numbers> m_numbers;
    std::vector<QVariant> m_others;
};

} // namespace

std::unique_ptr<BoundTrack> bindKeys(const CompiledTimeline::Track &track, QObject &target,
                                     BoundTrack::Context &context)
{
    if (track.keys.empty())
        return nullptr;
    ChannelRef channel = context.channels.find(target, track.property, &context.error);
    if (!channel)
        return nullptr;
    const ValueKind kind = channel->kind();
    auto bound = std::make_unique<BoundKeys>(track.keys);
    BoundTrack::Binding &binding = bound->bindings.emplace_back();
    if (context.rests && kind != ValueKind::Other)
        binding.part = findPart(rigOf(target), track.property);
    binding.channel = std::move(channel);
    for (const CompiledTimeline::Key &key : track.keys) {
        const QVariant value = context.references.resolve(key.value);
        if (!bound->add(value)) {
            context.error = QStringLiteral("the key of \"%1\" at %2 ms cannot be %3: it must be %4")
                                .arg(track.property, QString::number(toMs(key.time)), describe(value), describe(kind));
            return nullptr;
        }
    }
    return bound;
}

} // namespace pirouette
