#pragma once

#include "engine/playback/node.h"
#include "engine/properties/channel_table.h"
#include "engine/timeline/compiled_timeline.h"
#include "engine/timeline/references.h"

namespace pirouette {

/// The outputs of a run's tracks, in order of their objects. The clips that have an object as a place share one, and
/// fill it in when they first need a rest pose.
using MovedObjects = std::vector<std::pair<const QObject *, const Output *>>;

class StateBlend;

struct TrackBinding {
    /// Gets the tracks and their outputs.
    Node &node;
    ChannelTable &channels;
    References &references;
    /// One for the whole run, made on first use.
    std::shared_ptr<MovedObjects> &moved;
    /// Set if a reference or a property does not fit.
    QString error;
    /// If set, the tracks write through it.
    StateBlend *router = nullptr;

    /// For the track that is added next. Null on an error.
    Output *addOutput(QObject &target, const QString &property, bool additive);
};

/// Binds all tracks of the node's timeline. False on an error.
bool bindTracks(TrackBinding &binding);

/// Each gives null for a track that has nothing to drive, and for an error.
std::unique_ptr<BoundTrack> bindKeys(const CompiledTimeline::Track &track, QObject &target, TrackBinding &binding);
std::unique_ptr<BoundTrack> bindClips(const CompiledTimeline::Track &track, QObject &target, TrackBinding &binding);

} // namespace pirouette
