import Pirouette.Designer
import QtQuick

/// The questions around opening and saving. Where a function takes `then`, it calls it once the work is safe.
Item {
    id: root

    required property Editor editor
    required property SceneFiles files
    property var pending: null

    function whenSaved(then: var): void {
        editor.finishTyping();
        pending = then;
        if (editor.document.modified)
            unsaved.open();
        else
            finish(true);
    }
    function open(): void {
        whenSaved(() => openDialog.open());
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
        saveDialog.open();
    }
    function finish(safe: bool): void {
        const then = pending;
        pending = null;
        if (safe && then)
            then();
    }

    FilePicker {
        id: openDialog

        title: qsTr("Open a scene")
        patterns: FilePatterns.scenes
        folder: root.files.folder
        onPicked: file => root.files.open(file)
    }
    FilePicker {
        id: saveDialog

        title: qsTr("Save the scene")
        saving: true
        patterns: openDialog.patterns
        folder: root.files.folder
        fileName: root.files.title
        onPicked: file => {
            replacing.file = file;
            replacing.name = root.files.replacedBy(file);
            if (replacing.name === "")
                root.finish(root.files.saveAs(file));
            else
                replacing.open();
        }
    }
    ModalDialog {
        id: replacing

        property url file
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
                    root.finish(root.files.saveAs(replacing.file));
                }
            }
        ]

        Caption {
            text: qsTr("That folder already has a file of this name.")
            color: Theme.textMuted
        }
    }
    Connections {
        target: root.files

        function onConflictFound(): void {
            conflict.pending = root.pending;
            conflict.open();
        }
    }
    ModalDialog {
        id: conflict

        /// What was to follow the save.
        property var pending: null

        function leave(): void {
            close();
            root.pending = pending;
        }

        title: qsTr("Another program has changed “%1”").arg(root.files.conflictTitle)
        contentWidth: 440
        contentHeight: explanation.height
        buttons: [
            TextButton {
                objectName: "cancelSave"
                flat: true
                text: qsTr("Cancel")
                onClicked: conflict.close()
            },
            TextButton {
                objectName: "reloadFile"
                text: qsTr("Load theirs")
                tip: qsTr("Undo brings your version back")
                onClicked: {
                    conflict.close();
                    root.files.reload();
                }
            },
            TextButton {
                objectName: "overwriteFile"
                text: qsTr("Overwrite")
                onClicked: {
                    conflict.leave();
                    root.finish(root.files.overwrite());
                }
            },
            TextButton {
                objectName: "saveBeside"
                primary: true
                text: qsTr("Save as…")
                onClicked: {
                    conflict.leave();
                    saveDialog.open();
                }
            }
        ]

        Caption {
            id: explanation

            width: conflict.contentWidth
            text: qsTr("The file is no longer the one that you opened, and you have edits of your own. To keep both versions, save yours under another name.")
            color: Theme.textMuted
            wrapMode: Text.Wrap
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
