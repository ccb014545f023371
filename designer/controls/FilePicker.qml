pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T

/// Asks for a file: with the system's dialog on Windows and macOS, and elsewhere with the designer's own, since the
/// one in Qt 6.4 loses a name that is typed into it. It does not ask before a file is replaced.
Item {
    id: root

    property string title
    /// Whether the file may be a new one.
    property bool saving: false
    /// Wildcards, such as "*.png". Empty offers every file.
    property var patterns: []
    property url folder
    /// Suggested when saving.
    property string fileName

    signal picked(url file)

    function open(): void {
        if (Qt.platform.pluginName === "windows" || Qt.platform.pluginName === "cocoa") {
            system.currentFolder = folder;
            system.open();
        } else {
            own.active = true;
            (own.object as FileBrowserDialog).begin(folder, fileName);
        }
    }

    visible: false

    FileDialog {
        id: system

        title: root.title
        fileMode: root.saving ? FileDialog.SaveFile : FileDialog.OpenFile
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        nameFilters: [qsTr("Files (%1)").arg(root.patterns.join(" ") || "*")]
        onAccepted: root.picked(selectedFile)
    }
    Instantiator {
        id: own

        active: false
        delegate: FileBrowserDialog {
            parent: root.T.Overlay.overlay
            title: root.title
            saving: root.saving
            patterns: root.patterns
            onPicked: file => root.picked(file)
        }
    }
}
