import QtQuick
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
        field.value = exporter.suggestedPath(suffix);
        field.showValue();
    }

    label: suffix === "png" ? qsTr("Folder") : qsTr("File")
    onSuffixChanged: {
        if (typed !== "")
            typed = exporter.withSuffix(typed, suffix);
    }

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
            picker.folder = root.exporter.folderOf(root.path);
            picker.open();
        }
    }
    FilePicker {
        id: picker

        title: qsTr("Export to")
        saving: true
        patterns: ["*." + root.suffix]
        onPicked: file => root.typed = root.exporter.withSuffix(root.exporter.pathOf(file), root.suffix)
    }
}
