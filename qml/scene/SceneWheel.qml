pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

/// A PrizeWheel that can be posed.
PirouettePrizeStand {
    id: stand

    property alias entries: face.model
    property real pointerAngle: 0
    property real scatter: 0
    property alias faceImage: face.faceImage
    property url pointerImage
    property url hubImage
    /// As a share of the wheel's size.
    property real hubSize: 0.2
    /// "automatic", "radial", "tangent" or "upright".
    property string labelOrientation: "automatic"

    function reset(): void {
        face.reset();
    }

    width: 400
    height: 400
    prizeControl: face
    wheel: face.wheel

    PrizeWheel {
        id: face

        anchors.fill: parent
        colors: stand.colors
        font: stand.labelFont
        pointer: String(stand.pointerImage) === "" ? null : ownPointer
        hub: String(stand.hubImage) === "" ? null : ownHub
        labelOrientation: Array.of("automatic", "radial", "tangent", "upright").indexOf(stand.labelOrientation)
        wheel.direction: stand.direction === "clockwise" ? DampingWheel.Clockwise : DampingWheel.CounterClockwise
        wheel.pointerAngle: stand.pointerAngle
        wheel.scatter: stand.scatter
    }
    Component {
        id: ownPointer

        SceneImage {
            width: 0.15 * Math.min(stand.width, stand.height)
            height: width
            source: stand.pointerImage
        }
    }
    Component {
        id: ownHub

        SceneImage {
            width: stand.hubSize * Math.min(stand.width, stand.height)
            height: width
            source: stand.hubImage
        }
    }
}
