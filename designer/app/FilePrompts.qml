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
        patterns: ["*.pirouette"]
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
