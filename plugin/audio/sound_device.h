#pragma once

namespace pirouette {

/// Plays the Speaker on the system's default output, from a thread of its own, so that a busy GUI leaves no gaps.
/// A little after the last sound it closes the output and stops its timer. With no output, time passes in silence.
void wakeSoundDevice();

} // namespace pirouette
