#include "engine/sound/voice.h"

#include "engine/engine.h"
#include "engine/sound/sound_recording.h"
#include "engine/sound/speaker.h"

namespace pirouette {

namespace {

void editEveryOutput(const Engine &engine, Nanos clockTime, const SoundOutput::Edit &apply)
{
    Speaker::instance()->edit(engine, clockTime, apply);
    for (const auto &output : SoundRecording::outputs())
        output->edit(engine, clockTime, apply);
}

} // namespace

template <typename Change>
void Voice::change(Change apply)
{
    const auto output = m_output.lock();
    if (const auto engine = m_engine.lock(); engine && output)
        output->edit(*engine, engine->clockNow(), apply);
}

Voice &Voice::operator=(Voice &&other) noexcept
{
    if (this != &other) {
        stop();
        m_output = std::move(other.m_output);
        m_engine = std::move(other.m_engine);
        m_id = other.m_id;
    }
    return *this;
}

Voice::~Voice()
{
    stop();
}

void Voice::stop()
{
    change([this](sound::Mixer &mixer, Nanos time) { mixer.stop(time, m_id); });
}

void Voice::setVolume(double volume)
{
    change([&](sound::Mixer &mixer, Nanos time) { mixer.setVolume(time, m_id, volume); });
}

void Voice::setRate(double rate)
{
    change([&](sound::Mixer &mixer, Nanos time) { mixer.setRate(time, m_id, rate); });
}

Voice playSound(Engine &engine, const SoundSource &source, const VoiceSettings &settings)
{
    const auto &recordings = SoundRecording::outputs();
    if (!recordings.empty())
        source.wait();
    Voice voice;
    if (source.status() == SoundSource::Status::Null || source.status() == SoundSource::Status::Error)
        return voice;
    const std::shared_ptr<SoundOutput> output = recordings.empty() ? Speaker::instance() : recordings.back();
    voice.m_output = output;
    voice.m_engine = engine.weak_from_this();
    output->edit(engine, engine.clockNow(), [&](sound::Mixer &mixer, Nanos time) {
        voice.m_id = mixer.play(time, source.supply(), settings, &engine, engine.pace().rate());
    });
    return voice;
}

void fireSound(Engine &engine, const SoundSource &source, const VoiceSettings &settings)
{
    playSound(engine, source, settings).release();
}

void paceVoices(const Engine &engine, Nanos clockTime)
{
    editEveryOutput(engine, clockTime,
                    [&](sound::Mixer &mixer, Nanos time) { mixer.setPace(time, &engine, engine.pace().rate()); });
}

void endVoices(const Engine &engine)
{
    editEveryOutput(engine, engine.clockNow(),
                    [&](sound::Mixer &mixer, Nanos time) { mixer.stopFamily(time, &engine); });
    Speaker::instance()->forget(engine);
}

} // namespace pirouette
