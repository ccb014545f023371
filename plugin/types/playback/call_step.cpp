#include "types/playback/call_step.h"

#include "engine/timeline/compiled_timeline.h"

namespace pirouette {

std::shared_ptr<const CompiledTimeline> timelineOfCall(bool essential)
{
    const auto make = [](bool isEssential) {
        format::Timeline timeline;
        timeline.markers.append(format::Marker{.essential = isEssential});
        return std::make_shared<const CompiledTimeline>(timeline, ItemLookup());
    };
    static const std::array shared{make(false), make(true)};
    return shared[essential ? 1 : 0];
}

} // namespace pirouette
