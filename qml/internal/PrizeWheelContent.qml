pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// The pictures and upright labels, or the application's delegates, that go round with a PrizeWheel's face.
Item {
    id: root

    required property PrizeWheelFace face
    required property Component delegate
    readonly property real radius: width / 2

    /// Centres `item` at `distance` (a share of the radius) in the direction `turn`.
    function place(item: Item, turn: real, distance: real): void {
        const radians = turn * Math.PI / 180;
        item.x = Qt.binding(() => root.radius * (1 + distance * Math.sin(radians)) - item.width / 2);
        item.y = Qt.binding(() => root.radius * (1 - distance * Math.cos(radians)) - item.height / 2);
    }

    Repeater {
        model: root.face.riders

        Item {
            id: rider

            required property var modelData

            rotation: modelData.upright ? -root.face.rotation : modelData.turn
            Component.onCompleted: root.place(rider, modelData.bearing, modelData.distance)

            PrizePicture {
                readonly property rect box: rider.modelData.pictureBox

                x: box.x * root.radius
                y: box.y * root.radius
                width: box.width * root.radius
                height: width
                file: rider.modelData.picture
            }

            PirouettePrizeLabel {
                readonly property rect box: rider.modelData.textBox

                // A little more room, so that rounding does not shrink what has been fitted.
                x: box.x * root.radius - 0.5
                y: box.y * root.radius - 0.5
                width: box.width * root.radius + 1
                height: box.height * root.radius + 1
                visible: text !== ""
                text: rider.modelData.text
                font: root.face.font
                color: rider.modelData.color
                outlined: rider.modelData.outlined
                largestSize: rider.modelData.textSize * root.radius
            }
        }
    }

    Repeater {
        model: root.face.delegateRows
        delegate: root.delegate
        onItemAdded: (index, item) => {
            const box = root.face.delegateBox(index);
            const wedge = root.face.wedge(index);
            const turn = wedge.x + wedge.y / 2;
            item.width = Qt.binding(() => box.width * root.radius);
            item.height = Qt.binding(() => box.height * root.radius);
            item.rotation = turn - 90;
            root.place(item, turn, box.x + box.width / 2);
        }
    }
}
