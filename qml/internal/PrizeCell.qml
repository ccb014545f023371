import Pirouette
import QtQuick

/// One row of a reel, or one cell of a grid: a label and a picture, or the application's delegate.
Item {
    id: root

    /// These are the reel's or the grid's. The cell has no hold on that itself, since it may outlive it for a moment.
    required property Component delegate
    required property font font
    required property real labelSize
    required property bool labelsVisible
    required property bool imagesFill
    /// Its entry changes at every frame, so a picture could be neither seen nor loaded.
    required property bool isFleeting
    /// Between each edge and the content.
    required property size padding
    /// These come from the cells.
    required property int index
    required property int entryIndex
    required property var entry
    required property string label
    required property url picture
    required property color segmentColor
    required property color labelColor
    property real radius: 0
    property color fillColor: segmentColor
    property color inkColor: labelColor
    property real fillOpacity: 1
    property real contentOpacity: 1

    readonly property bool hasPicture: String(picture) !== "" && delegate === null && !isFleeting
    readonly property bool isFilled: hasPicture && imagesFill
    readonly property rect room: Qt.rect(padding.width, padding.height, width - 2 * padding.width, height - 2 * padding.height)
    /// What the picture takes from the label, at its left or above it.
    readonly property size taken: !hasPicture || isFilled || label === "" || !labelsVisible ? Qt.size(0, 0) : width > 1.8 * height ? Qt.size(room.height * 1.1, 0) : Qt.size(0, room.height * 0.64)

    objectName: "cell"

    Rectangle {
        anchors.fill: parent
        radius: root.radius
        opacity: root.fillOpacity
        color: root.fillColor
    }

    Item {
        anchors.fill: parent
        opacity: root.contentOpacity

        PrizePicture {
            // A cell's round corners cannot crop it, so it stays inside them.
            readonly property real margin: root.radius * 0.3

            x: covers ? margin : root.room.x
            y: covers ? margin : root.room.y
            width: covers ? root.width - 2 * margin : root.taken.width / 1.1 || root.room.width
            height: covers ? root.height - 2 * margin : root.taken.height || root.room.height
            visible: root.hasPicture
            file: root.hasPicture ? root.picture : ""
            covers: root.isFilled
        }

        PirouettePrizeLabel {
            x: root.room.x + root.taken.width
            y: root.room.y + root.taken.height
            width: root.room.width - root.taken.width
            height: root.room.height - root.taken.height
            visible: root.delegate === null && root.labelsVisible
            text: root.label
            font: root.font
            color: root.isFilled ? "white" : root.inkColor
            outlined: root.isFilled
            largestSize: root.labelSize
        }

        PirouettePrizeSlot {
            anchors.fill: parent
            sizes: true
            delegate: root.entryIndex < 0 ? null : root.delegate
            values: root.delegate === null ? ({ index: -1 }) : ({ index: root.entryIndex, entry: root.entry, segmentColor: root.segmentColor, labelColor: root.labelColor })
        }
    }
}
