import Pirouette.Designer
import QtQuick
import QtQuick.Shapes

/// The current item's motion path, in the scene's coordinates.
Shape {
    id: root

    required property Editor editor
    /// The stage's. Lines and dots keep their size on screen.
    property real zoom: 1

    component Stroke: ShapePath {
        id: stroke

        required property var lines

        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathMultiline {
            paths: stroke.lines
        }
    }

    objectName: "motionPath"
    visible: !editor.transport.playing

    MotionPath {
        id: motion

        editor: root.editor
    }
    Stroke {
        lines: motion.line
        strokeColor: Theme.scrim
        strokeWidth: 3 / root.zoom
    }
    Stroke {
        lines: motion.line
        strokeColor: Theme.animate
        strokeWidth: 1 / root.zoom
    }
    Stroke {
        lines: motion.beats
        strokeColor: Theme.animate
        strokeWidth: 3.5 / root.zoom
    }
    Stroke {
        lines: motion.stops
        strokeColor: Theme.animate
        strokeWidth: 9 / root.zoom
    }
    Stroke {
        lines: motion.stops
        strokeColor: Theme.ink
        strokeWidth: 5 / root.zoom
    }
}
