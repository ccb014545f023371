pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// The pictures, or the application's delegates, that turn with a PrizeWheel's face.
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
        model: root.face.pictures

        Image {
            id: picture

            required property var modelData

            objectName: "picture"
            width: modelData.side * root.radius
            height: width
            rotation: modelData.turn
            source: pixels.url
            sourceSize: pixels.sourceSize
            autoTransform: true
            fillMode: Image.PreserveAspectFit
            Component.onCompleted: root.place(picture, modelData.turn, modelData.distance)

            PirouettePictureSource {
                id: pixels

                anchors.fill: parent
                source: picture.modelData.source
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
