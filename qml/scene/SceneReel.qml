pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

/// A PrizeReel that can be posed.
PirouettePrizeStand {
    id: stand

    property alias entries: face.model
    property alias visibleRows: face.visibleRows
    property url pointerImage

    function reset(): void {
        face.reset();
    }

    width: 400
    height: 300
    prizeControl: face
    wheel: face.wheel

    PrizeReel {
        id: face

        anchors.fill: parent
        colors: stand.colors
        font: stand.labelFont
        pointer: String(stand.pointerImage) === "" ? null : ownPointer
        wheel.direction: stand.direction === "clockwise" ? DampingWheel.Clockwise : DampingWheel.CounterClockwise
    }
    Component {
        id: ownPointer

        SceneImage {
            width: 0.17 * Math.min(stand.width, stand.height)
            height: width
            source: stand.pointerImage
        }
    }
}
