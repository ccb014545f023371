import Pirouette.Designer
import QtQuick
import QtQuick.Dialogs

/// The questions around opening and saving. Where a function takes `then`, it calls it once the work is safe.
Item {
    id: root

    required property Editor editor
    required property SceneFiles files
    property var pending: null
    readonly property var sceneFilters: [qsTr("Pirouette scenes (*.pirouette)"), qsTr("All files (*)")]

    function whenSaved(then: var): void {
        editor.finishTyping();
        pending = then;
        if (editor.document.modified)
            unsaved.open();
        else
            finish(true);
    }
    function open(): void {
        whenSaved(() => {
            openDialog.currentFolder = files.folder;
            openDialog.open();
        });
    }
    function save(then: var): void {
        editor.finishTyping();
        pending = then;
        if (editor.document.filePath === "")
            saveAs(then);
        else
            finish(files.save());
    }
    function saveAs(then: var): void {
        editor.finishTyping();
        pending = then;
        saveDialog.currentFolder = files.folder;
        saveDialog.open();
    }
    function finish(safe: bool): void {
        const then = pending;
        pending = null;
        if (safe && then)
            then();
    }

    FileDialog {
        id: openDialog

        objectName: "openDialog"
        title: qsTr("Open a scene")
        nameFilters: root.sceneFilters
        onAccepted: root.files.open(selectedFile)
    }
    FileDialog {
        id: saveDialog

        objectName: "saveDialog"
        title: qsTr("Save the scene")
        fileMode: FileDialog.SaveFile
        // Not every platform's dialog asks, and none knows of the suffix that is added afterwards.
        options: FileDialog.DontConfirmOverwrite
        nameFilters: root.sceneFilters
        onAccepted: {
            replacing.name = root.files.replacedBy(selectedFile);
            if (replacing.name === "")
                root.finish(root.files.saveAs(selectedFile));
            else
                replacing.open();
        }
    }
    ModalDialog {
        id: replacing

        property string name

        title: qsTr("Replace “%1”?").arg(name)
        buttons: [
            TextButton {
                text: qsTr("Cancel")
                onClicked: replacing.close()
            },
            TextButton {
                objectName: "replaceFile"
                primary: true
                text: qsTr("Replace")
                onClicked: {
                    replacing.close();
                    root.finish(root.files.saveAs(saveDialog.selectedFile));
                }
            }
        ]

        Caption {
            text: qsTr("That folder already has a file of this name.")
            color: Theme.textMuted
        }
    }
    ModalDialog {
        id: unsaved

        title: qsTr("Save the changes to “%1”?").arg(root.files.title)
        onOpened: saveChanges.forceActiveFocus()
        buttons: [
            TextButton {
                objectName: "discardChanges"
                flat: true
                text: qsTr("Don't save")
                onClicked: {
                    unsaved.close();
                    root.finish(true);
                }
            },
            TextButton {
                objectName: "keepEditing"
                text: qsTr("Cancel")
                onClicked: unsaved.close()
            },
            TextButton {
                id: saveChanges

                objectName: "saveChanges"
                primary: true
                text: qsTr("Save")
                onClicked: {
                    unsaved.close();
                    root.save(root.pending);
                }
            }
        ]

        Caption {
            text: qsTr("If you don't, they will be lost.")
            color: Theme.textMuted
        }
    }
}
