#include "types/playback/procedure_sequence.h"

namespace pirouette {

Nanos ProcedureSequence::length() const
{
    Nanos end = 0;
    childOffsets(true, &end);
    return end;
}

std::unique_ptr<Playback> ProcedureSequence::build(Build &build)
{
    auto playback = std::make_unique<Playback>(settings().timing());
    return buildChildren(*playback, build, true, nullptr) ? std::move(playback) : nullptr;
}

} // namespace pirouette
