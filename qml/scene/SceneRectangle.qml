import QtQuick
import Pirouette

/// A rectangle that can be posed, with a gradient from `color` to `gradientColor`.
PoseItem {
    id: box

    property color color: "#7c6cff"
    /// "none", "vertical" or "horizontal".
    property string gradient: "none"
    property color gradientColor: "#3ec9f5"
    property real radius: 0
    property real borderWidth: 0
    property color borderColor: "#ffffff"

    width: 160
    height: 100

    Gradient {
        id: ramp

        orientation: box.gradient === "horizontal" ? Gradient.Horizontal : Gradient.Vertical

        GradientStop {
            position: 0
            color: box.color
        }
        GradientStop {
            position: 1
            color: box.gradientColor
        }
    }

    Rectangle {
        anchors.fill: parent
        antialiasing: true
        color: box.color
        gradient: box.gradient === "none" ? undefined : ramp
        radius: box.radius
        border.width: box.borderWidth
        border.color: box.borderColor
    }
}
