#include "types/timeline/nested_track.h"

#include "types/bad_input.h"

namespace pirouette {

format::NestedClip NestedClip::clip() const
{
    format::NestedClip clip = m_clip;
    clip.director = QVariant::fromValue(QPointer<QObject>(m_timeline));
    for (auto given = m_references.begin(); given != m_references.end(); ++given)
        clip.references[given.key()].value = *given;
    for (auto given = m_referenceKeys.begin(); given != m_referenceKeys.end(); ++given)
        clip.references[given.key()].key = given->toString();
    return clip;
}

void NestedClip::setSpeed(double speed)
{
    if (checkRange(this, "speed", speed, format::NestedClip::slowest, format::NestedClip::fastest))
        assign(m_clip.speed, speed);
}

void NestedClip::setLoops(int loops)
{
    if (checkRange(this, "loops", loops, 1, format::NestedClip::mostLoops))
        assign(m_clip.loops, loops);
}

format::Track NestedTrack::track() const
{
    format::Track track{.kind = format::Track::Kind::Nested};
    for (const NestedClip *clip : m_clips.all())
        track.nested.append(clip->clip());
    return track;
}

} // namespace pirouette
