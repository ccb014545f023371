pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Shows a list that needed a guess as it would be read, with the choices that overrule each guess.
ModalDialog {
    id: root

    required property WheelEntryEdits edits
    readonly property EntryImport draft: edits.draft

    title: draft.fileName === "" ? qsTr("Check the pasted list") : qsTr("Check “%1”").arg(draft.fileName)
    contentWidth: 700
    contentHeight: Math.min(400, (parent?.height ?? 0) - 150)
    onOpened: accept.forceActiveFocus()
    buttons: [
        TextButton {
            objectName: "import.cancel"
            text: qsTr("Cancel")
            onClicked: root.close()
        },
        TextButton {
            id: accept

            objectName: "import.accept"
            primary: true
            enabled: root.draft.count > 0
            text: root.draft.count === 1 ? qsTr("Use 1 entry") : qsTr("Use %L1 entries").arg(root.draft.count)
            onClicked: {
                root.close();
                root.edits.takeDraft();
            }
        }
    ]

    Connections {
        target: root.edits

        function onPreviewWanted(): void {
            root.open();
        }
    }
    Lazy {
        active: root.visible

        RowLayout {
            width: root.availableWidth
            height: root.contentHeight
            spacing: Theme.huge

            EntryImportChoices {
                draft: root.draft
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false
                Layout.preferredWidth: 270
            }
            EntryImportPreview {
                draft: root.draft
            }
        }
    }
}
