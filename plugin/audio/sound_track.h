#pragma once

#include "engine/sound/sound_source.h"
#include "types/timeline/timeline_tracks.h"

#include <QUrl>

namespace pirouette {

/// A sound at a time, in a SoundTrack. It is heard while its timeline plays forwards.
class SoundClip : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY changed FINAL)
    /// Default 0.
    Q_PROPERTY(double start READ start WRITE setStart NOTIFY changed FINAL)
    /// Default 0: the whole sound, which then adds nothing to the timeline's length.
    Q_PROPERTY(double duration READ duration WRITE setDuration NOTIFY changed FINAL)
    /// Default 1.
    Q_PROPERTY(double volume READ volume WRITE setVolume NOTIFY changed FINAL)
    /// How much of the sound's start is left out. Default 0.
    Q_PROPERTY(double trim READ trim WRITE setTrim NOTIFY changed FINAL)
    /// Default 0.
    Q_PROPERTY(double fadeIn READ fadeIn WRITE setFadeIn NOTIFY changed FINAL)
    Q_PROPERTY(double fadeOut READ fadeOut WRITE setFadeOut NOTIFY changed FINAL)
    /// Whether the sound repeats until the clip ends. Default false.
    Q_PROPERTY(bool loop READ loop WRITE setLoop NOTIFY changed FINAL)

public:
    using TimelinePart::TimelinePart;

    format::SoundClip clip() const { return m_clip; }

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    double start() const { return m_clip.start; }
    void setStart(double ms) { assignTime("start", m_clip.start, ms); }
    double duration() const { return m_clip.duration; }
    void setDuration(double ms) { assignTime("duration", m_clip.duration, ms); }
    double volume() const { return m_clip.volume; }
    void setVolume(double volume);
    double trim() const { return m_clip.trim; }
    void setTrim(double ms) { assignTime("trim", m_clip.trim, ms); }
    double fadeIn() const { return m_clip.fadeIn; }
    void setFadeIn(double ms) { assignTime("fadeIn", m_clip.fadeIn, ms); }
    double fadeOut() const { return m_clip.fadeOut; }
    void setFadeOut(double ms) { assignTime("fadeOut", m_clip.fadeOut, ms); }
    bool loop() const { return m_clip.loop; }
    void setLoop(bool on) { assign(m_clip.loop, on); }

private:
    format::SoundClip m_clip;
    QUrl m_source;
    /// It is read ahead of the first run, and stays read between runs.
    SoundSource m_held;
};

/// Holds SoundClips. Those that overlap are all heard.
class SoundTrack : public pirouette::TimelineTrack
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "clips")

    Q_PROPERTY(QQmlListProperty<pirouette::SoundClip> clips READ clips FINAL)

public:
    using TimelineTrack::TimelineTrack;

    format::Track track() const override;
    QQmlListProperty<SoundClip> clips() { return m_clips.property(this); }

private:
    ObjectList<SoundClip> m_clips;
};

} // namespace pirouette
