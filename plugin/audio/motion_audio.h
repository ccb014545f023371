#pragma once

#include <QObject>
#include <qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace pirouette {

/// The loudness of all of Pirouette's sound. Every QML engine of the application sees the same values.
class MotionAudio : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    /// From 0 to 1, on top of each sound's own. Default 1.
    Q_PROPERTY(double volume READ volume WRITE setVolume NOTIFY volumeChanged FINAL)
    /// Sounds go on unheard. Default false.
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY mutedChanged FINAL)

public:
    static MotionAudio *create(QQmlEngine *, QJSEngine *);

    double volume() const { return shared().m_volume; }
    void setVolume(double volume);
    bool muted() const { return shared().m_muted; }
    void setMuted(bool muted);

signals:
    void volumeChanged();
    void mutedChanged();

private:
    MotionAudio() = default;
    /// It has the values, and each engine's singleton repeats its signals.
    static MotionAudio &shared();
    void apply() const;

    double m_volume = 1;
    bool m_muted = false;
};

} // namespace pirouette
