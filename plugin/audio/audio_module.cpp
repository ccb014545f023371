// Gives the library its decoder and its device, as this one is loaded.

#include "audio/sound_decoder.h"
#include "audio/sound_device.h"
#include "engine/sound/sound_module.h"

/// pirouette_audio_link.cpp refers to it, so that a static link keeps this file.
Q_DECL_EXPORT bool pirouetteHasSound()
{
    return pirouette::soundModule() != nullptr;
}

namespace {

[[maybe_unused]] const bool soundIsRegistered = []() noexcept {
    static constexpr pirouette::SoundModule module{&pirouette::decodeSound, &pirouette::wakeSoundDevice};
    pirouette::setSoundModule(&module);
    return true;
}();

} // namespace
