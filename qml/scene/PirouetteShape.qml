import QtQuick
import Pirouette

/// What SceneEllipse, SceneStar and ScenePath share. Use one of those.
PoseItem {
    id: shape

    property color color: "#7c6cff"
    /// "none", "vertical" or "horizontal": from `color` to `gradientColor`.
    property string gradient: "none"
    property color gradientColor: "#3ec9f5"
    property real borderWidth: 0
    property color borderColor: "#ffffff"
    /// Whether the border's ends and corners are round.
    property bool roundBorder: true
    /// The border shows between these shares of its length.
    property real trimStart: 0
    property real trimEnd: 1
    readonly property alias painting: painting

    width: 120
    height: 120
    containmentMask: painting

    PirouetteShapePainting {
        id: painting

        anchors.fill: parent
        color: shape.color
        gradient: shape.gradient
        gradientColor: shape.gradientColor
        borderWidth: shape.borderWidth
        borderColor: shape.borderColor
        roundBorder: shape.roundBorder
        trimStart: shape.trimStart
        trimEnd: shape.trimEnd
    }
}
