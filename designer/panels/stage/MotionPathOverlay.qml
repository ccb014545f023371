import Pirouette.Designer
import QtQuick
import QtQuick.Shapes

/// The current item's motion path, in the scene's coordinates.
Shape {
    id: root

    required property Editor editor
    /// The stage's. Lines and dots keep their size on screen.
    property real zoom: 1

    objectName: "motionPath"
    visible: !editor.transport.playing

    MotionPath {
        id: motion

        editor: root.editor
    }
    StageStroke {
        lines: motion.line
        strokeColor: Theme.scrim
        strokeWidth: 3 / root.zoom
    }
    StageStroke {
        lines: motion.line
        strokeColor: Theme.animate
        strokeWidth: 1 / root.zoom
    }
    StageStroke {
        lines: motion.beats
        strokeColor: Theme.animate
        strokeWidth: 3.5 / root.zoom
    }
    StageStroke {
        lines: motion.stops
        strokeColor: Theme.animate
        strokeWidth: 9 / root.zoom
    }
    StageStroke {
        lines: motion.stops
        strokeColor: Theme.ink
        strokeWidth: 5 / root.zoom
    }
}
