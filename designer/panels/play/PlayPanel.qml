pragma ComponentBehavior: Bound

import Pirouette
import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The scene as an application would run it. It has a MotionScene of its own, so leaving puts everything back.
Rectangle {
    id: root

    required property Editor editor
    readonly property var directors: Array.from(player.timelineNames).map(name => stage.timeline(name))
    /// An endless timeline is scenery: there is no end to skip to.
    readonly property var skippable: directors.filter(director => director?.running && isFinite(director.totalDuration))
    readonly property var waiting: directors.filter(director => director?.waiting)
    /// The width that is left beside the monitor.
    readonly property real room: width - (side.visible ? side.width : 0)

    function restart(): void {
        clock.paused = false;
        monitor.watch(stage);
        player.start(stage);
        forceActiveFocus();
    }

    color: Theme.canvas
    Component.onCompleted: restart()

    ScenePlayer {
        id: player

        editor: root.editor
    }
    SceneMonitor {
        id: monitor

        editor: root.editor
    }
    Connections {
        target: root.editor

        function onEdited(): void {
            root.restart();
        }
    }
    Shortcut {
        sequence: "Space"
        // Else the key is the scene's, or that of the control which Tab has reached.
        enabled: !monitor.hearsSpace && root.activeFocus
        onActivated: clock.paused = !clock.paused
    }
    TapHandler {
        onPressedChanged: {
            if (pressed && point.position.x < root.room)
                root.forceActiveFocus();
        }
    }
    MotionScene {
        id: stage

        readonly property real fit: Math.min((root.room - 2 * Theme.huge) / Math.max(1, implicitWidth), (bar.y - Theme.huge - Theme.large) / Math.max(1, implicitHeight), 4)

        objectName: "playStage"
        x: Math.round((root.room - width) / 2)
        y: Math.round((bar.y + Theme.large - height) / 2)
        width: Math.round(implicitWidth * fit)
        height: Math.round(implicitHeight * fit)
        group: MotionGroup {
            id: clock
        }
    }
    MonitorPanel {
        id: side

        x: root.width - width
        width: 280
        height: root.height
        visible: monitor.wanted
        monitor: monitor
        onSendRequested: name => stage.send(name)
    }
    FloatingSurface {
        id: bar

        x: Math.round((root.room - width) / 2)
        y: root.height - height - Theme.large
        width: controls.implicitWidth + 2 * Theme.medium
        height: Theme.controlHeight + 2 * Theme.medium

        RowLayout {
            id: controls

            anchors.centerIn: parent
            spacing: Theme.small

            IconButton {
                objectName: "restartScene"
                iconName: "restart"
                text: qsTr("Start again")
                onClicked: root.restart()
            }
            IconButton {
                iconName: clock.paused ? "play" : "pause"
                text: clock.paused ? qsTr("Go on") : qsTr("Pause")
                shortcut: qsTr("Space")
                onClicked: clock.paused = !clock.paused
            }
            TextButton {
                objectName: "skip"
                enabled: root.skippable.length > 0
                iconName: "skip"
                text: qsTr("Skip")
                tip: qsTr("Jump to the end of the running timelines. Only essential markers fire.")
                onClicked: root.skippable.forEach(director => director.complete())
            }
            TextButton {
                objectName: "continue"
                enabled: root.waiting.length > 0
                primary: enabled
                iconName: "arrowRight"
                text: qsTr("Continue")
                tip: qsTr("Go on from a marker that pauses.")
                onClicked: root.waiting.forEach(director => director.proceed())
            }
            Caption {
                visible: player.inert
                leftPadding: Theme.large
                rightPadding: Theme.small
                text: qsTr("No trigger starts anything yet.")
                color: Theme.textMuted
            }
            TextButton {
                objectName: "addStartTrigger"
                visible: player.inert && player.timelineNames.length > 0
                primary: true
                iconName: "trigger"
                text: qsTr("Start the timeline with the scene")
                onClicked: player.addStartTrigger()
            }
        }
    }
}
