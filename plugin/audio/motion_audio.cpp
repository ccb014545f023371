#include "audio/motion_audio.h"

#include "engine/sound/speaker.h"
#include "types/bad_input.h"

namespace pirouette {

MotionAudio *MotionAudio::create(QQmlEngine *, QJSEngine *)
{
    auto *audio = new MotionAudio;
    connect(&shared(), &MotionAudio::volumeChanged, audio, &MotionAudio::volumeChanged);
    connect(&shared(), &MotionAudio::mutedChanged, audio, &MotionAudio::mutedChanged);
    return audio;
}

MotionAudio &MotionAudio::shared()
{
    static MotionAudio audio;
    return audio;
}

void MotionAudio::setVolume(double volume)
{
    if (volume == this->volume() || !checkRange(this, "volume", volume, 0, 1))
        return;
    shared().m_volume = volume;
    apply();
    emit shared().volumeChanged();
}

void MotionAudio::setMuted(bool muted)
{
    if (std::exchange(shared().m_muted, muted) == muted)
        return;
    apply();
    emit shared().mutedChanged();
}

void MotionAudio::apply() const
{
    Speaker::instance()->setGain(muted() ? 0 : volume());
}

} // namespace pirouette
