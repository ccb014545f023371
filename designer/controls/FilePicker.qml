pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T

/// Asks for a file: with Qt's dialog wherever that works, and elsewhere with the designer's own. It does not ask before
/// a file is replaced.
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
        if (FileDialogs.qtDialogWorks) {
            system.currentFolder = folder;
            if (saving && fileName !== "")
                system.selectedFile = String(folder).replace(/\/?$/, "/") + encodeURIComponent(fileName);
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
