#pragma once

#include "document/timeline/timeline_queries.h"

namespace pirouette::designer {

/// Makes the parts play backwards within their span, and puts their cues on the same moments of the motion. A nested
/// timeline changes its place, but still plays forwards. Returns the ids, with those of any clips that it had to add.
PartIds reverseParts(format::Timeline &timeline, const PartIds &ids);

} // namespace pirouette::designer
