#include "audio/sound_track.h"

#include "types/bad_input.h"
#include "types/source_url.h"

namespace pirouette {

void SoundClip::setSource(const QUrl &source)
{
    m_source = source;
    const QUrl url = urlOfSource(this, source);
    m_held = SoundSource(url);
    assign(m_clip.source, url.toString(QUrl::FullyEncoded));
}

void SoundClip::setVolume(double volume)
{
    if (checkRange(this, "volume", volume, 0, format::loudest))
        assign(m_clip.volume, volume);
}

format::Track SoundTrack::track() const
{
    format::Track track{.kind = format::Track::Kind::Sound};
    for (const SoundClip *clip : m_clips.all())
        track.sounds.append(clip->clip());
    return track;
}

} // namespace pirouette
