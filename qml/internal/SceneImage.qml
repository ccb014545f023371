import QtQuick
import Pirouette

/// An image that can be posed.
PoseItem {
    id: picture

    property url source
    /// "fit", "crop" or "stretch".
    property string fillMode: "fit"

    width: 160
    height: 160

    Image {
        // A drawing is rastered larger than it shows, in steps, so that it stays sharp and resizes cheaply.
        readonly property bool drawing: /\.svgz?$/i.test(picture.source.toString())
        readonly property real detail: Math.min(4096, 2 ** (Math.ceil(2 * Math.log2(1.4 * picture.width + 1)) / 2))

        anchors.fill: parent
        source: picture.source
        sourceSize.width: drawing ? detail : 0
        autoTransform: true
        fillMode: picture.fillMode === "crop" ? Image.PreserveAspectCrop
                : picture.fillMode === "stretch" ? Image.Stretch : Image.PreserveAspectFit
    }
}
