import QtQuick
import Pirouette

/// An image that can be posed.
PoseItem {
    id: picture

    property url source
    /// "fit", "crop" or "stretch".
    property string fillMode: "fit"
    /// Laid over the picture, as strongly as it is opaque.
    property color tint: "transparent"

    width: 160
    height: 160

    Image {
        anchors.fill: parent
        source: picturePixels.url
        autoTransform: true
        fillMode: picture.fillMode === "crop" ? Image.PreserveAspectCrop
                : picture.fillMode === "stretch" ? Image.Stretch : Image.PreserveAspectFit

        PirouettePictureSource {
            id: picturePixels

            anchors.fill: parent
            source: picture.source
            covers: picture.fillMode !== "fit"
            tint: picture.tint
        }
    }
}
