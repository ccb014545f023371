import Pirouette
import QtQuick

/// An entry's picture.
Image {
    id: root

    required property url file
    property bool covers: false

    objectName: "picture"
    source: pixels.url
    sourceSize: pixels.sourceSize
    autoTransform: true
    fillMode: covers ? Image.PreserveAspectCrop : Image.PreserveAspectFit

    PirouettePictureSource {
        id: pixels

        anchors.fill: parent
        source: root.file
        covers: root.covers
    }
}
