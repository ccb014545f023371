import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Pirouette.Designer

/// Where an export goes: typed, or picked in a file dialog.
FieldRow {
    id: root

    required property Exporter exporter
    /// As in `Exporter.withSuffix`.
    required property string suffix
    /// What has been typed or picked.
    property alias typed: field.text
    readonly property string path: exporter.withSuffix(typed, suffix)

    function suggest(): void {
        typed = exporter.suggestedPath(suffix);
    }

    label: suffix === "png" ? qsTr("Folder") : qsTr("File")
    onSuffixChanged: typed = exporter.withSuffix(typed, suffix)

    LineField {
        id: field

        objectName: root.objectName + ".field"
        reverts: false
        placeholderText: qsTr("Where to write")
        Layout.fillWidth: true
    }
    TextButton {
        text: qsTr("Browse…")
        onClicked: {
            picker.currentFolder = root.exporter.folderOf(root.path);
            picker.open();
        }
    }
    FileDialog {
        id: picker

        title: qsTr("Export to")
        fileMode: FileDialog.SaveFile
        onAccepted: root.typed = root.exporter.withSuffix(root.exporter.pathOf(selectedFile), root.suffix)
    }
}
