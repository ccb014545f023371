#pragma once

#include "engine/sound/sound_source.h"

#include <QObject>
#include <qqmlregistration.h>

namespace pirouette {

/// Warns at `owner`, once the source has been read, if it cannot be played. Without Pirouette.Audio nothing can, and
/// that is no fault.
void warnIfUnplayable(QObject *owner, const SoundSource &source, const QUrl &url);

/// A short sound of a scene's item or trigger. It is silent without Pirouette.Audio. Applications use MotionSound.
class SoundEffect : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(PirouetteSoundEffect)

    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)

public:
    using QObject::QObject;

    QUrl source() const { return m_url; }
    void setSource(const QUrl &url);

    /// Each playing goes on to its end, over any earlier ones.
    Q_INVOKABLE void play(double volume);

signals:
    void sourceChanged();

private:
    QUrl m_url;
    SoundSource m_source;
};

} // namespace pirouette
