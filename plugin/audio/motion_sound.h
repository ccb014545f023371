#pragma once

#include "engine/sound/sound_source.h"
#include "types/motion_group.h"

#include <QPointer>
#include <QQmlParserStatus>

namespace pirouette {

class SoundRun;

/// A sound that plays on the engine's clock.
class MotionSound : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    /// A local file or a resource. A new one stops what is playing.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// From 0 to 1. Default 1.
    Q_PROPERTY(double volume READ volume WRITE setVolume NOTIFY volumeChanged FINAL)
    /// Read by `play()`. Default false.
    Q_PROPERTY(bool loop MEMBER m_loop NOTIFY loopChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    /// True while it is paused too.
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged FINAL)
    /// In milliseconds; 0 unless `status` is Ready.
    Q_PROPERTY(double duration READ duration NOTIFY statusChanged FINAL)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged FINAL)
    /// The file and the cause, while `status` is Error.
    Q_PROPERTY(QString errorString READ errorString NOTIFY statusChanged FINAL)

public:
    enum Status : int { Null, Ready, Error, Loading };
    Q_ENUM(Status)

    using QObject::QObject;
    ~MotionSound() override;

    QUrl source() const { return m_url; }
    void setSource(const QUrl &source);
    double volume() const { return m_volume; }
    void setVolume(double volume);
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);
    bool playing() const { return m_playing; }
    double duration() const { return m_status == Ready ? m_source.sound().duration() : 0; }
    Status status() const { return m_status; }
    QString errorString() const;

    /// Starts from the beginning, even if it is playing.
    Q_INVOKABLE void play();
    Q_INVOKABLE void stop();

signals:
    /// It has played to its end. A sound that cannot be read ends at the next step.
    void finished();
    void sourceChanged();
    void volumeChanged();
    void loopChanged();
    void groupChanged();
    void playingChanged();
    void statusChanged();

protected:
    void classBegin() override { m_isComplete = false; }
    void componentComplete() override;

private:
    void load();
    void updateStatus();
    void updatePlaying();

    QUrl m_url;
    QUrl m_resolvedUrl;
    SoundSource m_source;
    std::shared_ptr<SoundRun> m_run;
    QPointer<MotionGroup> m_group;
    double m_volume = 1;
    Status m_status = Null;
    bool m_loop = false;
    bool m_playing = false;
    bool m_isComplete = true;
    bool m_playsOnCompletion = false;
};

} // namespace pirouette
