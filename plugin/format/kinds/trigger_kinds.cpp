#include "format/kinds/trigger_kinds.h"

#include "format/kinds/item_kinds.h"

#include <QKeySequence>

namespace pirouette::format {

const QList<EventKind> &eventKinds()
{
    static const QList<EventKind> kinds{
        {"sceneStarted", "", "", "the scene starts", "it starts", "startTimeline"},
        {"buttonClicked", "button", "clicked", "a button is clicked", "it is clicked", "spinWheel"},
        {"clicked", "item", "clicked", "an item is clicked", "it is clicked", "toggleVariable", 2},
        {"pressed", "item", "", "an item is pressed", "it is pressed", "startTimeline", 2, "pressed", true},
        {"released", "item", "", "an item is released", "it is released", "startTimeline", 2, "pressed", false},
        {"pointerEntered", "item", "", "the pointer enters an item", "the pointer enters it", "startTimeline", 2,
         "hovered", true},
        {"pointerLeft", "item", "", "the pointer leaves an item", "the pointer leaves it", "startTimeline", 2,
         "hovered", false},
        {"keyPressed", "", "", "a key is pressed", "a key is pressed", "send", 2, "", true, "Key"},
        {"received", "scene", "sent", "a name is received", "it sends a name", "startTimeline", 2, "", true, "Name"},
        {"wheelLanded", "wheel", "landed", "a wheel lands", "it lands", "showWinner"},
        {"wheelTicked", "wheel", "ticked", "a wheel ticks", "it ticks", "startTimeline", 2},
        {"spriteArrived", "sprites", "spriteArrived", "a sprite arrives", "a sprite of it arrives", "addVariable", 2},
        {"markerReached", "marker", "reached", "a marker is reached", "it is reached", "startTimeline"},
        {"timelineFinished", "timeline", "finished", "a timeline finishes", "it finishes", "startTimeline"},
        {"stateEntered", "state", "entered", "a state is entered", "it is entered", "send", 2},
        {"variableChanged", "variable", "valueChanged", "a variable changes", "it changes", "startTimeline", 2},
    };
    return kinds;
}

const QList<ActionKind> &actionKinds()
{
    using enum ActionKind::Value;
    static const QList<ActionKind> kinds{
        {.name = "startTimeline",
         .target = "timeline",
         .label = "start a timeline",
         .sentence = "start %1",
         .takesReferences = true},
        {.name = "resumeTimeline", .target = "timeline", .label = "continue a timeline", .sentence = "continue %1"},
        {.name = "skipTimeline", .target = "timeline", .label = "skip a timeline", .sentence = "skip %1"},
        {.name = "stopTimeline", .target = "timeline", .label = "stop a timeline", .sentence = "stop %1", .since = 2},
        {.name = "reverseTimeline",
         .target = "timeline",
         .label = "reverse a timeline",
         .sentence = "reverse %1",
         .since = 2},
        {.name = "replayTimeline",
         .target = "timeline",
         .label = "put back and replay a timeline",
         .sentence = "replay %1",
         .takesReferences = true,
         .since = 2},
        {.name = "playTimeline",
         .target = "timeline",
         .label = "play a copy of a timeline",
         .sentence = "play a copy of %1",
         .takesReferences = true,
         .since = 2},
        {.name = "spinWheel", .target = "wheel", .label = "spin a wheel", .sentence = "spin %1"},
        {.name = "showWinner",
         .target = "text",
         .label = "show the winner in a text",
         .sentence = "show the winner in %1"},
        {.name = "setVariable",
         .target = "variable",
         .label = "set a variable",
         .sentence = "set %1 to %2",
         .since = 2,
         .value = OfTarget},
        {.name = "addVariable",
         .target = "variable",
         .label = "add to a number",
         .sentence = "add %2 to %1",
         .since = 2,
         .value = OfTarget,
         .variableKind = "number"},
        {.name = "toggleVariable",
         .target = "variable",
         .label = "toggle a flag",
         .sentence = "toggle %1",
         .since = 2,
         .variableKind = "flag"},
        {.name = "send", .target = "scene", .label = "send a name", .sentence = "send %2", .since = 2, .value = Name},
        {.name = "burst", .target = "sprites", .label = "throw sprites", .sentence = "throw %1", .since = 2},
        {.name = "playSound", .label = "play a sound", .sentence = "play %2", .since = 2, .value = Sound},
    };
    return kinds;
}

const Field &triggerSoundField()
{
    static const Field field = soundField("sound", "Sound");
    return field;
}

const Field &triggerVolumeField()
{
    static const Field field = volumeField("volume");
    return field;
}

bool isOfKind(const QString &kind, const QString &wanted)
{
    const ItemKind *item = findByName(itemKinds(), kind);
    if (wanted == u"item" || wanted == u"wheel")
        return item && (wanted == u"item" || item->hasEntries);
    return kind == wanted && !kind.isEmpty();
}

QString keyName(const QString &text)
{
    // Qt reads a list of keys from text with commas, and takes its time over long text.
    const QKeySequence keys = text.size() <= 40 ? QKeySequence::fromString(text) : QKeySequence();
    if (keys.count() != 1 || keys[0].key() == Qt::Key_unknown)
        return {};
    // A keyboard's two Enter keys are one.
    const Qt::Key key = keys[0].key() == Qt::Key_Enter ? Qt::Key_Return : keys[0].key();
    return QKeySequence(QKeyCombination(keys[0].keyboardModifiers() & ~Qt::KeypadModifier, key)).toString();
}

} // namespace pirouette::format
