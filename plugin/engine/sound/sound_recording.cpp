#include "engine/sound/sound_recording.h"

namespace pirouette {

namespace {

thread_local std::vector<std::shared_ptr<SoundOutput>> recordingOutputs;

} // namespace

class SoundRecording::Tape final : public SoundOutput
{
public:
    void edit(const Engine &, Nanos clockTime, const Edit &apply) override { apply(mixer, clockTime); }

    sound::Mixer mixer;
};

SoundRecording::SoundRecording() : m_tape(std::make_shared<Tape>())
{
    recordingOutputs.push_back(m_tape);
}

SoundRecording::~SoundRecording()
{
    std::erase(recordingOutputs, m_tape);
}

bool SoundRecording::hasSound() const
{
    return m_tape->mixer.hasSound();
}

std::vector<float> SoundRecording::mix(Nanos from, Nanos to) const
{
    const std::int64_t first = sound::frameAt(from);
    std::vector<float> samples(std::max<std::int64_t>(sound::frameAt(to) - first, 0) * sound::mixChannels);
    m_tape->mixer.mix(first, samples);
    return samples;
}

const std::vector<std::shared_ptr<SoundOutput>> &SoundRecording::outputs()
{
    return recordingOutputs;
}

} // namespace pirouette
