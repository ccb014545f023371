pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// The names of the timeline's rows. Only those in view exist.
Item {
    id: root

    required property PartActions actions
    required property LaneLayout view
    required property int rulerHeight

    Caption {
        x: Theme.large
        height: root.rulerHeight
        text: qsTr("Tracks")
        font: Theme.strongFont
    }

    Item {
        id: markers

        y: root.rulerHeight
        width: root.width
        height: root.view.laneHeight

        Icon {
            x: Theme.huge
            anchors.verticalCenter: parent.verticalCenter
            name: "marker"
            size: 14
            color: Theme.live
        }
        Caption {
            x: Theme.huge + Theme.iconSize + Theme.small
            height: markers.height
            text: qsTr("Markers")
            color: Theme.textMuted
        }
    }

    Item {
        y: markers.y + markers.height
        width: root.width
        height: root.height - y
        clip: true

        Repeater {
            model: root.view.labels

            LaneLabel {
                id: label

                actions: root.actions
                view: root.view
                y: lane * height - root.view.scrollY
                width: root.width
                height: root.view.laneHeight
                onMenuRequested: menu.offer(label)
            }
        }

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.NoButton
            onWheel: wheel => root.view.scrollY -= wheel.pixelDelta.y || wheel.angleDelta.y * 0.4
        }
    }

    Repeater {
        model: [markers.y, markers.y + markers.height]

        Rectangle {
            required property real modelData

            y: modelData - 1
            width: root.width
            height: 1
            color: Theme.line
        }
    }

    Rectangle {
        x: root.width - 1
        width: 1
        height: root.height
        color: Theme.line
    }

    LaneMenu {
        id: menu

        actions: root.actions
    }
}
