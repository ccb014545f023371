#include "types/timeline/timeline_tracks.h"

namespace pirouette {

format::Track TransformTrack::track() const
{
    format::Track track{.kind = format::Track::Kind::Transform, .target = targetOperand(), .additive = additive()};
    for (const TweenClip *clip : m_clips.all())
        track.clips.append(clip->clip());
    return track;
}

format::Track PropertyTrack::track() const
{
    format::Track track{.kind = format::Track::Kind::Property,
                        .target = targetOperand(),
                        .property = m_property,
                        .additive = additive()};
    for (const KeyPoint *key : m_keys.all())
        track.keys.append(key->key());
    return track;
}

} // namespace pirouette
