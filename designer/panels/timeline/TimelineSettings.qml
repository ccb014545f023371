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
        FieldLines {
            model: (root.timelines.form.leading[0] as FieldSection)?.lines
            group: "timeline"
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
