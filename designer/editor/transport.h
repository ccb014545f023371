#pragma once

#include "document/timeline/timeline_queries.h"
#include "types/playback/procedure.h"

namespace pirouette::designer {

/// The playhead, and what moves it. Times are milliseconds.
class Transport : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    /// It may be past `length`, where the next key goes.
    Q_PROPERTY(double time READ time WRITE seek NOTIFY timeChanged FINAL)
    Q_PROPERTY(double length READ length NOTIFY rangeChanged FINAL)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged FINAL)
    /// Whether playing repeats the loop range. It is for previewing, and is not saved.
    Q_PROPERTY(bool looping READ looping WRITE setLooping NOTIFY rangeChanged FINAL)

public:
    explicit Transport(QObject *parent);

    double time() const { return m_time; }
    /// Pauses, and goes there.
    void seek(double time);
    double length() const { return m_length; }
    bool playing() const { return m_playing; }
    void setPlaying(bool playing);
    bool looping() const { return m_looping; }
    void setLooping(bool looping);
    /// What playing covers: the range that was set, while looping; else the whole timeline.
    TimeSpan range() const;
    /// Turns looping on. Nothing stands for the whole timeline.
    void setRange(std::optional<TimeSpan> range);

    Q_INVOKABLE void stepFrames(int frames);
    /// To the next (+1) or previous (-1) key, marker or clip edge.
    Q_INVOKABLE void stepToPart(int direction);

    void setTimeline(const format::Timeline &timeline);
    /// Forgets the loop range, and goes there.
    void reset(double time);
    /// Pauses, since a part belongs on a frame, and returns the time.
    double settle();

signals:
    void timeChanged();
    void rangeChanged();
    void playingChanged();
    /// Playing has gone back to the start of the range.
    void looped();

private:
    void moveTo(double time);
    void runClock();
    void stopClock();

    format::Timeline m_timeline;
    Procedure m_clock;
    double m_time = 0;
    double m_length = 0;
    bool m_playing = false;
    bool m_looping = false;
    std::optional<TimeSpan> m_range;
};

} // namespace pirouette::designer
