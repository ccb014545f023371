#include "engine/sound/speaker.h"

#include "engine/engine.h"
#include "engine/sound/sound_module.h"

namespace pirouette {

namespace {

/// Steps longer than this are not waited for, so their sounds lose their spacing.
constexpr Nanos longestSoundLead = 100 * nanosPerMs;
/// For a timer that is late, and for a device that takes its frames in blocks.
constexpr Nanos soundLeadMargin = 5 * nanosPerMs;
constexpr Nanos soundLeadSlack = 40 * nanosPerMs;

} // namespace

const std::shared_ptr<Speaker> &Speaker::instance()
{
    // Never destroyed, as the device's thread may outlive main().
    static const auto *const speaker = new std::shared_ptr(std::make_shared<Speaker>());
    return *speaker;
}

void Speaker::edit(const Engine &engine, Nanos clockTime, const Edit &apply)
{
    std::unique_lock lock(m_mutex);
    apply(m_mixer, timeFor(engine, clockTime));
    const SoundModule *module = soundModule();
    if (m_isAwake || !module || !m_mixer.hasSound())
        return;
    m_isAwake = true;
    m_gain = m_wantedGain;
    lock.unlock();
    module->wake();
}

/// An event is delivered up to a step after its time. So sounds are put a step ahead of the device, and all by the same
/// shift, which keeps their spacing. The shift is found anew when the two clocks have come apart.
Nanos Speaker::timeFor(const Engine &engine, Nanos clockTime)
{
    const Nanos present = sound::timeOfFrame(m_nextFrame);
    const Nanos lead = std::min(engine.step(), longestSoundLead) + soundLeadMargin;
    const auto [entry, isNew] = m_shifts.try_emplace(&engine);
    Nanos &shift = entry->second;
    const Nanos ahead = clockTime + shift - present;
    if (isNew || ahead < 0 || ahead > 2 * lead + soundLeadSlack)
        shift = present + lead - clockTime;
    return clockTime + shift;
}

void Speaker::forget(const Engine &engine)
{
    const std::scoped_lock lock(m_mutex);
    m_shifts.erase(&engine);
}

void Speaker::setGain(double gain)
{
    const std::scoped_lock lock(m_mutex);
    m_wantedGain = static_cast<float>(gain);
}

void Speaker::take(std::span<float> out)
{
    constexpr auto gainStep = static_cast<float>(1000 / (sound::declickMs * sound::mixRate));
    const std::scoped_lock lock(m_mutex);
    while (out.size() >= sound::mixChannels) {
        // Frame by frame while the gain is on its way.
        m_gain = std::clamp(m_wantedGain, m_gain - gainStep, m_gain + gainStep);
        const std::span part = m_gain == m_wantedGain ? out : out.first(sound::mixChannels);
        m_mixer.mix(m_nextFrame, part, m_gain);
        m_nextFrame += std::ssize(part) / sound::mixChannels;
        out = out.subspan(part.size());
    }
    m_mixer.forget(sound::timeOfFrame(m_nextFrame));
}

void Speaker::skip(Nanos span)
{
    const std::scoped_lock lock(m_mutex);
    m_nextFrame += sound::frameAt(span);
    m_mixer.forget(sound::timeOfFrame(m_nextFrame));
}

bool Speaker::fallAsleep()
{
    const std::scoped_lock lock(m_mutex);
    m_isAwake = m_mixer.hasSound();
    return !m_isAwake;
}

bool Speaker::hasSound() const
{
    const std::scoped_lock lock(m_mutex);
    return m_mixer.hasSound();
}

} // namespace pirouette
