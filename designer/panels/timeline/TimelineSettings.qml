import Pirouette.Designer
import QtQuick.Layouts

/// The current timeline's name, frame rate and loops.
Popover {
    id: root

    required property TimelineList timelines

    function openToRename(): void {
        open();
        nameField.forceActiveFocus();
    }

    width: 280

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.small + Theme.tiny

        FieldRow {
            label: qsTr("Name")
            tip: qsTr("Application code and the command line find the timeline by this name.")

            LineField {
                id: nameField

                objectName: "timelineName"
                value: root.timelines.name
                placeholderText: qsTr("Name")
                Layout.fillWidth: true
                onEdited: name => root.timelines.name = name
                onAccepted: root.close()
            }
        }
        FieldRow {
            label: qsTr("Frame rate")
            tip: qsTr("For stepping, snapping and rendering. Playback is smooth at any rate.")

            NumberField {
                objectName: "frameRate"
                label: qsTr("Frame rate")
                value: root.timelines.frameRate
                from: 1
                to: 1000
                decimals: 0
                suffix: qsTr("fps")
                Layout.fillWidth: true
                onEdited: rate => root.timelines.frameRate = rate
            }
        }
        FieldRow {
            label: qsTr("Loops")
            tip: qsTr("How many times it runs in Play and in an application.")

            NumberField {
                objectName: "timelineLoops"
                label: qsTr("Loops")
                value: Math.max(1, root.timelines.loops)
                from: 1
                decimals: 0
                enabled: root.timelines.loops > 0
                Layout.fillWidth: true
                onEdited: loops => root.timelines.loops = loops
            }
            CheckField {
                objectName: "timelineEndless"
                text: qsTr("Endless")
                value: root.timelines.loops < 0
                Layout.leftMargin: Theme.small
                onEdited: endless => root.timelines.loops = endless ? -1 : 1
            }
        }
        FieldRow {
            CheckField {
                text: qsTr("Ping-pong")
                tip: qsTr("Every second loop runs backwards.")
                value: root.timelines.pingPong
                enabled: root.timelines.loops !== 1
                Layout.fillWidth: true
                onEdited: pingPong => root.timelines.pingPong = pingPong
            }
        }
        RowLayout {
            spacing: Theme.medium
            Layout.topMargin: Theme.small

            TextButton {
                objectName: "duplicateTimeline"
                iconName: "copy"
                text: qsTr("Duplicate")
                Layout.fillWidth: true
                onClicked: {
                    root.timelines.duplicate();
                    nameField.forceActiveFocus();
                }
            }
            TextButton {
                objectName: "deleteTimeline"
                iconName: "trash"
                text: qsTr("Delete")
                Layout.fillWidth: true
                onClicked: {
                    root.close();
                    root.timelines.remove();
                }
            }
        }
    }
}
