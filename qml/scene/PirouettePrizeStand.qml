pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

/// What SceneWheel, SceneReel and SceneGrid share. It is no part of the public API.
PoseItem {
    id: stand

    property color rimColor: "#272049"
    property color trimColor: "#f3c563"
    /// Empty is the built-in palette.
    property var colors: []
    property bool imagesFill: false
    /// Empty is the application's font.
    property string fontFamily
    property real labelSize: 0
    property bool labelsVisible: true
    property real spinDuration: 0
    property int crawlEntries: 0
    property real crawlDuration: 3000
    property real maxSpeed: 720
    property real acceleration: 720
    property real deceleration: 180
    property int extraTurns: 2
    /// "clockwise" or "counterClockwise".
    property string direction: "clockwise"
    property bool interactive: true
    property alias tickSound: tick.source
    property alias winSound: win.source
    property real soundVolume: 1
    /// The PrizeWheel, PrizeReel or PrizeGrid that it shows, and that one's wheel.
    property Item prizeControl
    property DampingWheel wheel
    readonly property font labelFont: Qt.font({ family: fontFamily || Application.font.family, weight: Font.DemiBold })

    signal landed(int index, var entry)

    function spin(): bool {
        return wheel.spin();
    }

    // Connected this late, it follows the triggers of the same file, so that `lastWinner` is known by then.
    Component.onCompleted: wheel.landed.connect(stand.landed)

    Instantiator {
        model: ["rimColor", "trimColor", "imagesFill", "labelSize", "labelsVisible", "interactive"]

        Binding {
            required property string modelData

            target: stand.prizeControl
            property: modelData
            value: stand[modelData]
            restoreMode: Binding.RestoreNone
        }
    }
    Instantiator {
        model: ["spinDuration", "crawlEntries", "crawlDuration", "maxSpeed", "acceleration", "deceleration", "extraTurns"]

        Binding {
            required property string modelData

            target: stand.wheel
            property: modelData
            value: stand[modelData]
            restoreMode: Binding.RestoreNone
        }
    }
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
}
