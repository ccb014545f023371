pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// What a curve does to a move, a scale and a fade. The trail shows the move at even times: close marks are slow.
Rectangle {
    id: root

    /// Curve text that can be read.
    property string curve
    property real playhead: 0
    readonly property int side: Theme.huge - Theme.small

    implicitHeight: 2 * Theme.huge
    radius: Theme.radius + 1
    color: Theme.sunken
    clip: true
    Accessible.role: Accessible.Animation
    Accessible.name: qsTr("Preview of the curve")

    Curve {
        id: motion

        spec: root.curve
        progress: root.playhead
    }
    CurveView {
        id: extent

        visible: false
        curve: root.curve
    }
    Item {
        id: lane

        function place(value: real): real {
            return (value - extent.minimum) / (extent.maximum - extent.minimum) * width;
        }

        x: Theme.huge + Theme.small
        y: root.height / 2
        width: grower.x - x - Theme.huge - Theme.large

        Repeater {
            model: 17

            Rectangle {
                id: mark

                required property int index

                x: lane.place(moment.value) - width / 2
                y: -height / 2
                width: root.side
                height: width
                radius: width / 2
                color: "transparent"
                border.color: Theme.accent
                opacity: root.playhead >= moment.progress ? 0.4 : 0.12

                Curve {
                    id: moment

                    spec: root.curve
                    progress: mark.index / 16
                }
            }
        }
        Rectangle {
            objectName: "curvePreviewBall"
            x: lane.place(motion.value) - width / 2
            y: -height / 2
            width: root.side
            height: width
            radius: width / 2
            color: Theme.animate
        }
    }
    Rectangle {
        id: grower

        x: fader.x - width - Theme.large - Theme.small
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.huge
        height: width
        radius: Theme.radius
        color: Theme.accent
        scale: Math.max(0, Math.min(2, 0.3 + 0.7 * motion.value))
    }
    Rectangle {
        id: fader

        x: root.width - width - Theme.large - Theme.small
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.huge
        height: width
        radius: Theme.radius
        color: Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, motion.value)
        border.color: Theme.accentSoft
    }
}
