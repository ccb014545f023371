#include "types/sound/sound_effect.h"

#include "engine/engine.h"
#include "engine/sound/sound_module.h"
#include "engine/sound/voice.h"
#include "format/timeline.h"
#include "types/bad_input.h"
#include "types/source_url.h"

namespace pirouette {

void warnIfUnplayable(QObject *owner, const SoundSource &source, const QUrl &url)
{
    if (url.isEmpty() || !loadSoundModule())
        return;
    source.whenSettled(owner, [owner, source, url] {
        if (const QString error = source.sound().error; !error.isEmpty())
            warn(owner, QStringLiteral("the sound \"%1\" %2").arg(url.toDisplayString(QUrl::PreferLocalFile), error));
    });
}

void SoundEffect::setSource(const QUrl &url)
{
    if (std::exchange(m_url, url) == url)
        return;
    const QUrl resolved = urlOfSource(qmlContext(this) ? this : parent(), url);
    m_source = SoundSource(resolved);
    warnIfUnplayable(this, m_source, resolved);
    emit sourceChanged();
}

void SoundEffect::play(double volume)
{
    if (m_url.isEmpty())
        return;
    if (const auto engine = Engine::of(this); engine && checkRange(this, "volume", volume, 0, format::loudest))
        fireSound(*engine, m_source, {.volume = volume});
}

} // namespace pirouette
