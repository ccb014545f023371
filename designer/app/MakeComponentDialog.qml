import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Asks what a new component is called, since its file has that name.
ModalDialog {
    id: root

    required property ComponentActions components

    function make(): void {
        close();
        components.make(nameField.text);
    }

    title: qsTr("Make a component")
    contentWidth: 360
    contentHeight: body.implicitHeight
    onAboutToShow: nameField.text = components.suggestedName()
    onOpened: nameField.forceActiveFocus()
    buttons: [
        TextButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        },
        TextButton {
            objectName: "makeComponent"
            primary: true
            text: qsTr("Make")
            onClicked: root.make()
        }
    ]

    ColumnLayout {
        id: body

        width: root.contentWidth
        spacing: Theme.medium

        LineField {
            id: nameField

            objectName: "componentName"
            reverts: false
            placeholderText: qsTr("Name")
            Layout.fillWidth: true
            onAccepted: root.make()
            Keys.onEscapePressed: root.close()
        }
        Hint {
            text: qsTr("The selection moves into a scene file of this name, with its motion and its states. It is saved beside this scene.")
        }
    }
}
