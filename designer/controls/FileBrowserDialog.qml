pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// FilePicker's own dialog, for where Qt's does not work.
ModalDialog {
    id: root

    property bool saving: false
    property alias patterns: browser.patterns
    property string problem

    signal picked(url file)

    function begin(folder: url, suggestion: string): void {
        browser.begin(folder);
        open();
        nameField.text = suggestion;
        nameField.forceActiveFocus();
    }
    /// Goes into a folder, or picks a file.
    function take(typed: string): void {
        // Asked up here because, inside the branches, these calls crash Qt 6.4's qmllint.
        const acceptable = saving || browser.isFile(typed);
        const file = browser.urlOf(typed);
        if (typed.trim() === "")
            return;
        if (browser.enter(typed)) {
            if (nameField.text === typed)
                nameField.text = "";
        } else if (acceptable) {
            close();
            picked(file);
        } else {
            problem = qsTr("There is no file of that name.");
        }
    }

    width: 680
    height: Math.min(500, (parent?.height ?? 0) - 2 * Theme.huge)
    buttons: [
        TextButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        },
        TextButton {
            objectName: "pickFile"
            enabled: nameField.text.trim() !== ""
            primary: true
            text: root.saving ? qsTr("Save") : qsTr("Open")
            onClicked: root.take(nameField.text)
        }
    ]

    FolderBrowser {
        id: browser

        onChanged: root.problem = ""
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.medium

        RowLayout {
            spacing: Theme.small

            IconButton {
                iconName: "chevronUp"
                text: qsTr("Up one folder")
                onClicked: browser.enter("..")
            }
            LineField {
                iconName: "folder"
                value: browser.path
                Accessible.name: qsTr("Folder")
                Layout.fillWidth: true
                onEdited: typed => browser.enter(typed)
            }
            LineField {
                visible: root.saving
                iconName: "plus"
                placeholderText: qsTr("New folder")
                onAccepted: root.problem = browser.makeFolder(text) ? "" : qsTr("That folder could not be made.")
            }
        }
        RowLayout {
            spacing: Theme.medium

            Column {
                Layout.alignment: Qt.AlignTop

                Repeater {
                    model: browser.places

                    MenuEntry {
                        required property var modelData

                        width: 150
                        text: modelData.name
                        iconName: "folder"
                        highlighted: hovered || visualFocus
                        onClicked: browser.enter(modelData.path)
                    }
                }
            }
            Rectangle {
                radius: Theme.radius
                color: Theme.sunken
                Layout.fillWidth: true
                Layout.fillHeight: true

                ListView {
                    id: list

                    anchors.fill: parent
                    anchors.margins: Theme.small
                    model: browser.entries
                    clip: true
                    boundsBehavior: Flickable.StopAtBounds
                    T.ScrollBar.vertical: ThinScrollBar {}

                    delegate: MenuEntry {
                        required property var modelData

                        objectName: "file." + text
                        width: list.width
                        text: modelData.name
                        iconName: modelData.isFolder ? "folder" : "file"
                        highlighted: hovered || text === nameField.text
                        onClicked: {
                            if (!modelData.isFolder || !root.saving)
                                nameField.text = text;
                        }
                        onDoubleClicked: root.take(text)
                    }
                }
                EmptyHint {
                    anchors.centerIn: parent
                    width: 240
                    visible: list.count === 0
                    text: qsTr("No folders or fitting files here.")
                }
            }
        }
        FieldRow {
            label: qsTr("File name")

            LineField {
                id: nameField

                objectName: "fileName"
                reverts: false
                invalid: root.problem !== ""
                Accessible.name: qsTr("File name")
                Layout.fillWidth: true
                onTextChanged: root.problem = ""
                onAccepted: {
                    root.take(text);
                    if (root.visible)
                        forceActiveFocus();
                }
                Keys.onEscapePressed: root.close()
            }
            Caption {
                visible: text !== ""
                text: root.problem
                color: Theme.danger
            }
        }
    }
}
