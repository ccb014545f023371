#pragma once

#include "engine/properties/channel_table.h"
#include "engine/timeline/compiled_timeline.h"
#include "engine/timeline/references.h"
#include "engine/timeline/rig.h"

namespace pirouette {

/// A track in one run: its keys have their meaning, and its properties their channels.
class BoundTrack
{
public:
    /// One property that the track drives.
    struct Binding : Stake {
        bool inherited = false;
        ChannelRef channel;
        /// Null if the property is no part of the target's pose.
        const PosePart *part = nullptr;
        PropertyValue rest;
    };

    struct Context {
        ChannelTable &channels;
        References &references;
        /// Null if no track of the run reads places.
        const RestPoses *rests;
        /// Set when binding fails.
        QString error;
    };

    virtual ~BoundTrack() = default;

    /// Follows the reading of the rest values.
    virtual void readPlaces() {}
    virtual void render(const Pass &pass, Nanos time) = 0;
    virtual bool findLane(Nanos /*time*/, Nanos /*length*/, Lane &) const { return false; }

    /// Null once it is destroyed.
    QObject *target() const { return bindings.front().channel->object(); }

    /// Never empty, and never resized once claims point into it.
    std::vector<Binding> bindings;
};

/// Each gives null for a track that has nothing to drive, and for an error.
std::unique_ptr<BoundTrack> bindKeys(const CompiledTimeline::Track &track, QObject &target,
                                     BoundTrack::Context &context);
std::unique_ptr<BoundTrack> bindClips(const CompiledTimeline::Transform &transform, QObject &target,
                                      BoundTrack::Context &context);

} // namespace pirouette
