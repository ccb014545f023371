pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

/// A PrizeGrid that can be posed.
PirouettePrizeStand {
    id: stand

    property alias entries: face.model
    property alias cellCount: face.cellCount
    property url hubImage

    function reset(): void {
        face.reset();
    }

    width: 400
    height: 400
    prizeControl: face
    wheel: face.wheel

    PrizeGrid {
        id: face

        anchors.fill: parent
        colors: stand.colors
        font: stand.labelFont
        hub: String(stand.hubImage) === "" ? null : ownHub
        // Here the direction is the light's.
        wheel.direction: stand.direction === "clockwise" ? DampingWheel.CounterClockwise : DampingWheel.Clockwise
    }
    Component {
        id: ownHub

        SceneImage {
            source: stand.hubImage
        }
    }
}
