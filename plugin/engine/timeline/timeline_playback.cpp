#include "engine/timeline/timeline_playback.h"

#include "engine/playback/run.h"

namespace pirouette {
namespace {

using Binding = BoundTrack::Binding;

Timing lasting(Timing timing, Nanos length)
{
    timing.length = length;
    return timing;
}

} // namespace

TimelinePlayback::TimelinePlayback(Timing timing, std::shared_ptr<const CompiledTimeline> timeline,
                                   std::shared_ptr<RestPoses> rests)
    : Playback(lasting(timing, timeline->length)), m_timeline(std::move(timeline)), m_rests(std::move(rests))
{
}

template <typename Function>
void TimelinePlayback::forEachBinding(const Function &function) const
{
    for (const auto &track : m_tracks) {
        for (Binding &binding : track->bindings)
            function(binding);
    }
}

bool TimelinePlayback::bind(ChannelTable &channels, References &references, QString *error)
{
    BoundTrack::Context context{channels, references, m_rests.get(), {}};
    m_tracks.reserve(m_timeline->tracks.size());
    for (const CompiledTimeline::Track &track : m_timeline->tracks) {
        const QVariant given = references.resolve(track.target);
        if (QObject *target = objectOf(given)) {
            if (auto bound =
                    track.transform ? bindClips(*track.transform, *target, context) : bindKeys(track, *target, context))
                m_tracks.push_back(std::move(bound));
        } else if (given.isValid() && !isObject(given)) {
            context.error = QStringLiteral("the target \"%1\" cannot be %2: it must be an object")
                                .arg(track.target.key, describe(given));
        }
        if (!context.error.isEmpty()) {
            *error = context.error;
            return false;
        }
    }
    // Parents move before their children, whose places are mapped through them.
    if (m_timeline->hasTransforms)
        std::ranges::stable_sort(m_tracks, {}, [](const auto &track) { return depthOf(*track->target()); });
    forEachBinding([this](Binding &binding) { binding.node = this; });
    return true;
}

void TimelinePlayback::inherit(const TimelinePlayback &earlier, bool restoreOthers)
{
    QHash<const Channel *, const Binding *> known;
    earlier.forEachBinding([&](const Binding &binding) {
        if (earlier.isCaptured() || binding.inherited)
            known.insert(binding.channel.get(), &binding);
    });
    auto unused = known;
    forEachBinding([&](Binding &binding) {
        if (const Binding *old = known.value(binding.channel.get())) {
            binding.rest = old->rest;
            binding.inherited = true;
            unused.remove(binding.channel.get());
        }
    });
    if (restoreOthers) {
        for (const Binding *binding : std::as_const(unused))
            m_leftovers.push_back(*binding);
    }
}

bool TimelinePlayback::mentions(const QObject &object) const
{
    return Playback::mentions(object) ||
           std::ranges::any_of(m_tracks, [&](const auto &track) { return track->target() == &object; });
}

const PropertyValue *TimelinePlayback::findRest(const Channel &channel) const
{
    const PropertyValue *rest = nullptr;
    forEachBinding([&](const Binding &binding) {
        if (isCaptured() && binding.channel.get() == &channel)
            rest = &binding.rest;
    });
    return rest ? rest : Playback::findRest(channel);
}

void TimelinePlayback::prepare(const Pass &pass, QSet<const Channel *> *driven)
{
    for (const Binding &binding : std::exchange(m_leftovers, {})) {
        if (!binding.channel->owner())
            binding.channel->write(binding.rest);
    }
    const bool isRoot = this == &pass.run.root();
    if (isRoot) {
        capture(pass.run);
        setCaptured();
        if (driven)
            render(pass, 0);
    }
    QSet<const Channel *> own;
    if (driven || hasChildren()) {
        driven = driven ? driven : &own;
        forEachBinding([&](const Binding &binding) {
            if (!isRoot && binding.inherited && !driven->contains(binding.channel.get()) &&
                pass.mayWrite(*binding.channel))
                binding.channel->write(binding.rest);
            driven->insert(binding.channel.get());
        });
    }
    Playback::prepare(pass, driven);
}

void TimelinePlayback::capture(Run &run)
{
    forEachBinding([&](Binding &binding) {
        // A seek claims nothing, so the timelines around a nested one are asked too.
        const PropertyValue *shared = this == &run.root() ? nullptr : run.root().findRest(*binding.channel);
        shared = shared ? shared : binding.channel->sharedRest();
        if (shared)
            binding.rest = *shared;
        else if (!binding.inherited)
            binding.rest = binding.channel->readSettled(run);
        if (!m_rests || !binding.part)
            return;
        auto pose = m_rests->find(binding.channel->object());
        if (pose == m_rests->end())
            pose = m_rests->insert(binding.channel->object(), openPose());
        if (std::isnan(binding.part->take(*pose).x))
            binding.part->put(*pose, binding.rest.numbers);
    });
    for (const auto &track : m_tracks)
        track->readPlaces();
}

void TimelinePlayback::claim(Run &run)
{
    forEachBinding([&run](const Binding &binding) {
        if (binding.channel->object())
            run.claim(*binding.channel, binding, &binding.rest);
    });
    // A run may set out from a seek that was made long ago.
    if (this == &run.root() && timing().delay == 0) {
        for (const auto &track : m_tracks)
            track->readPlaces();
    }
}

void TimelinePlayback::release()
{
    forEachBinding([](const Binding &binding) { binding.channel->release(static_cast<const Stake *>(&binding)); });
}

void TimelinePlayback::render(const Pass &pass, Nanos local)
{
    if (!isCaptured())
        return;
    for (std::size_t i = 0; i < m_tracks.size() && !pass.isStale(); ++i)
        m_tracks[i]->render(pass, std::max<Nanos>(0, local));
}

void TimelinePlayback::writeRest(const Pass &pass)
{
    rewindChildren(pass);
    forEachBinding([&](const Binding &binding) {
        if (isCaptured() && pass.mayWrite(*binding.channel))
            binding.channel->write(binding.rest);
    });
}

void TimelinePlayback::rewind(const Pass &pass)
{
    writeRest(pass);
    Playback::rewind(pass);
}

void TimelinePlayback::runEnded(const Pass &pass)
{
    if (restoreOnStop)
        writeRest({.run = pass.run, .stamp = pass.stamp, .strict = false, .yields = true});
}

void TimelinePlayback::emitMarker(Run &, int index)
{
    onMarker(m_timeline->markers[index], index);
}

bool TimelinePlayback::findLane(const Run &run, Nanos local, Lane &lane) const
{
    return m_tracks.size() == 1 && m_tracks.front()->bindings.front().channel->owner() == &run &&
           m_tracks.front()->findLane(local, timing().length, lane);
}

} // namespace pirouette
