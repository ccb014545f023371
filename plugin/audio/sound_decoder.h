#pragma once

#include "core/sound/samples.h"

#include <QString>

#include <optional>

namespace pirouette {

constexpr int longestSoundMinutes = 10;
/// A sound is kept whole in memory, so one with a higher rate than this must be shorter in proportion.
constexpr int fullLengthSoundRate = 48'000;
constexpr int lowestSoundRate = 1000;
constexpr int highestSoundRate = 384'000;
constexpr int largestSoundMegabytes = 256;

/// Reads a WAV, Ogg, FLAC or MP3 file, whatever its name. Empty, with words that follow that name in `error`, if it
/// cannot be used. Safe on any thread.
std::optional<sound::Samples> decodeSound(const QString &path, QString *error);

} // namespace pirouette
