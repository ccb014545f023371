import QtQuick
import QtQuick.Shapes

/// Lines through points of the scene, as thick on screen at any zoom.
Shape {
    id: root

    required property real zoom
    property var lines: []
    property color color: Theme.accent
    property real thickness: 1.5

    ShapePath {
        strokeColor: root.color
        strokeWidth: root.thickness / root.zoom
        fillColor: "transparent"
        joinStyle: ShapePath.RoundJoin

        PathMultiline {
            paths: root.lines
        }
    }
}
