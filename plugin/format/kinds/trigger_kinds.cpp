#include "format/kinds/trigger_kinds.h"

namespace pirouette::format {

const QList<EventKind> &eventKinds()
{
    static const QList<EventKind> kinds{
        {"sceneStarted", "", "", "the scene starts", "it starts", "startTimeline"},
        {"buttonClicked", "button", "clicked", "a button is clicked", "it is clicked", "spinWheel"},
        {"wheelLanded", "wheel", "landed", "a wheel lands", "it lands", "showWinner"},
        {"markerReached", "marker", "reached", "a marker is reached", "it is reached", "startTimeline"},
        {"timelineFinished", "timeline", "finished", "a timeline finishes", "it finishes", "startTimeline"},
    };
    return kinds;
}

const QList<ActionKind> &actionKinds()
{
    static const QList<ActionKind> kinds{
        {.name = "startTimeline", .target = "timeline", .label = "start a timeline", .takesReferences = true},
        {.name = "resumeTimeline", .target = "timeline", .label = "continue a timeline"},
        {.name = "skipTimeline", .target = "timeline", .label = "skip a timeline"},
        {.name = "spinWheel", .target = "wheel", .label = "spin a wheel"},
        {.name = "showWinner", .target = "text", .label = "show the winner in a text"},
    };
    return kinds;
}

} // namespace pirouette::format
