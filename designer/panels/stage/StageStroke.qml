import QtQuick
import QtQuick.Shapes

/// Lines with round ends, for a Shape. A very short line is a dot.
ShapePath {
    id: root

    required property var lines

    fillColor: "transparent"
    capStyle: ShapePath.RoundCap
    joinStyle: ShapePath.RoundJoin

    PathMultiline {
        paths: root.lines
    }
}
