import QtQuick
import Pirouette

/// A PrizeWheel that can be posed.
PoseItem {
    id: stand

    property alias entries: prizeWheel.model
    property alias rimColor: prizeWheel.rimColor
    property alias trimColor: prizeWheel.trimColor
    /// Empty is the application's font.
    property string fontFamily
    property real maxSpeed: 720
    property real acceleration: 720
    property real deceleration: 180
    property int extraTurns: 2
    /// "clockwise" or "counterClockwise".
    property string direction: "clockwise"
    property real pointerAngle: 0
    property real scatter: 0
    property alias interactive: prizeWheel.interactive
    property alias tickSound: tick.source
    property alias winSound: win.source
    property real soundVolume: 1
    readonly property DampingWheel wheel: prizeWheel.wheel

    signal landed(int index, var entry)

    function spin(): bool {
        return prizeWheel.spin();
    }

    function reset(): void {
        prizeWheel.reset();
    }

    width: 400
    height: 400
    // Connected this late, it follows the triggers of the same file, so that `lastWinner` is known by then.
    Component.onCompleted: wheel.landed.connect(stand.landed)

    PirouetteSoundEffect {
        id: tick
    }
    PirouetteSoundEffect {
        id: win
    }
    Connections {
        target: stand.wheel

        function onTicked(): void {
            tick.play(stand.soundVolume);
        }
        function onLanded(): void {
            win.play(stand.soundVolume);
        }
    }
    PrizeWheel {
        id: prizeWheel

        anchors.fill: parent
        font.family: stand.fontFamily || Application.font.family
        font.weight: Font.DemiBold
        wheel.maxSpeed: stand.maxSpeed
        wheel.acceleration: stand.acceleration
        wheel.deceleration: stand.deceleration
        wheel.extraTurns: stand.extraTurns
        wheel.direction: stand.direction === "clockwise" ? DampingWheel.Clockwise : DampingWheel.CounterClockwise
        wheel.pointerAngle: stand.pointerAngle
        wheel.scatter: stand.scatter
    }
}
