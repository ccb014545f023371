#include "types/playback/procedure_sequence.h"

namespace pirouette {

Nanos ProcedureSequence::length() const
{
    Nanos end = 0;
    childOffsets(true, &end);
    return end;
}

std::unique_ptr<Node> ProcedureSequence::build(Build &build)
{
    return buildBranch(build, nullptr);
}

} // namespace pirouette
