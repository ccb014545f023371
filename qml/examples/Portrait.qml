import QtQuick
import Pirouette

// A portrait that flips and grows on its way from Start to End, then plays two overlapping clips.
// The timelines name only keys: drag Start and End anywhere, and the same cutscene follows.
Rectangle {
    id: root

    component Spot: PoseItem {
        id: spot

        required property string label
        required property color tint

        width: 96
        height: 120

        Rectangle {
            anchors { fill: parent; margins: -6 }
            radius: 18
            color: "transparent"
            border { color: spot.tint; width: 2 / spot.scale }
            opacity: 0.6
        }
        Text {
            anchors { horizontalCenter: parent.horizontalCenter; top: parent.bottom; topMargin: 10 }
            text: spot.label
            color: spot.tint
            font.pixelSize: 14
            scale: 1 / spot.scale
        }
        DragHandler {
            cursorShape: Qt.ClosedHandCursor
        }
    }

    width: 760
    height: 480
    color: "#1b1e2b"

    Spot { id: startSpot; objectName: "start"; x: 70; y: 90; label: qsTr("Start"); tint: "#5ad1a5" }
    Spot { id: endSpot; objectName: "end"; x: 560; y: 110; scale: 1.6; yRotation: 360; label: qsTr("End"); tint: "#ffc857" }

    PoseItem {
        id: portrait

        objectName: "portrait"
        x: 320
        y: 290
        width: 96
        height: 120

        Rectangle {
            anchors.fill: parent
            radius: 14
            antialiasing: true
            gradient: Gradient {
                GradientStop { position: 0; color: "#8b7bff" }
                GradientStop { position: 1; color: "#5546c8" }
            }

            Rectangle { x: 18; y: 74; width: 60; height: 36; radius: 16; color: "#ff7a59" }
            Rectangle { x: 24; y: 20; width: 48; height: 48; radius: 24; color: "#ffe0c2" }
            Rectangle { x: 44; y: 38; width: 6; height: 8; radius: 3; color: "#2b2550" }
            Rectangle { x: 58; y: 38; width: 6; height: 8; radius: 3; color: "#2b2550" }
        }
    }

    ProcedureSequence {
        running: true
        loops: Playable.Infinite
        loopDelay: 700

        TimelineDirector {
            references: ({ actor: portrait, start: startSpot, end: endSpot })

            TransformTrack {
                targetKey: "actor"

                TweenClip { duration: 1400; fromKey: "start"; toKey: "end"; arc: 0.15; curve: "inOutCubic" }
                // An end that is not given is the rest pose: rest to Start, and then End to rest.
                TweenClip { start: 1900; duration: 1200; easeIn: 400; toKey: "start"; curve: "inOutSine" }
                TweenClip { start: 2600; duration: 1400; fromKey: "end"; curve: "inOutSine" }
            }
        }
    }

    Text {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 16 }
        text: qsTr("Drag Start and End")
        color: "#9aa1bd"
        font.pixelSize: 14
    }
}
