#include "engine/playback/tween.h"

#include "engine/frame_list.h"
#include "engine/playback/run.h"

#include <QQuickItem>

namespace pirouette {
namespace {

/// Finds a strand's counterpart in another list, which nearly always has the same order.
class StrandMatcher
{
public:
    explicit StrandMatcher(const std::vector<Tween::Strand> &strands) : m_strands(strands) {}

    const Tween::Strand *find(const Tween::Strand &strand, std::size_t index)
    {
        const Tween::Strand *found = index < m_strands.size() ? &m_strands[index] : nullptr;
        if (!found || found->channel.get() != strand.channel.get()) {
            if (m_byChannel.isEmpty()) {
                for (const Tween::Strand &other : m_strands)
                    m_byChannel.insert(other.channel.get(), &other);
            }
            found = m_byChannel.value(strand.channel.get());
        }
        return found && found->kind == strand.kind ? found : nullptr;
    }

private:
    const std::vector<Tween::Strand> &m_strands;
    QHash<const Channel *, const Tween::Strand *> m_byChannel;
};

} // namespace

Tween::Tween(const Timing &timing, Nanos duration, Easing curve, Mixing colours, std::vector<Strand> strands)
    : Playback(timing),
      m_strands(std::move(strands)),
      m_curve(std::move(curve)),
      m_duration(duration),
      m_colours(colours)
{
    for (Strand &strand : m_strands)
        strand.node = this;
}

Tween::Extras &Tween::extras()
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

void Tween::inherit(const Tween &earlier)
{
    StrandMatcher matcher(earlier.m_strands);
    std::vector<Numbers> found;
    for (std::size_t i = 0; i < m_strands.size(); ++i) {
        Strand &strand = m_strands[i];
        const Strand *old = matcher.find(strand, i);
        if (!old)
            continue;
        if (strand.goal == Strand::Goal::Present && old->goal != Strand::Goal::Relative) {
            strand.to = old->to;
            strand.goal = Strand::Goal::Given;
        }
        if (!earlier.isCaptured())
            continue;
        if (!std::exchange(strand.hasFrom, true))
            strand.from = old->from;
        if (earlier.m_extras && !earlier.m_extras->found.empty())
            found.push_back(earlier.m_extras->found[static_cast<std::size_t>(old - earlier.m_strands.data())]);
    }
    if (found.size() == m_strands.size()) {
        extras().found = std::move(found);
        setCaptured();
    }
}

void Tween::retarget(const std::vector<Strand> &strands, Nanos time)
{
    const Timing::Place place = timing().locate(time);
    const bool moving = isClaiming() && place.local >= 0 && place.local < timing().length;
    const double share = jumpShareAt(time, place.local);
    StrandMatcher matcher(strands);
    std::vector<Numbers> jumps(moving ? m_strands.size() : 0);
    for (std::size_t i = 0; i < m_strands.size(); ++i) {
        const double eased = moving ? m_curve(shareOf(place.local - m_strands[i].offset, m_duration)) : 0;
        const Numbers shown = valueOf(i, eased, share);
        const Strand *fresh = matcher.find(m_strands[i], i);
        if (fresh && fresh->goal != Strand::Goal::Present) {
            m_strands[i].to = fresh->to;
            m_strands[i].goal = fresh->goal;
        }
        if (moving)
            jumps[i] = shown - valueOf(i, eased, 0);
    }
    if (moving || m_extras) {
        extras().jumps = std::move(jumps);
        extras().jumpedAt = place;
    }
}

double Tween::jumpShareAt(Nanos time, Nanos local) const
{
    if (!m_extras || m_extras->jumps.empty() || timing().locate(time).loop != m_extras->jumpedAt.loop)
        return 0;
    // It fades toward both ends of the loop, so that a run that turns round also ends exactly.
    const Nanos peak = m_extras->jumpedAt.local;
    return local >= peak ? 1 - shareOf(local - peak, timing().length - peak) : shareOf(local, peak);
}

Numbers Tween::goalOf(const Strand &strand) const
{
    return strand.goal == Strand::Goal::Relative ? movedBy(strand.from, strand.to, mixingOf(strand.kind)) : strand.to;
}

Numbers Tween::valueOf(std::size_t index, double eased, double jumpShare) const
{
    const Strand &strand = m_strands[index];
    const Numbers value = mix(strand.from, goalOf(strand), eased, mixingOf(strand.kind, m_colours));
    return jumpShare == 0 ? value : value + m_extras->jumps[index] * jumpShare;
}

double Tween::easedAt(Nanos local) const
{
    return m_curve(shareOf(local - m_strands.front().offset, m_duration));
}

QVariant Tween::valueAt(Nanos time, Nanos local) const
{
    const Strand &strand = m_strands.front();
    if (!strand.hasFrom && !isCaptured())
        return toVariant(strand.channel->read().numbers, strand.kind);
    return toVariant(valueOf(0, easedAt(local), jumpShareAt(time, local)), strand.kind);
}

bool Tween::mentions(const QObject &object) const
{
    return std::ranges::any_of(
        m_strands, [&](const Strand &strand) { return strand.channel && strand.channel->object() == &object; });
}

void Tween::prepare(const Pass &pass, QSet<const Channel *> *driven)
{
    for (Strand &strand : m_strands) {
        if (strand.goal == Strand::Goal::Present)
            strand.to = strand.channel->readSettled(pass.run).numbers;
    }
    if (!driven || !m_strands.front().channel)
        return;
    const double eased = m_curve(0);
    for (std::size_t i = 0; i < m_strands.size(); ++i) {
        const Strand &strand = m_strands[i];
        if (driven->contains(strand.channel.get()))
            continue;
        driven->insert(strand.channel.get());
        if (!strand.hasFrom)
            continue;
        const Numbers first = valueOf(i, eased, 0);
        if (isCaptured())
            m_extras->found[i] = first;
        if (pass.mayWrite(*strand.channel))
            strand.channel->write(first);
    }
}

void Tween::capture(Run &run)
{
    const bool nested = this != &run.root() && m_strands.front().channel;
    if (nested)
        extras().found.resize(m_strands.size());
    for (std::size_t i = 0; i < m_strands.size(); ++i) {
        Strand &strand = m_strands[i];
        if (strand.hasFrom && !nested)
            continue;
        const Numbers present = strand.channel->readSettled(run).numbers;
        if (nested)
            m_extras->found[i] = present;
        if (!strand.hasFrom)
            strand.from = present;
    }
}

void Tween::claim(Run &run)
{
    m_held = 0;
    for (Strand &strand : m_strands) {
        strand.lost = strand.channel && !strand.channel->object();
        if (!strand.channel || strand.lost)
            continue;
        ++m_held;
        run.claim(*strand.channel, strand);
    }
}

void Tween::release()
{
    for (const Strand &strand : m_strands) {
        if (strand.channel && !strand.lost)
            strand.channel->release(static_cast<const Stake *>(&strand));
    }
    if (m_extras && timing().locate(time()).local % std::max<Nanos>(1, timing().length) == 0)
        m_extras->jumps.clear();
}

void Tween::runEnded(const Pass &)
{
    for (Strand &strand : m_strands)
        strand.lost = false;
}

bool Tween::isPosition(std::size_t index) const
{
    if (index + 1 >= m_strands.size())
        return false;
    const Strand &x = m_strands[index];
    const Strand &y = m_strands[index + 1];
    return x.channel->itemOfX() && x.channel->itemOfX() == y.channel->itemOfY() && x.offset == y.offset && !x.lost &&
           !y.lost;
}

void Tween::render(const Pass &pass, Nanos local)
{
    if (!m_strands.front().channel)
        return;
    const double jumpShare = jumpShareAt(time(), local);
    double x = -1;
    double eased = 0;
    for (std::size_t i = 0; i < m_strands.size() && !pass.isStale(); ++i) {
        const Strand &strand = m_strands[i];
        if (strand.lost || (!strand.hasFrom && !isCaptured()))
            continue;
        if (const double own = shareOf(local - strand.offset, m_duration); own != x) {
            x = own;
            eased = m_curve(x);
        }
        if (!pass.mayWrite(*strand.channel))
            continue;
        const Numbers value = valueOf(i, eased, jumpShare);
        if (isCaptured() && isPosition(i) && pass.mayWrite(*m_strands[i + 1].channel)) {
            const double y = valueOf(++i, eased, jumpShare).x;
            if (std::isfinite(value.x + y))
                strand.channel->itemOfX()->setPosition({value.x, y});
        } else {
            strand.channel->write(value);
        }
    }
}

void Tween::rewind(const Pass &pass)
{
    for (std::size_t i = 0; m_extras && i < m_extras->found.size(); ++i) {
        if (!m_strands[i].lost && pass.mayWrite(*m_strands[i].channel))
            m_strands[i].channel->write(m_extras->found[i]);
    }
    Playback::rewind(pass);
}

bool Tween::findLane(const Run &run, Nanos, Lane &lane) const
{
    const Strand &first = m_strands.front();
    const auto isWritable = [&run](const Strand &strand) {
        return strand.channel && strand.kind == ValueKind::Real && !strand.lost && strand.channel->owner() == &run;
    };
    if (m_strands.size() > 2 || !std::ranges::all_of(m_strands, isWritable) ||
        (m_strands.size() == 2 && !isPosition(0)) || (m_extras && !m_extras->jumps.empty()))
        return false;
    lane.begin = first.offset;
    lane.end = first.offset + m_duration;
    lane.curve = m_curve;
    lane.channel = first.channel.get();
    lane.from = first.from.x;
    lane.delta = goalOf(first).x - lane.from;
    if (m_strands.size() == 2) {
        lane.output = Lane::Output::Position;
        lane.item = first.channel->itemOfX();
        lane.fromY = m_strands.back().from.x;
        lane.deltaY = goalOf(m_strands.back()).x - lane.fromY;
    }
    return true;
}

} // namespace pirouette
