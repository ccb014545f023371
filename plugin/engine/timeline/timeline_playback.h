#pragma once

#include "engine/timeline/bound_track.h"

namespace pirouette {

/// The playback of a TimelineDirector: its tracks, over the rest pose of their targets.
class TimelinePlayback final : public Playback
{
public:
    /// `rests` is shared by all timelines of a run. It may be null if none of them has a transform track.
    TimelinePlayback(Timing timing, std::shared_ptr<const CompiledTimeline> timeline, std::shared_ptr<RestPoses> rests);

    /// False, with the reason in `error`, if a reference or a property does not fit.
    bool bind(ChannelTable &channels, References &references, QString *error);
    /// Takes over the rest pose that an earlier run of the same director has read. With `restoreOthers`, what only
    /// the earlier one drove goes back to it.
    void inherit(const TimelinePlayback &earlier, bool restoreOthers);

    bool mentions(const QObject &object) const override;
    const PropertyValue *findRest(const Channel &channel) const override;

    /// Gets the marker and its index.
    std::function<void(const format::Marker &, int)> onMarker;
    bool restoreOnStop = false;

private:
    template <typename Function>
    void forEachBinding(const Function &function) const;

    void prepare(const Pass &pass, QSet<const Channel *> *driven) override;
    void capture(Run &run) override;
    void claim(Run &run) override;
    void release() override;
    void render(const Pass &pass, Nanos local) override;
    void rewind(const Pass &pass) override;
    void runEnded(const Pass &pass) override;
    void emitMarker(Run &run, int index) override;
    bool findLane(const Run &run, Nanos local, Lane &lane) const override;
    void writeRest(const Pass &pass);

    std::shared_ptr<const CompiledTimeline> m_timeline;
    std::shared_ptr<RestPoses> m_rests;
    std::vector<std::unique_ptr<BoundTrack>> m_tracks;
    std::vector<BoundTrack::Binding> m_leftovers;
};

} // namespace pirouette
