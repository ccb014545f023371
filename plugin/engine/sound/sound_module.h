#pragma once

#include "core/sound/samples.h"

#include <QString>

#include <optional>

namespace pirouette {

/// What Pirouette.Audio brings, so that this library links neither a decoder nor Qt Multimedia.
struct SoundModule {
    /// Called on any thread. Empty, with words that follow the file's name in `error`, if the file cannot be used.
    std::optional<sound::Samples> (*decode)(const QString &path, QString *error);
    /// The Speaker has something to play: take frames from it until it is idle.
    void (*wake)();
};

/// The module calls this as it is loaded. Null takes it away.
PIROUETTE_EXPORT void setSoundModule(const SoundModule *module);
/// Null while it is not loaded.
PIROUETTE_EXPORT const SoundModule *soundModule();

/// Whether there is sound. The first call quietly loads Pirouette.Audio if it is installed beside this library, after
/// which any QML engine can import it with no import path. Reading a sound calls this too.
PIROUETTE_EXPORT bool loadSoundModule();

} // namespace pirouette
