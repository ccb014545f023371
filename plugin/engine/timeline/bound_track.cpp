#include "engine/timeline/bound_track.h"

#include "engine/states/state_blend.h"
#include "engine/timeline/rig.h"

#include <QVarLengthArray>

namespace pirouette {

Output *TrackBinding::addOutput(QObject &target, const QString &property, bool additive)
{
    ChannelRef channel = channels.find(target, property, &error);
    if (channel && additive && (channel->kind() == ValueKind::Other || channel->kind() == ValueKind::Quaternion)) {
        error = QStringLiteral("\"%1\" cannot be additive: it must be a number, a colour, a point or a vector")
                    .arg(property);
        return nullptr;
    }
    if (channel && additive)
        channel = ChannelTable::layerOver(*channel, nullptr);
    if (channel && router)
        channel = router->route(channel);
    const auto leaf = static_cast<std::uint32_t>(node.branch->tracks.size());
    return channel ? &node.outputs.emplace_back(Output{.channel = std::move(channel), .node = &node, .leaf = leaf})
                   : nullptr;
}

bool bindTracks(TrackBinding &binding)
{
    const CompiledTimeline &timeline = *binding.node.plan->timeline;
    QVarLengthArray<std::pair<const CompiledTimeline::Track *, QObject *>, 8> tracks;
    for (const CompiledTimeline::Track &track : timeline.tracks) {
        const QVariant given = binding.references.resolve(track.target);
        if (QObject *target = objectOf(given)) {
            tracks.emplace_back(&track, target);
        } else if (given.isValid() && !isObject(given)) {
            binding.error = QStringLiteral("the target \"%1\" cannot be %2: it must be an object")
                                .arg(track.target.key, describe(given));
            return false;
        }
    }
    // Parents move before their children, whose places are mapped through them.
    if (timeline.hasTransforms)
        std::ranges::stable_sort(tracks, {}, [](const auto &entry) { return depthOf(*entry.second); });
    for (const auto &[track, target] : tracks) {
        if (auto bound = track->transform ? bindClips(*track, *target, binding) : bindKeys(*track, *target, binding))
            binding.node.branch->tracks.push_back(std::move(bound));
        if (!binding.error.isEmpty())
            return false;
    }
    return true;
}

} // namespace pirouette
